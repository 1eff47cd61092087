"""The words that people type into a score sheet, in any of our languages."""

import re
import unicodedata
from functools import cache, lru_cache

from printables.words import LANGUAGES, _, language

_HEADERS = {
    "table": "table tisch group gruppe groupe team equipe",
    "game": "game spiel partie runde round manche jeu spielnr spielnummer gameno gamenumber nr no n",
    "winner": "winner gewinner sieger gagnant vainqueur gewinnerin siegerin wonby",
    "discarded": "discarded aussortiert ecarte",
    "recount": "recount",
    "kind": "kind",
    "rules": "rules",
}
_WINNERS = {
    "machine": "machine maschine cups becher gobelets computer ordinateur ai ki ia m",
    "human": "human humans mensch menschen humain humaine humains class klasse classe player spieler joueur h k",
    "unfinished": "unfinished",
}
_CUP = re.compile(r"([^\W\d_]*)[\s_.#:°-]*(\d{1,3})(?:[.,]0+)?")
_WHOLE = re.compile(r"'?\+?(\d{1,9})(?:[.,]0*)?")
_FORMULA = "[ \"']*[=+@-]"
_NOTHING = {"", "-", "--", "–", "—", "−", ".", "/", "n/a", "#n/a", "na", "null", "none", "nan"}


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Without case, accents, invisible characters and the spaces around it."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")).strip()


def _word(text: str) -> str:
    return "".join(letter for letter in plain(text) if letter.isalnum())


@cache
def _known() -> tuple[dict[str, str], dict[str, str], set[str]]:
    """Headers, winners, and words for "cup": those above, and whatever any language's paper sheet prints."""
    headers = {word: key for key, words in _HEADERS.items() for word in words.split()}
    winners = {word: key for key, words in _WINNERS.items() for word in words.split()}
    cups = {"", "cup", "becher", "gobelet", "verre", "tasse"}
    for code in LANGUAGES:
        with language(code):
            headers |= {_word(_("Game")): "game", _word(_("Winner")): "winner", _word(_("Discarded")): "discarded"}
            winners |= {_word(_("machine")): "machine", _word(_("class")): "human"}
            cups.add(_word(_("Cup")))
    return headers, winners, cups


def column(header: str) -> str | int | None:
    """A column's meaning, or a cup's number. None if it is not one of ours."""
    headers, _winners, cups = _known()
    if (cup := _CUP.fullmatch(plain(header))) and cup[1] in cups:
        return int(cup[2])
    return headers.get(_word(header.split("(")[0]))


def winner(text: str) -> str | None:
    return _known()[1].get(_word(text))


def is_blank(text: str) -> bool:
    return plain(text) in _NOTHING


def whole_number(text: str) -> int | None:
    found = _WHOLE.fullmatch(plain(text))
    return int(found[1]) if found else None


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet, splitting at either separator, would see a formula start."""
    return re.sub(rf"(^|[,;])(?={_FORMULA})", r"\1'", text)


def unguarded(text: str) -> str:
    return re.sub(rf"(^|[,;])'(?={_FORMULA})", r"\1", text)
