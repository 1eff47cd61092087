"""Which language a request is answered in."""

from typing import Any
from urllib.parse import urlencode

from flask import Response, request

from printables.words import LANGUAGES, set_language
from server.web.cookies import remember

_COOKIE = "nimcups_language"


def choose(fallback: str = "en") -> None:
    """The switch, then the browser's wish. Only the primary tag counts, so that de-CH is German."""
    wishes = (tag.replace("_", "-").split("-")[0].lower() for tag, weight in request.accept_languages if weight)
    asked = (request.args.get("lang"), request.cookies.get(_COOKIE), *wishes)
    set_language(next((code for code in asked if code and code in LANGUAGES), fallback))


def keep(response: Response) -> Response:
    switched = request.args.get("lang", "")
    if switched in LANGUAGES and switched != request.cookies.get(_COOKIE) and request.blueprint != "api":
        remember(response, _COOKIE, switched)
    return response


def carry_in_links(endpoint: str, values: dict[str, Any]) -> None:
    """A phone without cookies keeps its language too."""
    if request.args.get("lang") in LANGUAGES and endpoint.startswith("phone."):
        values.setdefault("lang", request.args["lang"])


def switch_link(code: str) -> str:
    kept = [(key, value) for key, value in request.args.items(multi=True) if key not in ("lang", "key")]
    return "?" + urlencode([*kept, ("lang", code)])
