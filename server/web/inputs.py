"""Query strings and forms, parsed once, on arrival."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from flask import request

from kit import limits
from kit.refusal import Refusal
from kit.rules import CHOICES, RANGES, Rules, rules_from_json


def whole(given: Mapping[str, str], key: str, default: int) -> int:
    text = given.get(key, "").strip()
    if text and not re.fullmatch(r"[0-9]{1,15}", text):
        raise Refusal("not_a_number", option=key)
    return int(text) if text else default


def decimal(given: Mapping[str, str], key: str) -> float:
    try:
        return float(given.get(key, "").replace(",", ".").strip() or 0)
    except ValueError:
        raise Refusal("not_a_number", option=key) from None


def choice(given: Mapping[str, str], key: str, choices: Collection[str], default: str) -> str:
    if (chosen := given.get(key, default)) not in choices:
        raise Refusal("not_a_choice", option=key, choices=list(choices))
    return chosen


def parsed_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("bad_json") from None


def rules_from_form(form: Mapping[str, str]) -> Rules | None:
    """A preset, changed by whichever fields were filled in. None if nothing was chosen."""
    given: dict[str, Any] = {key: form[key] for key in ("preset", *CHOICES) if form.get(key)}
    given |= {key: whole(form, key, 0) for key in RANGES if form.get(key, "").strip()}
    if takes := form.get("takes", "").replace(",", " ").replace(";", " ").split():
        given["takes"] = [int(take) if re.fullmatch("[0-9]", take) else 0 for take in takes]
    return rules_from_json(given) if given else None


def uploaded_file() -> tuple[str, bytes]:
    file = request.files.get("file")
    data = b"" if file is None else file.read(limits.UPLOAD_BYTES + 1)
    if file is None or not (data or file.filename):
        raise Refusal("file_missing")
    return file.filename or "", data
