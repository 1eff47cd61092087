"""Every refusal in the source has words, and brings the values that they need."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from printables import refusals
from printables.refusals import all_messages

ROOT = Path(__file__).parents[2]


def possible_codes(argument, function):
    """The texts that an argument can be. For one that is looked up, those in the tables of the function around it."""
    if isinstance(argument, ast.Constant):
        return {argument.value}
    if isinstance(argument, ast.IfExp):
        return possible_codes(argument.body, function) | possible_codes(argument.orelse, function)
    tables = [node for node in ast.walk(function) if isinstance(node, ast.Dict)]
    nodes = (node for part in (argument, *tables) for node in ast.walk(part))
    found = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    assert found, f"Cannot tell the code in Refusal({ast.unparse(argument)})"
    return found


def raised():
    """Each code that a `Refusal(...)` can have, with the names of its values."""
    for path in (
        path for package in ("kit", "printables", "server", "nimcups") for path in (ROOT / package).rglob("*.py")
    ):
        for definition in ast.parse(path.read_bytes()).body:
            for call in ast.walk(definition):
                if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "Refusal":
                    names = {keyword.arg for keyword in call.keywords}
                    yield from ((code, names) for code in possible_codes(call.args[0], definition))


def test_every_refusal_has_words_and_all_words_have_a_refusal():
    assert {code for code, _ in raised()} == set(all_messages())


def test_every_refusal_brings_the_values_that_its_words_need():
    def needed(message):
        return set(re.findall(r"{(\w+)}", message if isinstance(message, str) else "{count}".join(message)))

    assert [(code, lacks) for code, names in raised() if (lacks := needed(all_messages()[code]) - names)] == []


def test_no_two_areas_word_the_same_code():
    areas = (import_module(f"{refusals.__name__}.{module.name}") for module in iter_modules(refusals.__path__))
    assert [
        code for code, count in Counter(code for area in areas for code in area.MESSAGES).items() if count > 1
    ] == []
