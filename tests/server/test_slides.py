from tests import pdfs
from tests.games import BLAME_MOVES

TWO_POINTS = {"stones": 6, "takes": [1, 5]}  # no move matters, so nothing is simulated


def test_the_slides_speak_the_courses_language_on_the_page_and_as_a_pdf(api, trainer, new_course):
    course = new_course(played=["6:5 won"], language="de", rules=TWO_POINTS)
    question = "Hätte irgendein Zug das Ergebnis ändern können?"
    assert question in trainer.get(f"{course['page']}/slides", headers={"Accept-Language": "fr"}).text
    assert question in " ".join(pdfs.texts(api.get(f"/api/v1/courses/{course['id']}/slides.pdf").data))


def test_before_the_first_game_the_slides_say_so_and_show_none_of_the_rooms_points(trainer, new_course):
    text = trainer.get(f"{new_course()['page']}/slides").text
    assert "No game has ended yet" in text
    assert "Which games changed the cups?" not in text


def test_the_cover_offers_the_languages_and_a_short_path_only_if_it_is_shorter(trainer, new_course):
    text = trainer.get(f"{new_course(played=['6:5 won'], rules=TWO_POINTS)['page']}/slides").text
    assert "slides?language=de" in text
    assert "Full path" in text
    assert "Short path" not in text


def test_a_course_without_a_finished_game_can_be_laid_over_another(trainer, new_course):
    page, other = new_course(played=[BLAME_MOVES])["page"], new_course(played=["10:2"])
    assert trainer.get(f"{page}/review/chance.svg?with={other['id']}").status_code == 200
