"""The learning rules: what happens to the chips when a game ends.

A rule is registered by name. A module that is dropped into this folder, and holds a `RULE`, counts as registered.
"""

import pkgutil
import re
from importlib import import_module

from kit.learning import beads, blame, resign
from kit.learning._rule import LearningRule
from kit.refusal import Refusal

__all__ = ["BUILT_IN", "NAMES", "LearningRule", "named", "names", "register"]

_RULES = {"beads": beads.RULE, "blame": blame.RULE, "resign": resign.RULE}
BUILT_IN = frozenset(_RULES.values())
# The rules that are modules here.
NAMES = tuple(sorted({*_RULES, *(each.name for each in pkgutil.iter_modules(__path__) if each.name[0] != "_")}))


def register(name: str, rule: LearningRule) -> None:
    """Make `Rules(learning=name)` use this rule. Registering a name again replaces its rule, as a notebook needs."""
    if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name)) or name in NAMES:
        raise Refusal("bad_learning_name", taken=NAMES)
    if not (isinstance(rule, LearningRule) and callable(rule.learn)):
        raise Refusal("not_a_learning_rule")
    _RULES[name] = rule


def names() -> tuple[str, ...]:
    return tuple(sorted({*NAMES, *_RULES}))


def named(name: str) -> LearningRule:
    if name not in _RULES:  # a dropped-in module is imported this late, so that it may import any part of the kit
        _RULES[name] = import_module(f"{__name__}.{name}").RULE
    return _RULES[name]
