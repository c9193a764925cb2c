"""Links of format v=1, one for each show and view, with their values. They must open for ever:
add to this list, and change nothing in it."""

from typing import NamedTuple


class Stored(NamedTuple):
    link: str
    value: float | None  # of the game as the link shows it
    on_page: str


B = "q=SSSUUUUUUUUGG&log=bet11-y1-y4-y2-y5-y6-y12-y3-y7-y8-offer40000"
GAME_3 = (
    "log=1000-500-0.1-10-250-offer2900-1-10000-75000-offer4000-5-15000-0.01-offer11500"
    "-5000-50000-20000-offer22000-50-100-100000-offer33000"
)
STORED = [
    Stored(f"/lucky13?v=1&{B}", 85_156.25, "Refuse: playing on is worth $85,156"),
    Stored(f"/lucky13?v=1&{B}&at=1", 68_665.41, "bet on 11: worth $68,665"),
    Stored(
        "/lucky13?v=1&q=SSSUUUUUUUUGG&utility=crra&risk=2"
        "&log=bet11-y1-y4-y2-y5-y6-y12-y3-y7-y8-offer40000",
        57_348.24,
        "playing on is worth $57,348",
    ),
    Stored("/lucky13?v=1&q=SUUUUUUUGGGGG&view=strategy", 37_210.18, "$37,210"),
    Stored("/lucky13?v=1&view=models&part=average", None, "gets 7.04 right on average"),
    Stored("/higher_lower?v=1&log=7-swap-K-lower-3-higher-J", 91.55, "Lower: 18.3% to win £500"),
    Stored("/higher_lower?v=1&view=strategy", 44.76, "best play wins 8.95%"),
    Stored("/go_big?v=1&log=4-6-1-4", 5_208.33, "Roll: $1,208 better"),
    Stored("/go_big?v=1&prize=56000&view=strategy", 11_657.63, "averages $11,658"),
    Stored(f"/deal?v=1&utility=crra&risk=2&{GAME_3}", 33_000, "Deal: £8,558 better"),
    Stored(f"/deal?v=1&{GAME_3}&view=strategy", 57_750.10, "deals for £57,751 now"),
    Stored("/deal?v=1&view=games&sort=won&results=yes", None, "£250,000"),
    Stored("/showdown?v=1&seat=2&log=70-stay", 0.3828, "Second has a 38.3% chance"),
    Stored("/showdown?v=1&view=strategy", 0.3082, "spin again on 65 or less"),
    Stored(
        "/jeopardy?v=1&scores=14800-11000-10400&seat=2&log=c0-nc",
        0.5769,
        "B: 57.7% to win, if they bet $0",
    ),
    Stored("/jeopardy?v=1&scores=10000-7000&view=strategy", 0.785, "A $4,001 and B $0"),
    Stored("/utilities?v=1&part=offer&utility3=crra&risk3=5", None, "$22,454"),
    Stored("/season?v=1&source=paper", None, "−$16,343"),
]

# With the parameters that the released pages added, each of which leaves the game as it is.
STORED_VIEWS = [
    f"/lucky13?v=1&{B}&panel=review&from=3&keys=number&versus=9&share=start",
    f"/lucky13?v=1&{B}&fix=2&insert=yes&rerate=4&was=q%3DSSS",
    "/lucky13?v=1&q=UUUG&log=bet11-y5-y6-y7-y8-y9-y10-y11-y12-n13&panel=ratings",
    "/higher_lower?v=1&jackpot=900&currency=eur&practice=5&log=7-swap&at=1&quiz=sg",
    "/go_big?v=1&prize=56000&log=4-1&slot=chart&real=v%3D1%26log%3D4-6-1",
]
