"""A CSV or another text file as lines of cells, whichever encoding and delimiter it was saved with."""

import codecs
import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from kit.refusal import Refusal
from printables.sheets.cells import LINES_BEFORE_HEADER, Line, lines_of

_LONGEST_LINE = 65_536
_EXCEL_ENCODINGS = ("cp1252", "mac-roman", "cp850")  # its "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)"
_FRENCH = re.compile(rb"gobelet|partie|gagn|vainqueur", re.IGNORECASE)
# How odd each character beyond ASCII is in our languages' text. The first pattern that fits it counts.
_ODDITIES = (
    (r"(?<=[a-z])[À-ÖØ-Þ]|(?<=\w)[À-ÖØ-Þ](?=[a-z])", 4),  # a capital inside a word
    (r"(?<=\w)[^\w\0-\x7f’](?=[a-z])|(?<!\w)[’…€](?=[a-z])", 4),  # a sign in a letter's place
    (r"(?<![aeiouäöü])ß", 4),
    (r"(?<!\w)[à-ÿ](?=\w)", 2),  # names tend to start with a capital
    (r"[äöüßéèÄÖÜÉ’°–—«»“”„€\xa0]", 0),
    (r"[çê…]", 1),
    (r"[À-ÖØ-öø-ÿœŒ]", 2),
    (r"[^\0-\x7f]", 4),
)
_CHARACTER = re.compile("|".join(f"({pattern})" for pattern, _oddity in _ODDITIES))


def decoded(data: bytes) -> str:
    try:
        return data.decode(_encoding(data)).rstrip("\x1a\0")
    except UnicodeDecodeError:
        raise Refusal("not_a_sheet") from None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:8]:
        return "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    if _decodes(data, "utf-8"):
        return "utf-8-sig"
    # A sheet may hold a single accent, which is too little for the libraries that detect encodings by statistics.
    possible = (encoding for encoding in _EXCEL_ENCODINGS if _decodes(data, encoding))
    start = data[:200_000]
    return min(possible, key=lambda encoding: _oddity(start.decode(encoding), bool(_FRENCH.search(start))))


def _oddity(text: str, french: bool) -> int:
    """The sheet's language counts too, since "Zèbres" from MS-DOS has the bytes of "Zäbres" from a Mac."""
    umlauts = sum(map(text.count, "äöüß")) if french else 0
    return umlauts + sum(_ODDITIES[(found.lastindex or 0) - 1][1] for found in _CHARACTER.finditer(text))


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def text_lines(text: str, is_header: Callable[[Line], bool]) -> Iterator[Line]:
    """The delimiter is the one that shows a header soonest, or else the most cells. A title misleads csv.Sniffer."""
    merits, troubles = {}, {}
    for delimiter in ",;\t|":
        header_at, cells = LINES_BEFORE_HEADER, 0
        try:
            for index, line in enumerate(islice(lines_of(_parsed(text, delimiter)), LINES_BEFORE_HEADER)):
                cells += len(line.filled)
                if is_header(line):
                    header_at = index
                    break
        except Refusal as refusal:
            troubles[delimiter] = refusal
        merits[delimiter] = (-header_at, cells)
    best = max(merits, key=merits.__getitem__)
    if troubles and merits[best][0] == -LINES_BEFORE_HEADER:
        raise troubles.get(best) or next(iter(troubles.values()))
    return lines_of(_parsed(text, best) if text.strip(",;\t\r\n ") else [])


def _parsed(text: str, delimiter: str) -> Iterator[list[str]]:
    number = 0
    try:
        rows = csv.reader(_short_lines(text), delimiter=delimiter, skipinitialspace=True, strict=False)
        for number, cells in enumerate(rows, start=1):
            if any(cell.count("\n") > 1 and cell.count(delimiter) > 2 * cell.count("\n") for cell in cells):
                raise Refusal("open_quote", row=str(number))  # it has swallowed the rows below
            yield [] if number == 1 and cells and cells[0].startswith("sep=") else cells  # Excel's note to itself
    except csv.Error:
        raise Refusal("open_quote", row=str(number + 1)) from None


def _short_lines(text: str) -> Iterator[str]:
    start, breaks = 0, "\n" if "\n" in text else "\r"
    while start < len(text):
        end = text.find(breaks, start) + 1 or len(text)
        if end - start > _LONGEST_LINE:
            raise Refusal("not_a_sheet")
        yield text[start:end].rstrip("\r\n") + "\n"
        start = end
