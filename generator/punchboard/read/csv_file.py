"""A CSV file as located records."""

from __future__ import annotations

import csv
import io

from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.source import Node
from punchboard.model.wording import quoted


def parse_csv(text: str, file: str, problems: Problems) -> Node:
    """A list of mappings, keyed by the first row."""
    first_line = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=first_line.count), strict=True)
    header: list[str] = []
    records = []
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            cells = [cell.strip() for cell in cells]
            if not any(cells):
                continue
            if not header:
                header = cells
                _check_header(header, Place(file, number), problems)
                continue
            record = {}
            for column, cell in enumerate(cells + [""] * (len(header) - len(cells))):
                place = Place(file, number, column + 1)
                if column < len(header) and header[column]:
                    record[header[column]] = Node(cell, place)
                elif cell:
                    problems.error(place, f"{quoted(cell)} is in a column that has no heading")
            records.append(Node(record, Place(file, number)))
    except csv.Error as error:
        message = f"this row is not valid CSV ({error}); check its quotation marks"
        raise Fault(message, Place(file, number + 1)) from None
    return Node(records, Place(file))


def _check_header(header: list[str], place: Place, problems: Problems) -> None:
    for column, name in enumerate(header):
        if name and name in header[:column]:
            message = f"two columns are headed {quoted(name)}; rename one"
            problems.error(place._replace(column=column + 1), message)
