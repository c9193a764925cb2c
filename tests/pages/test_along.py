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


@pytest.mark.parametrize(
    ("picks", "is_partial"),
    [
        ("1&picks=1_4_roll-2_6_stop", False),
        ("1&picks=1_4_roll-2_6__", True),
        ("2&picks=2_6_stop", True),
    ],
)
def test_a_final_score_says_if_it_leaves_decisions_out(draw, picks, is_partial):
    text = draw(f"/go_big?log=4-6-stop&along={picks}").text
    assert "You gave up" in text and ("that you answered count" in text) == is_partial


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


@pytest.mark.parametrize(
    "log",
    ["4-6-1-2", "3-6-1-2", "4-6-2-1", "4-1-6-1-3", "6-1-2", "4-6-2"],
    ids=["as played", "first corrected", "last corrected", "one added", "one deleted", "retapped"],
)
def test_picks_outlive_a_correction_and_only_the_open_question_is_asked(draw, log):
    page = draw(f"/go_big?log={log}&along=1&picks=1_4_roll-2_6_stop-3_1_roll&panel=score")
    assert "What would you do?" in page.text and f'data-log="{log}"' in page.html
    assert len(re.findall("Stop (?:mistake|blunder)", page.text)) == 1


@pytest.mark.parametrize(
    ("offers", "is_asked"), [("offer500", False), ("offer50", True), ("offer5-yS-offer5", True)]
)
def test_a_pick_at_an_offer_outlives_a_mistyped_offer_before_it(draw, offers, is_asked):
    picks = "1__bet7-2_offer5_refuse-3_offer500_take"
    page = draw(f"/lucky13?q=SSS&log=bet7-{offers}&along=1&picks={picks}")
    assert ("What would you do?" in page.text) == is_asked


def test_a_bet_is_not_called_best_while_answers_are_still_being_rated(draw):
    assert "Bet on 8: not graded yet" in draw("/lucky13?q=SSS&along=1&picks=1__bet8").text
    assert "Bet on 8: blunder" in draw(f"/lucky13?q={'S' * 13}&along=1&picks=1__bet8").text


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        ("1_4__-2_6__", "I passed every question."),
        ("1_4_roll-2_6__", "I passed on some, and my other choices kept 100%"),
        ("1_4_roll-2_6_roll", "My choices kept 100%"),
    ],
)
def test_a_shared_result_owns_up_to_its_passes(draw, picks, words):
    page = draw(f"/go_big?log=4-6-stop&along=1&picks={picks}&share=along")
    assert words in page.text and ("kept" in page.text) == ("kept" in words)
