import json
from dataclasses import asdict
from urllib.parse import quote

import pytest
from hypothesis import given, settings

from gameshow_core import BadInput, limits, review
from gameshow_core.text.query import Query
from tests.mangled import mangled_links

CLEAN = "/lucky13?v=1&q=SSSUUUUUUUUGG&log=bet11-yS-offer40000"


@pytest.mark.parametrize(
    "link",
    [
        "lucky13?q=sssuuuuuuuugg&log=BET11-YS-Offer40000",
        f"https://example.org:8501/shows{CLEAN}&utm_source=chat&fbclid=a-b.c",
        f"(https://example.org{CLEAN}).",
        f"{CLEAN}...)]",
        f"{CLEAN}%29.",
        f"  {CLEAN}#top\n",
        "/LUCKY13/?V=1&Q=S-S-S-U-U-U-U-U-U-U-U-G-G&LOG=bet11-yS-offer40000.00",
        f"{CLEAN}&unsure=75.0&utility=money&risk=99&view=live&at=3&bonus=",
    ],
)
def test_a_link_as_people_pass_it_on_is_the_same_game(link):
    assert review(link) == review(CLEAN)
    assert review(link).link == CLEAN


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("/lucky13?v=2", "v=2 is a newer link format"),
        ("/lucky13?v=one", "v must be 1"),
        ("/chase?v=1", "show must be one of .* not 'chase'"),
        ("/lucky13?q=" + "S" * 14, "14th rating"),
        ("/lucky13?q=S-120", "Rating 2 in q is '120'"),
        ("/lucky13?q=S-nan", "Rating 2 in q is 'nan'"),
        ("/lucky13?q=S--5", "negative percent"),
        ("/lucky13?unsure=nan", "unsure must be a number from 0 to 100, not 'nan'"),
        ("/lucky13?bonus=inf", "bonus must be"),
        ("/lucky13?prizes=1-2-3", "prizes must be 5 numbers"),
        ("/lucky13?prizes=1-2--3-4-5", "none negative"),
        ("/go_big?view=models", "view must be one of live, strategy"),
        ("/lucky13?at=-1", "at must be"),
        ("/lucky13?log=bet7-y4-n4", "Event 3, 'n4': question 4 is revealed twice"),
        ("/lucky13?log=bet7-offer-500", "Event 2, 'offer'.*never negative"),
        ("/lucky13?log=bet7-offernan", "Event 2, 'offernan'"),
        ("/lucky13?log=bet7-banana", "Event 2, 'banana': unknown event"),
        ("/lucky13?log=bet7-bet8", "Event 2, 'bet8': a second bet"),
        ("/lucky13?log=bet14", "Lucky Numbers run from 1 to 13"),
        ("/lucky13?log=y1", "the bet comes first"),
        ("/lucky13?log=bet7-take", "no offer to take"),
        ("/lucky13?log=bet7-yS", "no Sure answer is still hidden"),
        ("/lucky13?log=bet7-offer1-take-offer2", "after the game is over"),
        ("/lucky13?log=bet7" + "-offer1" * limits.EVENTS, f"limit of {limits.EVENTS}"),
        ("/lucky13?x=" + "y" * limits.LINK_LENGTH, "longer than the limit"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(BadInput, match=cause):
        review(link)


@settings(max_examples=12 * settings().max_examples)
@given(mangled_links())
def test_a_mangled_link_gives_a_result_or_a_one_line_message(link):
    try:
        found = review(link)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1 and 10 < len(str(error)) < 300
    else:
        json.dumps(asdict(found), allow_nan=False)
        assert review(found.link) == found


GAME = "/go_big?currency=gbp&v=1&prize=500&log=4-6-1-4-stop"


@pytest.mark.parametrize(
    "link",
    [
        *(GAME.replace("&", join) for join in ("&amp;", "&amp;amp;", "&AMP;", "&#38;", "?")),
        *(GAME.replace("&", join) for join in ("&amp%3B", "%26amp%3B", "%26")),
        "/go_big?v=1&prize=500¤cy=gbp&log=4-6-1-4-stop",
        "/go_big?v=1&prize=500&log=4-6-1-4-stop%C2%A4cy=gbp",
        GAME.replace("?", "??"),
        f"{GAME}?utm_source=mail",
        f"{GAME}&prize=500.0&ref=https://example.org/?log=1&was=log%3D2%26prize%3D7",
        "/go_big?" + quote(GAME.partition("?")[2], safe=""),
        quote(f"https://example.org{GAME}", safe=""),
        "https://example.net/out?u=" + quote(f"https://example.org{GAME}", safe="") + "&h=1",
    ],
)
def test_what_mail_and_redirects_do_to_a_link_is_undone(link):
    assert review(link).link == GAME


def test_streamlits_pairs_are_mended_as_a_link_is():
    assert Query([("v", "1¤cy=eur"), ("amp;LOG", "4).")]) == Query("v=1&currency=eur&log=4")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        *((GAME[:cut] + "…", "cut short") for cut in (8, 19, 23, 27, 34, 40, 42)),
        *((GAME[:cut] + "...", "cut short") for cut in (8, 27, 39, 41)),
        (f"{GAME}&log=4-6", "gives log twice"),
        (f"{GAME}https://example.org{GAME}", "gives log twice"),
        ("https://example.net/out?u=" + GAME.replace("?", "%3F"), "show must be one of"),
        ("/wheel?ref=/go_big", "show must be one of"),
        (f"https://example.net/out?u=https://example.org{GAME}", "show must be one of"),
    ],
)
def test_a_link_that_may_be_another_game_is_refused(link, cause):
    with pytest.raises(BadInput, match=cause):
        review(link)


def test_full_stops_after_a_whole_value_are_ignored_with_a_warning():
    assert "cut short" in Query("log=4-6...").doubt
    assert not Query("log=4-6.").doubt
