"""A report's tables, in words. The terminal and the page both show these."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from punchboard.model.wording import counted, listed
from punchboard.playtest.estimates import Series
from punchboard.playtest.figures import Card, Spread
from punchboard.playtest.kit.record import CardKey
from punchboard.playtest.report.data import run_as_json
from punchboard.playtest.report.report import Report, ReportSection
from punchboard.playtest.study import StudyRun

INTERVAL = "95% interval"
_SEEDS_SHOWN = 5


def number(value: float) -> str:
    places = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2
    return f"{round(value, places) + 0.0:,.{places}f}"


def amount(value: float, is_share: bool) -> str:
    return f"{round(100 * value, 1) + 0.0:.1f}%" if is_share else number(value)


def with_interval(series: Series) -> list[str]:
    value, low, high = (amount(n, series.is_share) for n in series.estimate)
    return [value, f"{low} to {high}"]


def conditions(run: StudyRun, *, players: bool = True) -> str:
    """`1,000 games, 4 players, seed 0...`"""
    mix = list(dict.fromkeys(run.setting.strategies))
    parts = [
        counted(run.request.games, "game"),
        counted(run.setting.players, "player") if players else "",
        run.setting.mode,
        f"all {mix[0]}" if len(mix) == 1 else f"{listed(mix)} in rotation",
        f"seed {run.request.seed}",
    ]
    return ", ".join(filter(None, parts)) + "."


def tried(run: StudyRun, but: str = "") -> list[str]:
    """A line for what `--set` changed, if anything."""
    changes = [change for change in run.game.changes if change.partition("=")[0] != but]
    return [f"With {listed(changes)}."] if changes else []


def run_report(run: StudyRun) -> Report:
    summary = [conditions(run), *tried(run)]
    return Report(run.game.title, summary, list(_sections(run)), run_as_json(run))


def _sections(run: StudyRun) -> Iterator[ReportSection]:
    figures = run.figures
    yield _spreads("Length", {"Rounds": figures.rounds, "Turns": figures.turns})
    if figures.teams:
        yield _shares("Wins by team", figures.teams)
    seats = _shares("Wins by seat", {f"Seat {n}": s for n, s in enumerate(figures.seats, 1)})
    if not figures.teams:
        seats.mark = figures.fair_share
        seats.note = f"An even share is {amount(figures.fair_share, True)}."
    yield seats
    if len(figures.strategies) > 1:
        strategies = _shares("Wins by strategy", figures.strategies, "wins")
        strategies.mark = figures.fair_share
        strategies.note = "Of the seats that played it, the share that won."
        yield strategies
    yield _endings(run)
    for name, labels in figures.labels.items():
        yield _shares(name, labels, "times")
    if figures.measures:
        yield _spreads("Measures", figures.measures)
    if figures.counts:
        rows = [
            [name, *with_interval(count.mean), amount(count.games.value, True)]
            for name, count in figures.counts.items()
        ]
        yield ReportSection("Events", ["a game", INTERVAL, "games with any"], rows)
    for component, cards in groupby(figures.cards.items(), key=lambda entry: entry[0][0]):
        yield _cards(run, component, {key[1]: card for key, card in cards})


def _shares(title: str, shares: Mapping[str, Series], unit: str = "games") -> ReportSection:
    rows = [[name, f"{s.total:,.0f}", *with_interval(s)] for name, s in shares.items()]
    return ReportSection(
        title, [unit, "share", INTERVAL], rows, bars=[s.estimate for s in shares.values()]
    )


def _spreads(title: str, spreads: Mapping[str, Spread]) -> ReportSection:
    rows = [
        [
            name,
            *with_interval(spread.mean),
            _short(spread.median),
            f"{_short(spread.quantile(0.05))} to {_short(spread.quantile(0.95))}",
        ]
        for name, spread in spreads.items()
    ]
    return ReportSection(title, ["mean", INTERVAL, "median", "9 in 10"], rows, spreads=spreads)


def _short(value: float) -> str:
    text = number(value)
    return text.rstrip("0").rstrip(".") if "." in text else text


def _endings(run: StudyRun) -> ReportSection:
    figures = run.figures
    never = f"Never ended (stopped at {counted(run.setting.max_turns, 'turn')})"
    section = _shares("How games end", {**figures.endings, never: figures.stopped})
    if figures.unfinished:
        seeds = listed(map(str, figures.unfinished[:_SEEDS_SHOWN]), "or")
        section.note = f"To watch one that never ended, add --replay with {seeds}."
    return section


def card_names(run: StudyRun, cards: Sequence[CardKey]) -> dict[CardKey, str]:
    """Their names if those tell them apart, or else their ids, or else `component.id`."""
    for names in ([run.names[card] for card in cards], [id_ for _, id_ in cards]):
        if len(set(names)) == len(cards):
            return dict(zip(cards, names, strict=True))
    return {card: ".".join(card) for card in cards}


def _cards(run: StudyRun, component: str, cards: dict[str, Card]) -> ReportSection:
    names = card_names(run, [(component, id_) for id_ in cards])
    rows = [
        [
            names[component, id_],
            number(card.drawn.value),
            number(card.used.value),
            *(with_interval(card.held) if card.held else []),
        ]
        for id_, card in cards.items()
    ]
    bars = [card.held.estimate for card in cards.values() if card.held]
    columns = ["drawn", "used", *(["winner holds", INTERVAL] if bars else [])]
    title = getattr(run.game.collections[component], "title", component)
    return ReportSection(title, columns, rows, "Drawn and used are times in a game.", bars)
