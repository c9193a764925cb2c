"""What the keys do while a viewer who plays along is being asked."""

import re

import pytest

from pages.widgets.actions import pick, record, splice, step

PASSED = pick("1_4", "_")


def test_recording_what_came_next_passes_the_question(draw):
    page = draw("/go_big?log=4&along=1")
    assert page.action("6") == [PASSED, {**record("6"), "once": False}]
    assert page.action("Stop") == pick("1_4", "stop")


def test_a_call_on_the_first_card_is_the_viewers_own_and_keeps_it(draw):
    page = draw("/higher_lower?log=6&along=1")
    assert page.action("▲ Higher") == [pick("1_6", "keep"), pick("2_keep", "higher")]


def test_events_that_wait_behind_a_question_are_counted_only_for_whoever_taps(draw):
    assert "2 later events recorded" in draw("/go_big?log=4-6-1&along=1").text
    assert "later event" not in draw("/go_big?log=4-6-1&along=1&at=1").text


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("log=4&picks=1_4_stop", "the contestant has yet to choose."),
        ("log=4-6&picks=1_4_stop-2_6_stop", "the contestant, nothing so far."),
        ("log=4-roll&picks=1_4_stop", "the contestant, nothing."),
    ],
)
def test_a_contestant_is_not_scored_before_choosing(draw, game, words):
    assert words in draw(f"/go_big?along=1&{game}").text


def test_a_replaced_offer_can_be_put_back_while_playing_along(draw):
    page = draw("/lucky13?q=SSS&log=bet7-offer500&typed-before=offer5&along=1&picks=1__bet7")
    assert page.action("Both were made") == splice(
        2, ["offer500"], ["offer5", "refuse", "offer500"]
    )


@pytest.mark.parametrize("place", ["", "&at=2&seen=3"])
def test_keys_correct_an_event_while_a_question_waits(draw, place):
    page = draw(f"/go_big?log=4-6-1&along=1&picks=1_4_roll&fix=2{place}")
    keys = re.findall(r'<button[^>]*data-event="(?:3|stop)"[^>]*>', page.screen)
    assert len(keys) == 2 and "data-action" not in "".join(keys)


def test_a_question_is_shared_without_its_answer(draw):
    page = draw("/go_big?log=4-6&along=1&picks=1_4_stop&share=here")
    (link,) = (data["link"] for data in page.components if "link" in data)
    assert link.endswith("log=4-6&along=2")


def test_a_shared_game_leads_on_from_a_taken_offer_to_what_would_have_happened(draw):
    game = "/lucky13?q=SSS&log=bet7-offer5-take-yS&along=1&picks=1__bet7-2_offer5_take"
    taken = draw(f"{game}&at=3")
    assert taken.action("Next") == step(1) and "dotted line" not in taken.text
    assert "dotted line" in draw(game).text


def test_ratings_can_be_counted_and_corrected_while_playing_along(draw):
    game = "/lucky13?q=SSSUUUUUUUUGG&along=1"
    counts = draw(f"{game}&panel=ratings")
    assert "Use these counts" in counts.text and 'value="10"' not in counts.html
    assert "Question 5: how sure" in draw(f"{game}&log=bet11&picks=1__bet10&rerate=5").text
