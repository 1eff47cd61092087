"""A result in sentences and tables, as the terminal and a notebook show it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape

# A sentence, or a table whose first row is its header.
Block = str | list[list[str]]


class Summarised(ABC):
    @abstractmethod
    def _summary(self) -> list[Block]: ...

    def __repr__(self) -> str:
        return "\n".join(block if isinstance(block, str) else text_table(block) for block in self._summary())

    def _repr_html_(self) -> str:
        parts = (f"<p>{escape(each)}</p>" if isinstance(each, str) else _html_table(each) for each in self._summary())
        # The classes keep Jupyter from reading a name with dollar signs as a formula.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def text_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    for place, title in enumerate(rows[0]):
        table.add_column(title, justify="right" if place else "left", overflow="fold")
    for row in rows[1:]:
        table.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False, color_system=None, force_jupyter=False)
    with console.capture() as captured:
        console.print(table)
    return captured.get().removesuffix("\n")


def _html_table(rows: list[list[str]]) -> str:
    def line(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(line(row, "td") for row in rows[1:])
    return f"<table><thead>{line(rows[0], 'th')}</thead><tbody>{body}</tbody></table>"
