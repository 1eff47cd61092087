"""A quick look into a workbook, so that openpyxl never parses one that costs more than our largest export."""

import io
import re
import zipfile
from typing import IO

from kit import limits
from kit.refusal import Refusal

PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_MOST_PARTS = 2000
_LARGEST_PART = 8_000_000  # of those that are read whole: styles, shared texts and the like
_MOST_ROWS = limits.EVENTS_PER_COURSE + 10_000
_MOST_TAGS = 30 * limits.EVENTS_PER_COURSE
_MOST_TAGS_IN_A_ROW = 40_000  # a row is held in memory whole
_ROW = re.compile(rb"<(?:\w+:)?row[\s/>]")


def check_workbook_size(data: bytes) -> None:
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise Refusal("not_a_sheet")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never yields more than a member declares, so the declared sizes can be trusted.
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise Refusal("unpacks_too_large", limit=limits.UNPACKED_BYTES // 2**20)
        rows = tags = 0
        for member in archive.infolist():
            with archive.open(member) as part:
                if part.read(8).startswith(PICTURES):
                    continue
                if member.filename.startswith("xl/worksheets/"):
                    rows, tags = _counted(part, rows, tags)
                elif member.file_size > _LARGEST_PART:
                    raise Refusal("workbook_too_rich")


def _counted(worksheet: IO[bytes], rows: int, tags: int) -> tuple[int, int]:
    in_this_row = 0
    while block := worksheet.read(2**16):
        starts, found = len(_ROW.findall(block)), block.count(b"<")
        rows, tags, in_this_row = rows + starts, tags + found, 0 if starts else in_this_row + found
        if rows > _MOST_ROWS or tags > _MOST_TAGS or in_this_row > _MOST_TAGS_IN_A_ROW:
            raise Refusal("workbook_too_rich")
    return rows, tags
