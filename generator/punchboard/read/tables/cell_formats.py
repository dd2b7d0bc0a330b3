"""Excel's number formats. A workbook stores 0.5 and `0%`, and its author sees 50%."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne

from punchboard.model.values import numeral

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#?]+ +\?+/[?\d]+|\?+/[?\d]+'
    r"|[#0?][#0?,]*(?:\.[#0?]*)?,*(?:e[+-]0+)?|\.[#0?]+|.",
    re.IGNORECASE | re.DOTALL,
)
_DIGITS = re.compile(r"general|\.?[#0?].*|@", re.IGNORECASE)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=) *(-?\d{1,20}(?:\.\d{1,20})?)\]")
_COMPARISONS = {"<": lt, "<=": le, "=": eq, "<>": ne, ">=": ge, ">": gt}
_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Excel shows this one in the order of the reader's own country, which the file does not record.
_LOCAL_DATE = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_DAY_ZERO = datetime(1899, 12, 30)
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def formatted(value: object, pattern: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(_LOCAL_DATE.get(pattern, pattern)):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, int | float):
        amount = Decimal(f"{value:.15g}")  # Excel's own precision, which hides binary noise
        if not amount.is_finite():
            return "#NUM!"
        return numeral(_number(amount, sections).strip(), Fraction(amount))
    if isinstance(value, timedelta):
        value = _DAY_ZERO + value
    elif isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time())
    if not isinstance(value, datetime):
        return str(value)
    return _moment(value, sections[0]) if pattern != "General" else value.date().isoformat()


def _number(amount: Decimal, sections: list[list[str]]) -> str:
    tokens, is_signed = _section_for(amount, sections[:3])
    sign = "-" * (amount < 0 and is_signed)
    amount = abs(amount) * 100 ** tokens.count("%")
    digits = [token for token in tokens if _DIGITS.fullmatch(token)]
    if len(digits) > 1:  # such as a telephone number's
        return sign + _digits(amount, "general")
    return sign + "".join(_digits(amount, t) if t in digits else _literal(t) for t in tokens)


def _section_for(amount: Decimal, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The first whose condition holds, and whether it leaves a minus sign to be added.

    Without conditions of their own, the sections are for positive numbers, negative ones and zero.
    """
    given = [next(filter(None, map(_CONDITION.fullmatch, s)), None) for s in sections]
    if len(sections) == 1 and not given[0]:
        return sections[0], True
    usual = [(">" if len(sections) > 2 else ">=", 0), ("<", 0) if len(sections) > 2 else None, None]
    for tokens, own, otherwise in zip(sections, given, usual, strict=False):
        sign, bound = (own[1], Decimal(own[2])) if own else otherwise or ("", 0)
        if not sign:
            # The last section has only negative numbers left to it, unless a condition took others.
            return tokens, any(given) and not (given[0] and given[0][0] in ("[>=0]", "[>0]"))
        if _COMPARISONS[sign](amount, bound):
            is_for_negatives = (sign == "<" and bound <= 0) or (sign in ("<=", "=") and bound < 0)
            return tokens, not is_for_negatives
    return ["general"], True


def _digits(amount: Decimal, token: str) -> str:
    if token.lower() in ("general", "@"):
        shown = amount if amount == int(amount) else Context(prec=10).create_decimal(amount)
        return f"{shown.normalize():f}"
    if "/" in token:
        return _fraction(Fraction(amount), token)
    token, _, exponent = token.lower().partition("e")
    amount /= 1000 ** (len(token) - len(token.rstrip(",")))
    whole, _, part = token.rstrip(",").partition(".")
    if exponent:
        return f"{float(amount):.{len(part)}E}"
    rounded = amount.quantize(Decimal(1).scaleb(-len(part)), context=_WIDE)
    before, _, after = f"{rounded:f}".partition(".")
    before = f"{int(before):,}" if "," in whole else before
    before = ("" if before == "0" else before).zfill(whole.count("0"))
    after = after.rstrip("0").ljust(part.count("0"), "0")
    return f"{before}.{after}" if after else before


def _fraction(amount: Fraction, token: str) -> str:
    below = token.partition("/")[2]
    if below.isdigit() and int(below):
        amount = Fraction(round(amount * int(below)), int(below))
    else:
        amount = amount.limit_denominator(10 ** len(below) - 1)
    whole, part = divmod(amount, 1)
    return f"{whole} {part}" if " " in token and whole and part else str(amount)


def _moment(when: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    hour = (when.hour % 12 or 12) if "am/pm" in codes else when.hour
    seconds = int((when - _DAY_ZERO).total_seconds())
    month, day = _MONTHS[when.month - 1], _DAYS[when.weekday()]
    words = {
        "yy": f"{when.year % 100:02}", "yyyy": str(when.year), "mmm": month[:3], "mmmm": month,
        "mmmmm": month[0], "ddd": day[:3], "dddd": day, "am/pm": "AM" if when.hour < 12 else "PM",
        "[h]": str(seconds // 3600), "[hh]": f"{seconds // 3600:02}", "[m]": str(seconds // 60),
        "[mm]": f"{seconds // 60:02}",
    }  # fmt: skip
    units = [
        (at, code.lstrip("[")[0]) for at, code in enumerate(codes) if re.match(r"\[?[ymdhs]", code)
    ]
    parts = []
    for at, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code in words:
            parts.append(words[code])
        elif code[0] in "mdhs":
            # `m` is minutes after hours or before seconds, and otherwise the month.
            before = [unit for where, unit in units if where < at][-1:]
            after = [unit for where, unit in units if where > at][:1]
            minute_or_month = when.minute if before == ["h"] or after == ["s"] else when.month
            number = {"m": minute_or_month, "d": when.day, "h": hour, "s": when.second}[code[0]]
            parts.append(str(number).zfill(len(code)))
        else:
            parts.append(_literal(token))
    return "".join(parts).strip()


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) > 1 and token[0] in "_*":
        return ""  # padding
    return token[1:] if token[0] == "\\" else token.strip('"')
