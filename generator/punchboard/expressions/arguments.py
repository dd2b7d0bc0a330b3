"""What to say when a function is called with the wrong arguments."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence

from punchboard.expressions.access import Miswritten
from punchboard.model.values import Value
from punchboard.model.wording import quoted, suggestion


def require_arguments(
    name: str,
    function: Callable[..., Value],
    arguments: Sequence[Value],
    options: Mapping[str, Value],
) -> None:
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some of Python's own have none.
        return
    try:
        signature.bind(*arguments, **options)
    except TypeError:
        taken = list(signature.parameters.values())[hasattr(function, "is_metered") :]
        names = [parameter.name for parameter in taken]
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in taken):
            for key in (key for key in options if key not in names):
                raise Miswritten(f"{name} takes no {quoted(key)}{suggestion(key, names)}") from None
        raise Miswritten(f"write {name}({', '.join(map(_usage, taken))})") from None


def _usage(parameter: inspect.Parameter) -> str:
    if parameter.kind is parameter.VAR_POSITIONAL:
        return f"{parameter.name}..."
    return parameter.name if parameter.default is parameter.empty else f"{parameter.name}=..."
