"""Deleting, renaming, removing and handing the kit on lose nothing."""

import pytest

from kit.course import table_numbers
from tests import pdfs
from tests.forms import fields_of, text_of
from tests.games import BLAME_MOVES


@pytest.fixture
def next_class(api):
    return lambda course, name: api.post(f"/api/v1/courses/{course['id']}/next", json={"name": name}).json


def codes(store, course):
    return {table.name: table.code for table in store.tables(course["id"])}


def test_a_deleted_class_hands_the_printed_codes_back(api, trainer, store, new_course, next_class):
    first = new_course(tables=3)
    printed, second = codes(store, first), next_class(first, "Second")
    settings = f"/courses/{second['id']}/settings"
    trainer.submit(settings, do="remove-table", table=second["tables"][0]["id"])
    added = api.post(f"/api/v1/courses/{second['id']}/tables", json={"kind": "practice"}).json
    assert "go back to “Morning class”" in text_of(trainer.get(settings))
    trainer.submit(settings, do="delete", confirm="on")
    back = codes(store, first)
    assert [back["Table 2"], back["Table 3"], back["Practice 1"]] == [*list(printed.values())[1:], added["code"]]
    assert trainer.get(first["board"]).status_code == 200
    assert codes(store, next_class(first, "Third")) == back


def test_deleting_a_class_in_between_leaves_the_kit_with_the_last(api, trainer, store, new_course, next_class):
    first = new_course()
    printed, second = codes(store, first), next_class(first, "Second")
    third = next_class(second, "Third")
    api.delete(f"/api/v1/courses/{second['id']}")
    assert codes(store, third) == printed
    assert "The kit has moved on to: Third" in text_of(trainer.get(f"{first['page']}/settings"))


def test_deleting_the_only_class_of_a_kit_says_what_is_lost(trainer, new_course):
    assert "Its printed QR codes stop working" in text_of(trainer.get(f"{new_course()['page']}/settings"))


def test_the_refill_list_parts_taking_out_from_putting_back_and_stays_in_reach(api, trainer, new_course, next_class):
    first = new_course(rules={"preset": "beads"}, played=["8:2 4:1 2:2 won 8:1 5:1 2:1 lost"])
    second = next_class(first, "Second")
    api.post(f"/api/v1/tables/{second['tables'][0]['id']}/events", json={"type": "draw", "cup": 8, "chip": 1})
    page = f"/courses/{second['id']}"
    assert all(f"{page}/refill" in trainer.get(path).text for path in (page, f"{page}/settings"))
    expected = "Take out Cup 8 3 × 2 Cup 4 3 × 1 Cup 2 3 × 2 Put back Cup 8 1 Cup 5 1 Cup 2 1 Table 2"
    assert expected in text_of(trainer.get(f"{page}/refill"))


@pytest.mark.parametrize("button", ["save", "new-code", "remove-table"])
def test_every_button_beside_the_names_saves_them_all(trainer, store, new_course, button):
    course = new_course(tables=3)
    settings = f"{course['page']}/settings"
    typed = fields_of(trainer.get(settings)) | {"course": "Friday", "name": ["Owls", "Foxes", "Bees"], "do": button}
    trainer.submit(f"{settings}?table={course['tables'][2]['id']}", **typed)
    kept = ["Owls", "Foxes"] if button == "remove-table" else ["Owls", "Foxes", "Bees"]
    assert (store.course(course["id"]).name, list(codes(store, course))) == ("Friday", kept)


def test_one_refused_name_leaves_the_others_in_the_form(trainer, store, new_course):
    course = new_course()
    settings = f"{course['page']}/settings"
    typed = fields_of(trainer.get(settings)) | {"language": "fr", "name": ["Owls", " "], "do": "save"}
    again = fields_of(trainer.submit(settings, **typed))
    assert (again["name"], again["language"]) == (["Owls", " "], "fr")
    assert list(codes(store, course)) == ["Table 1", "Table 2"]


def test_only_a_table_without_games_is_removed_and_never_the_last(trainer, store, new_course):
    course, empty = new_course(played=[BLAME_MOVES, "", "10:1"]), new_course()

    def remove(course):
        posts = (
            trainer.submit(f"{course['page']}/settings", do="remove-table", table=t["id"]) for t in course["tables"]
        )
        return [answer.status_code for answer in posts]

    assert (remove(course), remove(empty)) == ([422, 200, 422], [200, 422])
    trainer.submit(f"{course['page']}/tables")
    assert list(codes(store, course)) == ["Table 1", "Table 3", "Table 4"]


def test_two_tables_with_one_name_get_a_warning(api, trainer, new_course):
    course, warning = new_course(), "Several tables are called"
    assert warning not in trainer.get(course["page"]).text
    api.patch(f"/api/v1/tables/{course['tables'][1]['id']}", json={"name": "table  1"})
    for page in ("", "/settings", "/print?part=score-sheet"):
        assert warning in trainer.get(course["page"] + page).text


def test_a_name_that_cannot_be_printed_gives_way_to_the_tables_own_number(api, new_course):
    course = new_course(played=["", "", "10:2 5:1 lost", BLAME_MOVES])
    third, fourth = (table["id"] for table in course["tables"][2:])
    api.patch(f"/api/v1/tables/{third}", json={"name": "🦉"})
    api.patch(f"/api/v1/tables/{fourth}", json={"name": "第四组"})
    files = f"/api/v1/courses/{course['id']}"
    assert "Table 4" in pdfs.texts(api.get(f"{files}/kit.pdf?part=score-sheet&table={fourth}").data)[0]
    report = " ".join(pdfs.texts(api.get(f"{files}/report.pdf").data))
    assert ("Table 3, game 1" in report, "Table 4" in report) == (True, True)


def test_a_tables_number_is_never_one_that_another_table_is_named_after():
    tables = [("Table 1", "real"), ("Practice 1", "practice"), ("Table 3", "real"), ("🦉", "real"), ("🦊", "real")]
    assert [table_numbers(tables)[index] for index in (0, 3, 4)] == [1, 4, 5]
