"""The kit and exports."""

from dataclasses import dataclass

from printables.paper.order import Order
from server.jobs import Source

_PREVIEW_PAGES = 20


@dataclass(frozen=True)
class KitPreview:
    pages: list[tuple[str, str]]  # each one's title and SVG
    shortened: bool
    warnings: list[str]


def kit(order: Order, part: str) -> bytes:
    from printables.paper.kit import kit_pdf

    return kit_pdf(order, part)


def preview(order: Order, part: str) -> KitPreview:
    """The first table's pages stand for all tables'."""
    from printables.paper.kit import sheets
    from printables.paper.svg import svg

    pages = [(sheet.title, page) for sheet in sheets(order, part, tables=1) for page in sheet.pages]
    shown = [(title, svg(page)) for title, page in pages[:_PREVIEW_PAGES]]
    return KitPreview(shown, len(shown) < len(pages), order.warnings())


def export(source: Source, name: str, separator: str | None) -> bytes:
    from printables.sheets.json_export import course_as_json
    from printables.sheets.moves import moves_as_csv
    from printables.sheets.writing import course_as_csv, course_as_xlsx

    course = source.log()
    if name.endswith(".csv"):
        return moves_as_csv(course, separator) if name == "moves.csv" else course_as_csv(course, separator)
    return course_as_json(course) if name == "export.json" else course_as_xlsx(course)
