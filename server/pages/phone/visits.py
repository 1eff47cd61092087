"""What a request says about the phone behind it: whether it is one, and which table it used last, and when."""

import re
from time import time

from flask import Response, request

from server.web.cookies import remember
from server.web.polling import wants_fragment

_COOKIE = "nimcups_table"
_PAUSE = 2 * 60 * 60  # seconds; longer than any break within a lesson
_RENEWED_AFTER = 5 * 60
_PREVIEWERS = re.compile(r"bot\b|preview|externalhit|whatsapp/|discord|slack|crawler|spider", re.IGNORECASE)


def is_operator() -> bool:
    """False for a chat app that fetches a link to show its preview, and for a browser that only looks ahead."""
    if request.method == "POST" or wants_fragment():
        return True
    headers = request.headers
    looks_ahead = "Sec-Purpose" in headers or "Purpose" in headers or "X-Purpose" in headers
    wants_a_page = request.method == "GET" and "text/html" in headers.get("Accept", "text/html")
    return wants_a_page and not looks_ahead and not _PREVIEWERS.search(headers.get("User-Agent", ""))


def last_code() -> str:
    """The code of the table that this phone used last, or nothing."""
    return request.cookies.get(_COOKIE, "").partition(".")[0]


def back_after_hours(code: str) -> bool:
    """Whether this is the phone's last table, but so long ago that another class may be playing."""
    return code == last_code() and _seconds_since_use() > _PAUSE


def note_use(response: Response, code: str) -> None:
    if code != last_code() or _seconds_since_use() > _RENEWED_AFTER:
        remember(response, _COOKIE, f"{code}.{int(time())}")


def _seconds_since_use() -> float:
    used = request.cookies.get(_COOKIE, "").partition(".")[2]
    return time() - (int(used) if re.fullmatch("[0-9]{1,12}", used) else 0)
