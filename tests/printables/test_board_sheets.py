"""Score sheets of the board games: a cup and a chip for each turn, and ties."""

import csv
import io
from dataclasses import replace
from functools import cache

import pytest

from kit.events import Recount
from kit.refusal import Refusal
from kit.rules import PRESETS, Rules
from kit.table import advance, games_played
from printables.sheets.draw_columns import TurnColumn
from printables.sheets.games import Decisions
from printables.sheets.meanings import Meanings
from printables.sheets.moves import moves
from printables.sheets.preview import preview_of
from printables.sheets.reading import read_course
from printables.sheets.writing import course_as_csv, course_as_xlsx
from tests import sheets
from tests.games import course_of, run

HEXAPAWN, MENACE = PRESETS["hexapawn"], PRESETS["menace"]
ENGLISH = {"machine": "machine", "human": "class", "tie": "tie"}


@cache
def played(rules):
    return run(rules, opponent=0.3, seed=2, games=25)


def titles(pattern="turn {} {}", parts=("cup", "chip")):
    return [pattern.format(turn, part) for turn in range(1, 5) for part in parts]


def rows(winners=ENGLISH):
    """MENACE's games, with a cell for each word that `winners` has for the result."""
    found = []
    for game in games_played(played(MENACE)):
        numbers = [str(number) for draw in game.draws for number in (draw.cup, draw.chip)]
        found.append([str(game.number), *(numbers + [""] * 8)[:8], *winners[game.winner].split("|")])
    return found


def read(lines, rules=MENACE):
    return read_course(sheets.text(lines), "sheet.csv", rules)


def assert_same_games(reading, table):
    assert reading.problems == []
    found = reading.course.tables[0].fold(reading.course.rules)
    assert (games_played(found), found.cups) == (games_played(table), table.cups)


def test_the_sample_has_every_kind_of_ending():
    assert {game.winner for game in games_played(played(MENACE))} == set(ENGLISH)


@pytest.mark.parametrize("export", [course_as_csv, course_as_xlsx])
@pytest.mark.parametrize("learning", ["blame", "resign", "beads"])
@pytest.mark.parametrize("game", ["hexapawn", "noughts"])
def test_an_export_reads_back_with_its_rules_and_recounts(game, learning, export):
    rules = Rules(game=game, learning=learning)
    table = advance(played(rules), Recount(max(rules.cups), {1: 7}))
    reading = read_course(export(course_of(table)), "export")
    assert (reading.course.rules, reading.warnings) == (rules, [])
    assert_same_games(reading, table)


def test_an_export_has_the_promised_columns():
    header = next(csv.reader(io.StringIO(course_as_csv(course_of(played(HEXAPAWN))).decode("utf-8-sig"))))
    assert header[:9] == ["table", "game", *titles()[:6], "winner"]


def test_the_rows_of_moves_name_turns_and_ties():
    games = games_played(played(MENACE))
    expected = [(turn, draw.cup, game.winner) for game in games for turn, draw in enumerate(game.draws, 1)]
    assert [(move["turn"], move["cup"], move["winner"]) for move in moves(course_of(played(MENACE)))] == expected


@pytest.mark.parametrize(
    ("header", "winners"),
    [
        ([["game", *titles(), "winner"]], ENGLISH),
        (
            [["Spiel", *titles("{}. Zug: {}", ("Becher", "Chip")), "Gewinner"]],
            {"machine": "Maschine", "human": "Klasse", "tie": "Unentschieden"},
        ),
        (
            [["Partie", *titles("{1} (coup {0})", ("Gobelet", "Jeton")), "Gagnant"]],
            {"machine": "machine", "human": "classe", "tie": "match nul"},
        ),
        (  # as on paper
            [
                ["", "Turn 1", "", "Turn 2", "", "Turn 3", "", "Turn 4", "", ""],
                ["Game", *["cup", "chip"] * 4, "Winner"],
            ],
            ENGLISH,
        ),
        (
            [["Game", "Turn 1", "", "Turn 2", "", "Turn 3", "", "Turn 4", "", "Winner"], ["", *["cup", "chip"] * 4]],
            ENGLISH,
        ),
        ([["game", *titles(), "machine", "class", "tie"]], {"machine": "x||", "human": "|x|", "tie": "||x"}),
        ([["game", *titles(), "machine", "class", "tie"]], {"machine": "1|0|0", "human": "0|1|0", "tie": "0|0|1"}),
    ],
)
def test_a_typed_sheet_is_read_in_any_language_and_layout(header, winners):
    reading = read([*header, *rows(winners)])
    assert reading.warnings == []
    assert_same_games(reading, played(MENACE))


def test_games_may_run_across_the_page():
    assert_same_games(read(zip(["game", *titles(), "winner"], *rows(), strict=True)), played(MENACE))


def test_unknown_titles_and_words_can_be_explained():
    data = sheets.text([["game", "box", *titles()[1:], "winner"], *rows(ENGLISH | {"tie": "draw"})])
    asked = preview_of(data, "a.csv", MENACE, Decisions(), Meanings())
    assert [each.key for each in (*asked.columns, *asked.winners) if not each.meaning] == ["box", "draw"]
    told = preview_of(data, "a.csv", MENACE, Decisions(), Meanings({"box": TurnColumn(1, "cup")}, {"draw": "tie"}))
    assert_same_games(told.reading, played(MENACE))
    assert told.scores[0].ties == played(MENACE).ties


@pytest.mark.parametrize(
    ("column", "text", "says"),
    [
        (2, "", "Turn 1 needs both a cup and a chip"),
        (3, "7/2", "“7/2” in turn 2 is not a number"),
        (3, "300", "cup 300"),
        (1, "999", "no cup 999"),
        (9, "", "“machine”, “class” or “tie”"),
        (9, "Anna", "“machine”, “class” or “tie”"),
    ],
)
def test_a_slip_is_named_with_its_game(column, text, says):
    first = rows()[0]
    first[column] = text
    (problem,) = read([["game", *titles(), "winner"], first]).problems
    assert problem.words().startswith("Game 1 (row 2): ")
    assert says.lower() in problem.words().lower()


def test_a_lone_yes_or_no_column_is_warned_about():
    lines = [["game", *titles(), "Machine won?"], *rows({"machine": "yes", "human": "no", "tie": "no"})]
    assert "cannot show a tie" in read(lines).warnings[0]


def test_a_tie_in_a_game_without_ties_is_no_winner():
    nim = sheets.lines()[:2]
    nim[1][-1] = "tie"
    assert [each.refusal.code for each in read(nim, Rules()).problems] == ["winner_unreadable"]
    assert preview_of(sheets.text(nim), "a.csv", None, Decisions(), Meanings()).has_open_questions


def test_a_sheet_of_another_game_gets_one_message():
    with pytest.raises(Refusal, match="sheet_by_turn"):
        read([["game", *titles(), "winner"], *rows()], None)
    with pytest.raises(Refusal, match="sheet_by_cup"):
        read(sheets.lines(), HEXAPAWN)
    with pytest.raises(Refusal, match="sheet_of_other_game"):
        read([["game", *titles(), "winner"], *rows()], HEXAPAWN)
    with pytest.raises(Refusal, match="rules_differ"):
        read_course(course_as_csv(course_of(played(MENACE))), "a.csv", replace(MENACE, beads=3))
