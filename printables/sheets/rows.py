"""A sheet's lines as rows that know their columns. What the cells say is not judged yet."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from kit import limits
from kit.refusal import Refusal
from kit.rules import Rules, rules_from_json
from printables.sheets import vocabulary
from printables.sheets.cells import LINES_BEFORE_HEADER, Lines, worksheets

_MOST_ROWS = limits.EVENTS_PER_COURSE + 2 * limits.TABLES_PER_COURSE


@dataclass(frozen=True, slots=True)
class Row:
    place: str  # the row's number, after its worksheet's name if there are several
    game: str = ""
    chips: dict[int, str] = field(default_factory=dict)  # by cup, for the cells that hold anything
    winner: str = ""
    table: str = ""
    discarded: str = ""
    recount: str = ""
    kind: str = ""
    german: bool = False  # there, "M" may be Maschine or Mensch


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    cups: set[int] = field(default_factory=set)
    rules: Rules | None = None


def _is_header(cells: list[str]) -> bool:
    meanings = [vocabulary.column(cell) for cell in cells]
    return "winner" in meanings and any(isinstance(meaning, int) for meaning in meanings)


def read_sheet(data: bytes) -> Sheet:
    found = [(name, *header, lines) for name, lines in worksheets(data, _is_header) if (header := _header(lines))]
    if not found:
        raise Refusal("no_header")
    sheet = Sheet()
    for name, columns, german, lines in found:
        for row in _rows(sheet, columns, lines, name if len(found) > 1 else "", german, typed=bool(name)):
            sheet.rows.append(row)
            if len(sheet.rows) > _MOST_ROWS:
                raise Refusal("sheet_too_long", limit=limits.EVENTS_PER_COURSE)
    return sheet


def _header(lines: Lines) -> tuple[dict[str | int, int], bool] | None:
    for _, cells in islice(lines, LINES_BEFORE_HEADER):
        if _is_header(cells):
            return _columns(cells), any(
                word in vocabulary.plain(cell) for cell in cells for word in ("gewinner", "sieger")
            )
    return None


def _columns(header: list[str]) -> dict[str | int, int]:
    columns: dict[str | int, int] = {}
    for place, cell in enumerate(header):
        if (meaning := vocabulary.column(cell)) is not None:
            if meaning in columns and meaning not in ("game", "table"):
                raise Refusal("column_twice", column=cell[:40])
            # Of "No." and "Game", or "Team" and "Table", the one with the proper name counts.
            if meaning not in columns or vocabulary.plain(cell) in ("game", "spiel", "partie", "table", "tisch"):
                columns[meaning] = place
    return columns


def _rows(
    sheet: Sheet, columns: dict[str | int, int], lines: Lines, worksheet: str, german: bool, *, typed: bool
) -> Iterator[Row]:
    """A workbook's cells are `typed`, so its names need no guard against being run as formulas."""
    table = worksheet
    for number, cells in lines:
        if _is_header(cells):  # repeated at the top of a further page
            columns = _columns(cells)
            continue
        sheet.cups |= {cup for cup in columns if isinstance(cup, int)}
        named = {key: cells[place] for key, place in columns.items() if place < len(cells) and cells[place]}
        name = named.pop("table", "")[:200]
        table = (name if typed else vocabulary.unguarded(name)) or table
        if rules := named.pop("rules", ""):
            sheet.rules = _rules(rules, sheet.rules, number)
        given = {key: text[:2000] for key, text in named.items() if not vocabulary.is_blank(text)}
        chips = {
            cup: text[:20] for cup, text in given.items() if isinstance(cup, int) and vocabulary.whole_number(text) != 0
        }
        texts = {key: text for key, text in given.items() if isinstance(key, str)}
        if _is_remark(chips, texts, cells):
            continue
        yield Row(
            f"{worksheet}!{number}" if worksheet else str(number), chips=chips, table=table, german=german, **texts
        )


def _is_remark(chips: dict[int, str], texts: dict[str, str], cells: list[str]) -> bool:
    """A numbered but unplayed row, a row of totals, or a line of text on its own."""
    if vocabulary.winner(texts.get("winner", "")) or texts.keys() & {"recount", "kind"}:
        return False
    first = vocabulary.plain(next(filter(None, cells)))
    if first.rstrip(": ") in ("total", "totals", "totaux", "sum", "summe", "gesamt", "somme"):
        return True
    alone = sum(map(bool, cells)) == 1 and cells[0] and len(first) > 3
    return not (chips or "winner" in texts) or bool(
        alone and cells[0][:20] in (*chips.values(), texts.get("winner", "")[:20])
    )


def _rules(text: str, earlier: Rules | None, number: int) -> Rules | None:
    if not text.startswith("{"):
        return earlier  # somebody's own column of that name
    try:
        rules = rules_from_json(json.loads(text))
    except (ValueError, RecursionError):
        raise Refusal("sheet_rules_unreadable", row=str(number)) from None
    if earlier not in (None, rules):
        raise Refusal("sheet_rules_unreadable", row=str(number))
    return rules
