"""Compiling and evaluating expressions, and text that holds them."""

from __future__ import annotations

import re
from contextlib import suppress

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from punchboard.expressions.access import Miswritten
from punchboard.expressions.allowance import Allowance, Overspent, require_size
from punchboard.expressions.compiler import Compiler
from punchboard.expressions.empties import EMPTY_VALUE, EmptyWatcher, said_to_be_empty
from punchboard.expressions.formulas import Step
from punchboard.expressions.operators import defined, size_of
from punchboard.expressions.sandbox import Sandbox
from punchboard.expressions.scope import UNKNOWN, Scope, UnknownName
from punchboard.expressions.statements import compile_text
from punchboard.model.problems import Fault
from punchboard.model.values import Value, exact
from punchboard.model.wording import quoted

_IN_BRACES = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
_LONE_EQUALS = re.compile(r"(?<![=!<>])=(?!=)")
_SLIPS = (TypeError, ValueError, ArithmeticError, LookupError, AttributeError)
_REASONS = {
    "positional argument": "a filter or a test has too many arguments, or too few",
    "format string": "the format does not match its values",
    "string formatting": "the format does not match its values",
    "not supported between": "text and numbers cannot be put in order together",
    "unhashable": "a list or a mapping stands where one value should",
}


class SyntaxFault(Fault):
    """`line` counts from 1 within the expression's own source."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Language:
    """Compiles each source once. One of these serves one thread."""

    def __init__(self, sandbox: Sandbox | None = None) -> None:
        self._sandbox = sandbox or Sandbox()
        self._compiled: dict[tuple[str, bool], Expression] = {}

    def expression(self, source: str) -> Expression:
        """`cost * 2`, with or without braces round it."""
        inside = _IN_BRACES.fullmatch(source)
        return self._compile(inside[1] if inside else source, is_text=False)

    def text(self, source: str) -> Expression:
        """`Costs {{ cost }}`. Text that is one expression and no more keeps that one's type."""
        inside = _IN_BRACES.fullmatch(source)
        return self._compile(inside[1] if inside else source, is_text=not inside)

    def document(self, source: str) -> Expression:
        """Text that always comes out as text."""
        return self._compile(source, is_text=True)

    def forget_refusals(self) -> None:
        """For a game that may have changed, so that an expression no longer overspends."""
        self._sandbox.refusals.clear()

    def _compile(self, source: str, *, is_text: bool) -> Expression:
        key = source if is_text else source.strip(), is_text
        if key not in self._compiled:
            self._compiled[key] = Expression(self._sandbox, *key)
        return self._compiled[key]


def has_expressions(text: str) -> bool:
    return "{{" in text or "{%" in text


class Expression:
    def __init__(self, sandbox: Sandbox, source: str, is_text: bool) -> None:
        self.source = source
        self._sandbox = sandbox
        self._is_text = is_text
        compiler = Compiler(sandbox)
        try:
            self._step = self._compiled_by(compiler)
        except TemplateSyntaxError as error:
            raise SyntaxFault(self._explain(error), error.lineno) from None
        except (RecursionError, SyntaxError, MemoryError, ValueError):
            raise SyntaxFault(f"{quoted(source)} is too long or too deeply nested") from None
        self.names = tuple(compiler.names.read)
        self._optional = compiler.names.optional
        self._outside_formulas = compiler.names.outside_formulas
        self._is_one_name = not is_text and self.names == (source,)

    def variables(self, scope: Scope) -> dict[str, Value]:
        """What each of its names means."""
        variables = {}
        for name in self.names:
            try:
                value = scope.find(name)
            except UnknownName as two_meanings:
                if name in self._outside_formulas:
                    raise
                value = StrictUndefined(two_meanings.message)
            if value is UNKNOWN:
                if name not in self._optional:
                    raise UnknownName(scope.unknown(name))
                value = _Unknown(scope, name)
            variables[name] = value
        return variables

    def evaluate(self, scope: Scope) -> Value:
        if refusal := self._sandbox.refusals.get(self):
            raise Miswritten(refusal)
        variables = self.variables(scope)
        if self._is_one_name:
            return variables[self.names[0]]
        # A derived field may be worked out in the middle of this, with an allowance of its own.
        outer_work, self._sandbox.work = self._sandbox.work, Allowance()
        try:
            result = defined(self._step(variables))
            if isinstance(result, list | dict | str):
                require_size(size_of(result))
            return exact(result)
        except Overspent as fault:
            self._sandbox.refusals[self] = fault.message
            raise
        except Fault as fault:
            if EMPTY_VALUE in fault.message and not fault.place:
                fault.message += self._empty_names(scope)
            raise
        except TemplateError as error:
            raise Fault(str(error.message)) from None
        except RecursionError:
            raise Fault(f"{quoted(self.source)} is too deeply nested") from None
        except _SLIPS as error:
            raise Fault(f"cannot work out {quoted(self.source)}: {_reason(error)}") from None
        finally:
            self._sandbox.work = outer_work

    def _compiled_by(self, compiler: Compiler) -> Step:
        if self._is_text:
            return compile_text(compiler, self._sandbox.parse(self.source))
        return compiler.expression(self.syntax())

    def _empty_names(self, scope: Scope) -> str:
        """Works it out again, watching this time, which would slow every sound evaluation."""
        self._sandbox.work, watcher = Allowance(), EmptyWatcher(self._sandbox)
        with suppress(Fault):
            self._compiled_by(watcher)(self.variables(scope))
        return "".join(said_to_be_empty(name) for name in watcher.culprits[:1])

    def syntax(self) -> nodes.Expr:
        """The tree as it was written."""
        parser = Parser(self._sandbox, self.source, state="variable")
        value = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"unexpected {parser.stream.current.value!r}")
        return value

    def _explain(self, error: TemplateSyntaxError) -> str:
        lines = self.source.splitlines() or [""]
        line = lines[min(error.lineno, len(lines)) - 1]
        reason = str(error.message).replace("end of template", "end").rstrip(".")
        reason = reason.replace("end of print statement", "}}")
        reason = reason.replace("end of statement block", "%}").replace("Jinja was", "It was")
        hint = "; to compare, write ==" if "'='" in reason and _LONE_EQUALS.search(line) else ""
        if "'&'" in reason or "||" in line or "char '!'" in reason:
            hint = "; write and, or and not as words"
        return f"cannot read the expression {quoted(line)}: {reason}{hint}"


def _reason(error: Exception) -> str:
    """Python's words for the commoner slips, in a designer's."""
    if isinstance(error, OverflowError):
        return "a number is too large"
    for sign, reason in _REASONS.items():
        if sign in str(error):
            return reason
    return re.sub(r"^\S+\(\) ", "it ", str(error))


class _Unknown(StrictUndefined):
    """Puts off the search for a near name, since most unknown names in formulas are fields."""

    __slots__ = ("_scope",)

    def __init__(self, scope: Scope, name: str) -> None:
        super().__init__(name=name, exc=UnknownName)  # type: ignore[arg-type]
        self._scope = scope

    @property
    def _undefined_message(self) -> str:
        return self._scope.unknown(str(self._undefined_name))
