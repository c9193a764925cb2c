"""Links as truncation, typos and mischief leave them."""

from urllib.parse import quote

from hypothesis import strategies as st

from tests.stored import STORED

MARKUP = "<img src=x onerror=alert(1)>**b**$x$"
NAMES = [
    "v",
    "q",
    "unsure",
    "prizes",
    "bonus",
    "log",
    "view",
    "at",
    "utility",
    "target",
    "risk",
    "wealth",
    "tolerance",
    "amounts",
    "worths",
    "calls",
    "jackpot",
    "aces",
    "pairs",
    "swap",
    "ranks",
    "suits",
    "prize",
    "keep",
    "sides",
    "board",
    "currency",
    "practice",
    "panel",
    "part",
    "fix",
    "rerate",
    "insert",
    "was",
    "first",
    "ranked",
    "real",
    "share",
    "from",
    "versus",
    "keys",
    "slot",
    "mix",
    "colour",
    "range_first",
    "runs",
    "seed",
    "expert",
    "specialities",
    "weights",
    "mine",
    "priors",
    "goal",
    "weeks",
    "top_up",
    "threshold",
    "compare",
    "utility1",
    "utility3",
    "risk3",
    "follow",
    "judge",
    "offer",
    "savings",
    "source",
    "show",
    "quiz",
    "seen",
    "on",
    "ask",
    "along",
    "picks",
    "sealed",
    "title",
]
JUNK = [
    *("", "0", "1", "2", "-1", "0.5", "13", "100", "1000000000", "1e9", "9" * 400, "nan", "inf"),
    *("yes", "no", "win", "cara", "custom", "target", "go_big", "h", "0-0-0-0-0", "13-0-0", "--"),
    *("٣", "²", "\x00", "a\nb", "%", "🎲", MARKUP),
]


@st.composite
def mangled_links(draw, links=tuple(stored.link for stored in STORED), names=NAMES):
    link = draw(st.sampled_from(links))
    for _ in range(draw(st.integers(1, 3))):
        junk = quote(draw(st.sampled_from(JUNK) | st.text(max_size=4)))
        place = draw(st.integers(link.index("?") + 1, len(link)))
        link = draw(
            st.sampled_from(
                [
                    *[f"{link}&{draw(st.sampled_from(names))}={junk}"] * 3,
                    link[:place],
                    link[:place] + junk + link[place:],
                    link[:place] + link[place + 1 :],
                ]
            )
        )
    return link
