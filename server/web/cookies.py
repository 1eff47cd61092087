"""The cookies that only save typing. Nothing depends on them."""

from datetime import timedelta

from flask import Response, current_app

LIFETIME = timedelta(days=30)


def remember(response: Response, name: str, value: str) -> None:
    # Lax, since a phone withholds Strict cookies from a link that its camera opens.
    config = current_app.config
    path, secure = config["SESSION_COOKIE_PATH"], config["SESSION_COOKIE_SECURE"]
    response.set_cookie(name, value, LIFETIME, path=path, secure=secure, httponly=True, samesite="Lax")
