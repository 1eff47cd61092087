"""Courses and tables as they are stored, and the codes that lead to them."""

import secrets
from dataclasses import dataclass

from kit.course import Kind
from kit.real_cups import real_cups
from kit.rules import Rules

# Without 0, O, 1, I, L and U, which are easily misread.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
TABLE_CODE_LENGTH, BOARD_CODE_LENGTH = 8, 12


@dataclass(frozen=True)
class CourseRecord:
    number: int
    id: str
    name: str
    rules: Rules
    language: str
    created_at: str
    board_code: str
    closed: bool
    joining: bool
    revealed: bool
    printed_address: str | None
    previous_id: str | None
    real_turns: int | None = None  # None if all cups are real

    @property
    def real_cups(self) -> range:
        return real_cups(self.rules, self.real_turns)


@dataclass(frozen=True)
class TableRecord:
    id: str
    course_id: str
    name: str
    kind: Kind
    code: str
    version: int


def new_id() -> str:
    return secrets.token_hex(8)


def new_code(length: int = TABLE_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normal_code(typed: str) -> str:
    return "".join(letter for letter in typed[:64].upper() if letter.isalnum())
