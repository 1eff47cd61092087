"""The part of an import's preview in which the trainer says what columns and winners' words mean."""

from collections.abc import Iterable

from werkzeug.datastructures import MultiDict

from printables.sheets.meanings import NOT_READ, Meaning, Meanings
from printables.words import _

FIELDS = ("column", "column_is", "word", "word_is")


def column_choices(cups: Iterable[int]) -> dict[Meaning, str]:
    return {
        NOT_READ: _("Not read"),
        "table": _("Table"),
        "game": _("Game"),
        **{cup: _("Cup {cup}", cup=cup) for cup in sorted(cups, reverse=True)},
        "winner": _("Winner"),
        "machine": _("Did the machine win?"),
        "human": _("Did the class win?"),
        "discarded": _("Discarded"),
        "discarded_cup": _("Discarded: the cup"),
        "discarded_chip": _("Discarded: the chip"),
    }


def winner_choices() -> dict[Meaning, str]:
    return {"machine": _("The machine won"), "human": _("The class won"), "unfinished": _("The game is unfinished")}


def meanings_from(form: "MultiDict[str, str]") -> Meanings:
    """Each list of keys runs beside its list of answers. An empty answer leaves it to our own vocabulary."""
    known = {str(meaning): meaning for meaning in column_choices(range(1, 31))}
    columns = zip(form.getlist("column"), form.getlist("column_is"), strict=False)
    words = zip(form.getlist("word"), form.getlist("word_is"), strict=False)
    return Meanings(
        {key: known[said] for key, said in columns if said in known},
        {key: said for key, said in words if key and said in winner_choices()},
    )


def as_fields(meanings: Meanings) -> list[tuple[str, str]]:
    """The hidden fields that carry these meanings through another form."""
    return [
        field
        for name, said in (("column", meanings.columns), ("word", meanings.winners))
        for key in sorted(said)
        for field in ((name, key), (f"{name}_is", str(said[key])))
    ]
