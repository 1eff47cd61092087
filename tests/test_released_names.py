"""The Python names of release 1.0.0 keep their import paths, and their arguments keep their names and order."""

import inspect
import json

from tests.games import FIXTURES


def is_required(argument):
    return argument.default is argument.empty and argument.kind not in (argument.VAR_KEYWORD, argument.VAR_POSITIONAL)


def test_every_released_name_takes_the_arguments_that_it_took():
    changed = {}
    for name, released in json.loads((FIXTURES / "names-release-1.json").read_bytes()).items():
        module, attribute = name.split()
        found = getattr(__import__(module, fromlist=[attribute]), attribute)
        if released:
            now = list(inspect.signature(found).parameters.values())
            added = [each for each in now if each.name not in released]
            in_place = [each.name for each in now if each.kind != each.KEYWORD_ONLY or each not in added]
            if in_place[: len(released)] != released or any(map(is_required, added)):
                changed[name] = (released, [each.name for each in now])
    assert not changed
