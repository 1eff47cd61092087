"""The lab's terms."""

from printables.words import _, ngettext


def encoding_title(encoding: str) -> str:
    return _("Raw sizes") if encoding == "raw" else _("Binary digits")


def model_title(layers: int, encoding: str) -> str:
    return encoding_title(encoding) + ", " + ngettext("{count} hidden layer", "{count} hidden layers", layers)


def learner_title(name: str) -> str:
    return {"value-table": _("Table of values"), "q-table": _("Q-table"), "network": _("Network")}[name]
