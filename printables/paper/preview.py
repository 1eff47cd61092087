"""A page as SVG, for the preview."""

from xml.etree.ElementTree import Element, SubElement, tostring

from printables.paper.fonts import POINT, text_width
from printables.paper.marks import Code, Line, Mark, Shape, Text
from printables.paper.page import Page
from printables.qr import qr_path


def svg(page: Page) -> str:
    root = Element("svg", viewBox=f"0 0 {page.sheet.width} {page.sheet.height}", xmlns="http://www.w3.org/2000/svg")
    root.set("font-family", "DejaVu Sans, Verdana, sans-serif")
    root.set("aria-hidden", "true")
    for mark in page.marks:
        _draw(root, mark)
    return tostring(root, encoding="unicode")


def _add(root: Element, tag: str, **attributes: object) -> Element:
    shown = {key: round(value, 2) if isinstance(value, float) else value for key, value in attributes.items()}
    return SubElement(root, tag, {key.replace("_", "-"): str(value) for key, value in shown.items()})


def _draw(root: Element, mark: Mark) -> None:
    match mark:
        case Text(x, y, text, size, bold, colour) if text:
            # The length is fixed, so that a browser without the font still shows the true layout.
            font = {"font_size": size * POINT, "font_weight": 700 if bold else 400}
            length = {"textLength": text_width(text, size, bold), "lengthAdjust": "spacingAndGlyphs"}
            _add(root, "text", x=x, y=y, fill=colour, **font, **length).text = text
        case Shape(box, radius, fill, stroke, weight):
            paint = {"fill": fill or "none", "stroke": stroke or "none", "stroke_width": weight}
            _add(root, "rect", x=box.x, y=box.y, width=box.width, height=box.height, rx=radius, **paint)
        case Line(points, colour, weight, dash, fill):
            path = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
            _add(
                root,
                "polyline",
                points=path,
                fill=fill or "none",
                stroke=colour,
                stroke_width=weight,
                stroke_dasharray=dash,
            )
        case Code(box):
            side, path = qr_path(mark.url)
            _add(root, "path", d=path, transform=f"translate({box.x} {box.y}) scale({box.width / side})")
