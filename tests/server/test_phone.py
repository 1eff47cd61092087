import re

import pytest

from tests.games import BLAME_MOVES, as_json


class Phone:
    """A browser with no JavaScript and no cookies."""

    def __init__(self, app, code):
        self.client, self.home = app.test_client(use_cookies=False), f"/t/{code}"
        self.open()

    def open(self, end=""):
        self.text = self.client.get(self.home + end).text
        return self

    @property
    def form(self):
        return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.text))

    @property
    def taps(self):
        return re.findall(r'name="tap" value="([^"]+)"(?! disabled)', self.text)

    def tap(self, value, form=None, **fields):
        response = self.client.post(
            self.home, data={**(form or self.form), "tap": value, **fields}, follow_redirects=True
        )
        self.text = response.text
        return response.status_code


@pytest.fixture
def at_table(app, api, new_course):
    def make(played="", **more):
        course = new_course(played=[played], **more)
        table = course["tables"][0]
        phone = Phone(app, table["code"].lower())
        phone.course, phone.state = course, lambda: api.get(f"/api/v1/tables/{table['id']}").json
        phone.log = lambda: [entry["event"] for entry in api.get(f"/api/v1/tables/{table['id']}/events").json["items"]]
        return phone

    return make


def test_a_game_takes_one_tap_per_chip_and_one_for_the_outcome(at_table):
    phone = at_table()
    assert phone.taps == ["draw 10 1", "draw 10 2", "draw 10 3"]
    phone.tap("draw 10 2")
    assert [tap for tap in phone.taps if tap.endswith(" 1")] == ["draw 7 1", "draw 6 1", "draw 5 1"]
    phone.tap("draw 5 1")
    assert phone.taps == ["draw 3 1", "draw 3 2", "draw 3 3", "draw 2 1", "draw 2 2", "lost", "undo"]
    phone.tap("lost")
    assert "Discard chip 1 from cup 5. Put the other chips back." in phone.text
    assert phone.taps == ["draw 10 1", "draw 10 2", "draw 10 3", "undo"]


def test_the_buttons_do_not_show_which_chips_are_gone(at_table):
    def buttons(phone):
        return re.findall(r'<button class="chip.*?</button>', phone.text)

    assert buttons(at_table(f"{BLAME_MOVES} 10:2")) == buttons(at_table("10:2"))


def test_a_resent_form_back_and_a_stale_tab_never_double_an_entry(app, at_table):
    phone = at_table()
    form, stale = phone.form, Phone(app, phone.home[3:])
    assert [phone.tap("draw 10 1", form), phone.tap("draw 10 1", form), phone.tap("draw 10 2", form)] == [200, 200, 409]
    assert stale.tap("draw 10 1") == 409
    assert "not saved" in stale.text
    assert "draw 8 1" in stale.taps
    assert phone.log() == as_json("10:1")


def test_a_chip_that_should_be_gone_offers_both_mends(at_table):
    phone = at_table("10:2 5:1 lost 10:2")
    assert phone.tap("draw 5 1") == 422
    assert re.search(r'href="/t/\w+/5">Take it out and draw again', phone.text)
    form = phone.form
    assert [phone.tap("keep 5 1", form), phone.tap("keep 5 1", form)] == [200, 200]
    assert phone.log()[4:] == [{"type": "recount", "cup": 5, "chips": {"1": 1, "2": 1, "3": 1}}, *as_json("5:1")]


@pytest.mark.parametrize(
    ("played", "scan", "says", "offers"),
    [
        ("10:1", "/3", "A draw is missing", "draw 8 1"),
        ("10:1 6:1 2:1", "/10", "has no outcome yet", "won"),
        ("10:1", "/won", "cannot be over", "abandon"),
        ("", "/40", "There is no cup 40", "draw 10 1"),
    ],
)
def test_a_scan_that_cannot_come_next_names_what_is_missing_and_leads_there(at_table, played, scan, says, offers):
    phone = at_table(played).open(scan)
    assert says in phone.text
    assert offers in phone.taps


def test_a_chip_from_a_cup_that_should_be_empty_offers_both_mends_too(api, at_table):
    phone = at_table("7:1", rules={"preset": "eight-cups"})
    empty = {"type": "recount", "cup": 4, "chips": {}}
    api.post(f"/api/v1/tables/{phone.course['tables'][0]['id']}/events", json=empty)
    assert "draw 4 2" in phone.open().taps
    assert phone.open("/4").taps == ["draw 4 1", "draw 4 2", "draw 4 3", "lost", "undo"]
    assert [phone.tap("draw 4 2"), phone.tap("keep 4 2")] == [422, 200]
    assert phone.state()["cups"]["4"] == {"1": 0, "2": 1, "3": 0}


def test_a_scan_opens_just_that_cup_or_outcome(at_table):
    phone = at_table("10:2 5:1")
    assert phone.open("/2").taps == ["draw 2 1", "draw 2 2", "undo"]
    assert phone.open("/lost").taps == ["lost", "undo"]


def test_a_recount_keeps_what_was_typed_when_it_is_refused(at_table):
    phone = at_table("10:1").open("/recount/10")
    assert "checked" not in phone.text
    assert phone.tap("recount 10", chip1=0, chip2=2, chip3=0) == 422
    assert 'name="chip2" value="2" required checked' in phone.text
    assert phone.tap("recount 10", chip1=1, chip2=2, chip3=0) == 200
    assert phone.open("/more").tap("abandon") == 200
    assert (phone.state()["cups"]["10"], phone.state()["draws"]) == ({"1": 1, "2": 2, "3": 0}, [])


def test_a_label_without_a_course_uses_the_remembered_table_or_asks(app, new_course):
    code, client = new_course()["tables"][0]["code"], app.test_client()
    assert "Your table&#39;s code" in client.get("/q/7").text
    assert client.get("/q/7?code=NOPE").status_code == 404
    assert client.get(f"/q/7?code={code[:4].lower()} {code[4:]}", follow_redirects=True).request.path == f"/t/{code}/7"
    assert client.get("/q/won").location == f"/t/{code}/won"
    assert client.get("/q").status_code == 200


def test_a_tap_left_over_from_the_last_class_is_refused(api, at_table):
    phone = at_table()
    new = api.post(f"/api/v1/courses/{phone.course['id']}/next", json={"name": "Afternoon"}).json
    assert phone.tap("draw 10 1") == 409
    assert "left over from the last class" in phone.text
    assert phone.tap("draw 10 3") == 200
    assert (phone.log(), api.get(f"/api/v1/tables/{new['tables'][0]['id']}").json["stones"]) == ([], 7)


def test_a_practice_table_draws_for_the_machine_once_per_tap(at_table):
    phone = at_table(kind="practice")
    form = phone.form
    assert [phone.tap("take 0", form), phone.tap("take 0", form), len(phone.log())] == [200, 200, 1]
    while not phone.state()["games"]:
        assert phone.tap(phone.taps[0]) == 200
    assert 'class="badge">practice' in phone.text
    assert at_table().tap("take 0") == 400


def test_the_phone_follows_the_browser_then_the_course_and_has_a_switch(at_table):
    phone = at_table(language="fr")
    assert 'lang="fr"' in phone.text
    assert "Welcher Chip" in phone.client.get(phone.home, headers={"Accept-Language": "de-CH,fr;q=0.5"}).text
    assert re.search(r'action="/t/\w+\?lang=en"', phone.open("?lang=en").text)
