"""A spreadsheet's bytes as lines of text cells, however it was saved, and in bounded memory."""

import codecs
import csv
import io
import warnings
from collections.abc import Callable, Iterator
from itertools import islice

from kit import limits
from kit.refusal import Refusal
from printables.sheets.workbook_size import PICTURES, check_workbook_size

Lines = Iterator[tuple[int, list[str]]]  # each line that holds anything, with its number in the spreadsheet

MOST_COLUMNS = 200
_MOST_LINES = 1_048_576  # all that Excel has
_LONGEST_LINE = 65_536
LINES_BEFORE_HEADER = 60


def worksheets(data: bytes, is_header: Callable[[list[str]], bool]) -> Iterator[tuple[str, Lines]]:
    """Each worksheet's name and lines. A text file is one worksheet with no name."""
    if data.startswith(b"PK"):
        return _workbook(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", *PICTURES)):  # the first is Excel's old format
        raise Refusal("not_a_sheet")
    return iter([("", _text_lines(decoded(data), is_header))])


def decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:8]:
        encodings = ["utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252", "mac-roman"]
    for encoding in encodings:
        try:
            return data.decode(encoding).rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
    raise Refusal("not_a_sheet")


def _short_lines(text: str) -> Iterator[str]:
    start, breaks = 0, "\n" if "\n" in text else "\r"
    while start < len(text):
        end = text.find(breaks, start) + 1 or len(text)
        if end - start > _LONGEST_LINE:
            raise Refusal("not_a_sheet")
        yield text[start:end].rstrip("\r\n") + "\n"
        start = end


def _parsed(text: str, delimiter: str) -> Lines:
    number = 0
    try:
        rows = csv.reader(_short_lines(text), delimiter=delimiter, skipinitialspace=True, strict=False)
        for number, cells in enumerate(rows, start=1):
            if number > _MOST_LINES:
                raise Refusal("sheet_too_long", limit=limits.EVENTS_PER_COURSE)
            if any(cell.count("\n") > 1 and cell.count(delimiter) > 2 * cell.count("\n") for cell in cells):
                raise Refusal("open_quote", row=str(number))  # it has swallowed the rows below
            if any(cells := [cell.strip() for cell in cells[:MOST_COLUMNS]]):
                yield number, cells
    except csv.Error:
        raise Refusal("open_quote", row=str(number + 1)) from None


def _text_lines(text: str, is_header: Callable[[list[str]], bool]) -> Lines:
    """The delimiter is the one that makes a header appear. csv.Sniffer is misled by a title line."""
    trouble = None
    for delimiter in ",;\t|":
        try:
            if any(is_header(cells) for _, cells in islice(_parsed(text, delimiter), LINES_BEFORE_HEADER)):
                return _parsed(text, delimiter)
        except Refusal as refusal:
            trouble = refusal
    raise trouble or Refusal("no_header")


def _workbook(data: bytes) -> Iterator[tuple[str, Lines]]:
    import openpyxl

    def lines(rows: Iterator[tuple[object, ...]]) -> Lines:
        try:
            for number, values in enumerate(rows, start=1):
                if number > _MOST_LINES:
                    raise Refusal("sheet_too_long", limit=limits.EVENTS_PER_COURSE)
                if any(cells := ["" if value is None else str(value).strip() for value in values[:MOST_COLUMNS]]):
                    yield number, cells
        except Refusal:
            raise
        except Exception:  # openpyxl passes on whatever zipfile, zlib and its XML parser raise
            raise Refusal("not_a_sheet") from None

    try:
        check_workbook_size(data)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    except Refusal:
        raise
    except Exception:
        raise Refusal("not_a_sheet") from None
    for sheet in book.worksheets[: limits.TABLES_PER_COURSE + 1]:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs write a wrong size
            yield sheet.title, lines(sheet.iter_rows(values_only=True))
