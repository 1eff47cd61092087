"""A quick look into a workbook, so that no library parses one that costs more than our largest export."""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from kit import limits
from kit.refusal import Refusal
from printables.sheets.formats import PICTURES

_LARGEST_PART = 8_000_000  # of those that are read whole: styles, shared texts and the like
_MOST_ROWS = limits.EVENTS_PER_COURSE + 10_000
_MOST_TAGS = 30 * limits.EVENTS_PER_COURSE
_MOST_TAGS_IN_A_ROW = 40_000  # a row is held in memory whole
_MOST_CELLS = 500_000  # ODS and XLS are held in memory whole, with the empty cells before the last filled one
_MOST_LETTERS = 4_000_000
_ROW = re.compile(rb"<(?:\w+:)?row[\s/>]")
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
_XLS_START, _XLS_PASSWORD, _XLS_NUMBERS = 0x809, 0x2F, 0xBD
_XLS_CELLS = {0x6, 0x7E, _XLS_NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x206, 0x27E, 0x406}


def check_xlsx_size(data: bytes) -> None:
    rows = tags = 0
    for worksheet in _parts(data, "xl/worksheets/"):
        in_this_row = 0
        while block := worksheet.read(2**16):
            starts, found = len(_ROW.findall(block)), block.count(b"<")
            rows, tags, in_this_row = rows + starts, tags + found, 0 if starts else in_this_row + found
            if rows > _MOST_ROWS or tags > _MOST_TAGS or in_this_row > _MOST_TAGS_IN_A_ROW:
                raise Refusal("workbook_too_rich")


def check_ods_size(data: bytes) -> None:
    from defusedxml.sax import parse

    for content in _parts(data, "content.xml"):
        parse(content, _OdsExtent())


def check_xls_size(records: bytes) -> None:
    """Each record starts with its kind and length, and a cell's goes on with its row and column."""
    at = rows = cells = 0
    widths: dict[int, int] = {}
    while at + 10 <= len(records):
        kind, length, row, column = struct.unpack_from("<4H", records, at)
        at += 4 + length
        if kind == _XLS_PASSWORD:
            raise Refusal("sheet_has_password")
        if kind == _XLS_START:
            rows, widths = rows + max(widths, default=0), {}
        elif kind in _XLS_CELLS:
            width = max(widths.get(row, 0), column + (length // 6 if kind == _XLS_NUMBERS else 1))
            cells, widths[row] = cells + width - widths.get(row, 0), width
        if cells > _MOST_CELLS or rows > _MOST_ROWS:
            raise Refusal("workbook_too_rich")


def _parts(data: bytes, large: str) -> Iterator[IO[bytes]]:
    """The parts whose names start with `large`. All others must be small, or pictures."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never yields more than a member declares, so the declared sizes can be trusted.
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise Refusal("unpacks_too_large", limit=limits.UNPACKED_BYTES // 2**20)
        for member in archive.infolist():
            with archive.open(member) as part:
                start = part.read(_LARGEST_PART if member.filename.endswith("manifest.xml") else 8)
                if b":encryption-data" in start:
                    raise Refusal("sheet_has_password")
                if not member.filename.startswith(large):
                    if member.file_size > _LARGEST_PART and not start.startswith(PICTURES):
                        raise Refusal("workbook_too_rich")
                    continue
            with archive.open(member) as part:
                yield part


class _OdsExtent(ContentHandler):
    """Counts what an ODS file holds once its repeats are written out. Empty repeats at the end cost nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.tags = self.letters = self.earlier_cells = 0
        self.row = self.column = self.height = self.width = 0
        self.row_repeats = self.repeats = 1

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.tags += 1
        if name == "table:table":
            self.earlier_cells += self.height * self.width
            self.row = self.height = self.width = 0
        elif name == "table:table-row":
            self.row_repeats = _times(attrs, "table:number-rows-repeated")
            self.row, self.column = self.row + self.row_repeats, 0
        elif name in _ODS_CELLS:
            columns = _times(attrs, "table:number-columns-repeated")
            self.column, self.repeats = self.column + columns, columns * self.row_repeats
            if held := {key: text for key, text in attrs.items() if key.endswith(("value", "type", "formula"))}:
                self.height, self.width = self.row, max(self.width, self.column)
                self.letters += self.repeats * sum(len(text) for key, text in held.items() if not key.endswith("type"))
        elif name.startswith("text:"):
            self.letters += self.repeats * _times(attrs, "text:c")
        self._check()

    def endElement(self, name: str) -> None:
        if name in _ODS_CELLS:
            self.repeats = 0

    def characters(self, content: str) -> None:
        self.letters += self.repeats * len(content)
        self._check()

    def _check(self) -> None:
        cells = self.earlier_cells + self.height * self.width
        if cells > _MOST_CELLS or self.height > _MOST_ROWS or self.letters > _MOST_LETTERS or self.tags > _MOST_TAGS:
            raise Refusal("workbook_too_rich")


def _times(attributes: AttributesImpl, name: str) -> int:
    return max(1, int(attributes.get(name, "1")))
