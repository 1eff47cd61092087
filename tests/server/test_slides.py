from tests import pdfs
from tests.games import BLAME_MOVES


def test_the_slides_speak_the_courses_language_on_the_page_and_as_a_pdf(api, trainer, new_course):
    course = new_course(played=[BLAME_MOVES], language="de", rules={"preset": "classic"})
    question = "Welche Spiele haben die Becher verändert?"
    assert question in trainer.get(f"{course['page']}/slides", headers={"Accept-Language": "fr"}).text
    assert question in " ".join(pdfs.texts(api.get(f"/api/v1/courses/{course['id']}/slides.pdf").data))


def test_before_the_first_game_the_slides_say_so_and_show_none_of_the_rooms_points(trainer, new_course):
    text = trainer.get(f"{new_course()['page']}/slides").text
    assert "No game has ended yet" in text
    assert "Which games changed the cups?" not in text
