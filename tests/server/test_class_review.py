"""The read-only link to a review."""

import html
import re

from tests.games import BLAME_MOVES


def share(trainer, course):
    return re.search(r'href="http://[^/]+(/r/\w+)"', trainer.submit(f"{course['page']}/share", shared="1").text)[1]


def test_the_class_can_follow_every_link_and_none_leaves_this_review(app, trainer, new_course):
    course, other = new_course(played=[BLAME_MOVES]), new_course("Another class", played=[BLAME_MOVES])
    link, pupil = share(trainer, course), app.test_client()
    secrets = [course["id"], course["board"][3:], *(table["code"] for table in course["tables"]), "Another class"]
    found = set()
    for end in ("", f"/tables/{course['tables'][0]['id']}"):
        page = pupil.get(f"{link}{end}?with={other['id']}").text
        assert [secret for secret in (*secrets, 'method="post"') if secret in page] == []
        found |= {html.unescape(each) for each in re.findall(r'(?:href|src)="(/(?!static)[^"]*)"', page)}
    assert {each.split("?")[0] for each in found} >= {link, f"{link}/chance.svg", f"{link}/report.pdf"}
    assert {(each.startswith(link), pupil.get(each).status_code) for each in found} == {(True, 200)}
    assert pupil.get(f"{link}/tables/{other['tables'][0]['id']}").status_code == 404


def test_the_link_stays_with_its_class_until_it_is_withdrawn(app, api, trainer, new_course):
    course, pupil = new_course(), app.test_client()
    assert "/r/" not in trainer.get(f"{course['page']}/share").text
    link = share(trainer, course)
    api.post(f"/api/v1/courses/{course['id']}/next", json={"name": "Next"})
    assert (share(trainer, course), "Morning class" in pupil.get(link).text) == (link, True)
    trainer.submit(f"{course['page']}/share", shared="0")
    assert (pupil.get(link).status_code, share(trainer, course) == link) == (404, False)
