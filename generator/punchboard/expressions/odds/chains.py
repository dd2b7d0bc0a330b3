"""Markov chains, solved in fractions: where a piece spends its time, and how long it takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from punchboard.expressions.allowance import Allowance, require_bits
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

Moves = Mapping[str, Mapping[str, Fraction]]  # the chance of each next state, from each state

_STEPS_FOR_A_FRACTION = 25
_STATES_THAT_DOUBLE_IT = 150  # Fractions grow longer with the number of states.


def reached(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> list[str]:
    """The starts and all that follows from them, nearest first."""
    order = list(dict.fromkeys(starts))
    seen = set(order)
    for state in order:
        for following in onward(state):
            if following not in seen:
                seen.add(following)
                order.append(following)
    return order


def long_run_shares(work: Allowance, moves: Moves) -> dict[str, Fraction]:
    """Weights in proportion to the visits. Every state of `moves` can be reached from the first."""
    sources = _reversed(moves)
    # Whatever leads to a state that is left for good is left for good too.
    passing: set[str] = set()
    for home in reversed(list(moves)):
        if home not in passing:
            work.spend(sum(map(len, moves.values())), "use a smaller board")
            circuit = reached([home], moves.__getitem__)
            leading_here = set(reached([home], sources.__getitem__))
            if leading_here.issuperset(circuit):
                break
            passing |= leading_here
    if apart := [state for state in moves if state not in leading_here]:
        raise Fault(
            f"a piece may end up for good near {quoted(home)} or near {quoted(apart[-1])}, so "
            "there is no one set of shares; give a start"
        )
    others = set(circuit[1:])
    factors = {to: {s: moves[s][to] for s in sources[to] if s in others} for to in circuit[1:]}
    constants = {to: moves[home].get(to, Fraction(0)) for to in factors}
    return {home: Fraction(1), **_solve(work, factors, constants)}


def mean_moves(work: Allowance, moves: Moves, start: str, goals: set[str]) -> Fraction:
    """At least one move is made, so from a goal this is the time that it takes to come back."""
    on_the_way = reached([start], lambda state: (s for s in moves[state] if s not in goals))
    sources = _reversed(moves)
    arriving = set(reached((s for g in goals for s in sources.get(g, ())), sources.__getitem__))
    if lost := [state for state in on_the_way if state not in arriving]:
        raise Fault(f"from {quoted(lost[0])} a piece can never land on the goal")
    factors = {s: {to: p for to, p in moves[s].items() if to not in goals} for s in on_the_way}
    return _solve(work, factors, dict.fromkeys(factors, Fraction(1)))[start]


def _reversed(moves: Moves) -> dict[str, list[str]]:
    sources: dict[str, list[str]] = {state: [] for state in moves}
    for state, onward in moves.items():
        for following in onward:
            sources[following].append(state)
    return sources


def _solve(
    work: Allowance, factors: dict[str, dict[str, Fraction]], constants: dict[str, Fraction]
) -> dict[str, Fraction]:
    """x[i] = constants[i] + the sum of factors[i][j] * x[j], by removing one unknown at a time."""
    plan = _plan(work, factors)
    for unknown, users in plan:
        own = factors[unknown]
        if itself := own.pop(unknown, 0):
            constants[unknown] /= 1 - itself
            for other in own:
                own[other] /= 1 - itself
        require_bits(constants[unknown].denominator.bit_length())
        for user in users:
            theirs = factors[user]
            factor = theirs.pop(unknown)
            constants[user] += factor * constants[unknown]
            for other, value in own.items():
                theirs[other] = theirs.get(other, 0) + factor * value
    solved: dict[str, Fraction] = {}
    for unknown, _ in reversed(plan):
        known = sum(factor * solved[other] for other, factor in factors[unknown].items())
        solved[unknown] = constants[unknown] + known
    return solved


def _plan(work: Allowance, factors: Moves) -> list[tuple[str, list[str]]]:
    """Each unknown with the equations that it must be taken out of. This finds the cost as well."""
    uses = {unknown: set(others) for unknown, others in factors.items()}
    used_by = {unknown: set(users) for unknown, users in _reversed(factors).items()}
    weight = _STEPS_FOR_A_FRACTION * (1 + len(factors) / _STATES_THAT_DOUBLE_IT) / 2
    plan = []
    for unknown in factors:
        others, users = uses[unknown] - {unknown}, used_by[unknown] - {unknown}
        work.spend((len(others) + 1) * (len(users) + 2) * weight, "use a smaller board")
        for user in users:
            uses[user] = (uses[user] | others) - {unknown}
        for other in others:
            used_by[other] = (used_by[other] | users) - {unknown}
        plan.append((unknown, list(users)))
    return plan
