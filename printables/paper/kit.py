"""The printables gathered into files."""

from collections.abc import Callable
from dataclasses import dataclass

from kit import limits
from kit.refusal import Refusal
from printables.paper import (
    alignment,
    checklist,
    chips,
    guide,
    labels,
    pairs,
    rule_cards,
    score_sheet,
    table_card,
    tray,
    worksheet,
)
from printables.paper.order import Order
from printables.paper.page import Page
from printables.paper.parts import PARTS
from printables.paper.pdf import pdf
from printables.words import N_, _


@dataclass(frozen=True)
class Printable:
    """The pages of one printable, for one table or for the whole class."""

    part: str
    title: str
    pages: list[Page]
    table: int | None = None


_PER_TABLE: tuple[tuple[str, str, Callable[[Order, int], list[Page]]], ...] = (
    ("labels", N_("Cup labels"), labels.pages),
    ("chips", N_("Chips"), chips.pages),
    ("chips", N_("Tray and stones"), tray.pages),
    ("chips", N_("Set up the table"), checklist.pages),
    ("rules", N_("Rule cards"), rule_cards.pages),
    ("rules", N_("Table card"), table_card.pages),
    ("score-sheet", N_("Score sheet"), score_sheet.pages),
)
_PER_CLASS: tuple[tuple[str, str, Callable[[Order], list[Page]]], ...] = (
    ("worksheet", N_("Worksheet"), worksheet.pages),
    ("pairs", N_("The machine on one sheet"), pairs.pages),
    ("guide", N_("Trainer's guide"), guide.pages),
    ("alignment", N_("Alignment page"), alignment.pages),
)


def sheets(order: Order, part: str = "kit", tables: int | None = None) -> list[Printable]:
    """Each table's pages together, then the class's. `tables` stops after so many tables, for a preview."""
    if part not in PARTS:
        raise Refusal("not_a_choice", option="part", choices=list(PARTS))
    found: list[Printable] = []
    for index in range(len(order.stations))[:tables]:
        found += [
            Printable(name, _(title), make(order, index), index)
            for name, title, make in _PER_TABLE
            if part in ("kit", name)
        ]
        if index == 0 and sum(len(sheet.pages) for sheet in found) * len(order.stations) > limits.PRINTED_PAGES:
            raise Refusal("too_many_pages", limit=limits.PRINTED_PAGES)
    found += [Printable(name, _(title), make(order)) for name, title, make in _PER_CLASS if part in ("kit", name)]
    for sheet in found:
        table = (
            ()
            if sheet.table is None or len(order.stations) == 1
            else (f"{sheet.table + 1}. {order.name(sheet.table)}",)
        )
        for page in sheet.pages:
            page.bookmark = (*table, sheet.title, *page.bookmark)
    return [sheet for sheet in found if sheet.pages]


def kit_pdf(order: Order, part: str = "kit") -> bytes:
    if not (found := sheets(order, part)):
        raise Refusal("nothing_to_align")
    return _bound(found, part)


def kit_files(order: Order) -> dict[str, bytes]:
    every = sheets(order)
    chosen = {part: [sheet for sheet in every if part in ("kit", sheet.part)] for part in PARTS}
    return {f"{part}.pdf": _bound(found, part) for part, found in chosen.items() if found}


def _bound(found: list[Printable], part: str) -> bytes:
    return pdf((page for sheet in found for page in sheet.pages), f"Cups and Chips: {_(PARTS[part])}")
