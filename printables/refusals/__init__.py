"""The words for every refusal: the cause, and the way out. Each module here words one area in its `MESSAGES`."""

import pkgutil
from functools import cache
from importlib import import_module
from unicodedata import category

from kit.refusal import Refusal
from printables.words import _, ngettext, or_list

# A pair is a singular and a plural, chosen by the refusal's value `count`.
Messages = dict[str, str | tuple[str, str]]


@cache
def all_messages() -> Messages:
    areas = [import_module(f"{__name__}.{module.name}").MESSAGES for module in pkgutil.iter_modules(__path__)]
    return {code: message for area in areas for code, message in area.items()}


def explain(refusal: Refusal) -> str:
    """A refusal in the current language. A list in it reads "1, 2 or 3"; a refusal in it is explained too."""
    message = all_messages()[refusal.code]
    values = {key: _worded(value) for key, value in refusal.values.items()}
    if isinstance(message, str):
        return _(message, **values)
    singular, plural = message
    return ngettext(singular, plural, refusal.values["count"], **values)


def _worded(value: object) -> object:
    if isinstance(value, Refusal):
        return explain(value)
    if isinstance(value, str):  # it may quote a file, and must not break a line or steer a terminal
        return "".join(" " if category(letter) in ("Cc", "Cs") else letter for letter in value)
    return or_list(value) if isinstance(value, list | tuple) else value
