"""The kit and exports."""

from typing import TYPE_CHECKING, Any

from server.jobs import Source

if TYPE_CHECKING:
    from printables.paper.order import Order

_PREVIEW_PAGES = 20


def _order(choices: dict[str, Any]) -> "Order":
    from printables.paper.order import Order, Station

    stations = tuple(Station(*each) for each in choices["stations"])
    return Order(stations=stations, **{key: value for key, value in choices.items() if key != "stations"})


def kit(choices: dict[str, Any], part: str) -> bytes:
    from printables.paper.kit import kit_pdf

    return kit_pdf(_order(choices), part)


def preview(choices: dict[str, Any], part: str) -> dict[str, Any]:
    """The first table's pages stand for all tables'."""
    from printables.paper.kit import sheets
    from printables.paper.preview import svg

    order = _order(choices)
    pages = [(sheet.title, page) for sheet in sheets(order, part, tables=1) for page in sheet.pages]
    return {
        "pages": [(title, svg(page)) for title, page in pages[:_PREVIEW_PAGES]],
        "shortened": len(pages) > _PREVIEW_PAGES,
        "warnings": order.warnings(),
    }


def export(source: Source, name: str, separator: str | None) -> bytes:
    from printables.sheets.json_export import course_as_json
    from printables.sheets.moves import moves_as_csv
    from printables.sheets.writing import course_as_csv, course_as_xlsx

    course = source.log()
    if name.endswith(".csv"):
        return moves_as_csv(course, separator) if name == "moves.csv" else course_as_csv(course, separator)
    return course_as_json(course) if name == "export.json" else course_as_xlsx(course)
