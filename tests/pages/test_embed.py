"""An embed is the link's own screen, and oEmbed leads a blog to it."""

import re
from html import unescape
from urllib.parse import quote

import pytest

from tests.pages.served import Site
from tests.pages.test_screen import MODES, first_screen, sealed

SITE = Site()


def embedded(link, **asked):
    """As a blog finds it: the answer, and its frame's address."""
    found = re.search(r'type="application/json\+oembed" href="([^"]*)"', SITE.get(link).text)[1]
    answer = SITE.get(unescape(found) + "".join(f"&{x}={y}" for x, y in asked.items())).json()
    return answer, unescape(re.search('src="([^"]*)"', answer["html"])[1])


@pytest.mark.parametrize("link", MODES[:-1])
def test_an_embed_shows_the_links_own_screen_with_no_streamlit(link):
    own = SITE.whole_screen(link)["body"]["html"]
    html = SITE.get(embedded(link)[1]).text
    assert first_screen(html) == first_screen(own)
    assert 'data-alone="embed"' in html and not re.search("theirs.js|rel=.manifest", html)


def test_nothing_in_an_embed_tells_one_sealed_game_from_another():
    def seen(log):
        answer, address = embedded(sealed(log))
        return re.sub(r'sealed(=|":")[\w-]+', "", str(answer) + SITE.get(address).text)

    one, other = (re.sub(r"practice&quot;: &quot;\d+", "", seen(x)) for x in ("4-6-stop", "1-1-2"))
    assert one == other


def test_oembed_keeps_to_the_size_asked_for_and_a_title_stays_text():
    title = '"><script>x</script>!'
    answer, address = embedded(f"/go_big?log=4&view=strategy&title={quote(title)}", maxwidth=320)
    assert (answer["version"], answer["type"], answer["width"]) == ("1.0", "rich", 320)
    assert answer["title"].startswith(title) and "<script" not in answer["html"]
    html = SITE.get(address).text
    assert 'data-log="4"' in html and "<script>x" not in html


@pytest.mark.parametrize(("asked", "status"), [("url=/learn", 404), ("url=/deal&format=xml", 501)])
def test_oembed_refuses_as_its_specification_says(asked, status):
    assert SITE.get(f"/api/oembed?{asked}").status_code == status


def test_an_embed_of_another_view_says_so():
    assert "Only a game’s live view" in SITE.get("/go_big?as-embed=auto&view=strategy").text
