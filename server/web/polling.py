"""Live pages ask again and again with an ETag. An open stream each would use up the server's threads."""

import hashlib
from collections.abc import Callable

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from printables.words import current_language


def stamp(*parts: object) -> str:
    return hashlib.blake2b(repr((current_language(), parts)).encode(), digest_size=10).hexdigest()


def wants_fragment() -> bool:
    """Whether a page's script is asking, which only needs the part that changes."""
    return "X-Fragment" in request.headers


def unless_unchanged(tag: str, make: Callable[[], ResponseReturnValue]) -> Response:
    response = Response(status=304) if request.if_none_match.contains_weak(tag) else make_response(make())
    response.set_etag(tag)
    return response
