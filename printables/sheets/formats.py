"""What kind of file an upload is. One that we do not read is refused with advice for its program."""

import io
import re
import zipfile
from typing import Literal

from kit.refusal import Refusal

Format = Literal["json", "text", "xlsx", "ods", "xls"]

PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_MOST_PARTS = 2000
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(rb'(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*[{\[][\s\0]*["{}\[\]]')
_MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta)", re.IGNORECASE)
_NOTHING = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*")


def format_of(data: bytes, filename: str) -> Format:
    """The content decides, since files get renamed. The name only helps to choose the advice."""
    ending = filename.rpartition(".")[2].lower()
    if ending == "gsheet":
        raise Refusal("not_a_sheet_google")
    if _NOTHING.fullmatch(data):
        raise Refusal("no_header", cause=Refusal("file_empty"))
    if data.startswith(b"PK"):
        return _zipped_format(data, ending)
    if data.startswith(_OLD_OFFICE):
        return _old_office_format(data)
    if data.startswith((b"%PDF", *PICTURES)) or data[4:8] == b"ftyp":  # the last is a phone's photo
        raise Refusal("not_a_sheet_picture")
    if data.startswith(b"{\\rtf"):
        raise Refusal("not_a_sheet_document")
    if data.startswith(b"SQLite format"):
        raise Refusal("not_a_sheet_backup")
    if _MARKUP.match(data[:1000]):
        raise Refusal("not_a_sheet_other")
    return "json" if _JSON.match(data[:1000]) else "text"


def _zipped_format(data: bytes, ending: str) -> Format:
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise Refusal("not_a_sheet")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = set(archive.namelist())
    except Exception:  # zipfile has many ways to say that an archive is damaged
        raise Refusal("not_a_sheet") from None
    if "xl/workbook.bin" in parts:
        raise Refusal("not_a_sheet_other")
    if ending == "pages" or "word/document.xml" in parts or b"opendocument.text" in data[:200]:
        raise Refusal("not_a_sheet_document")
    if ending == "numbers" or any(part.endswith((".iwa", "Index.zip")) for part in parts):
        raise Refusal("not_a_sheet_numbers")
    if "encrypted-package" in parts:
        raise Refusal("sheet_has_password")
    if "[Content_Types].xml" in parts:
        return "xlsx"
    if "content.xml" in parts:
        return "ods"
    raise Refusal("not_a_sheet_archive" if ending == "zip" else "not_a_sheet")


def _old_office_format(data: bytes) -> Format:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal("sheet_has_password")
    if "WordDocument".encode("utf-16-le") in data:
        raise Refusal("not_a_sheet_document")
    return "xls"
