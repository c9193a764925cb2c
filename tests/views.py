"""A link to every view, part and panel."""

from gameshow_core.lucky13.examples import CONTESTANT_B
from tests.stored import GAME_3, B

LIVE = {
    "lucky13": (B, "why review bets ratings rules attitude"),
    "higher_lower": ("log=7-swap-K-lower-3-higher-J", "why review rules"),
    "go_big": ("log=4-6-1-4", "why review break-even rules"),
    "deal": (GAME_3, "why review rules"),
    "showdown": ("log=70-stay-70&seat=3", "why review rules"),
    "jeopardy": ("scores=10000-7000&log=nb-b500", "why review rules"),
}
PARTS = {
    f"/deal?view=strategy&{GAME_3}": "offers payouts banker",
    "/lucky13?view=models": "simulation average priors modes off",
    "/higher_lower?view=strategy": "swap calls simulation wait quizmaster",
    "/go_big?view=strategy": "stop payouts tables paths simulation design",
    "/showdown?view=strategy": "spin seats bonus",
    "/jeopardy?view=strategy&scores=10000-7000": "wagers ways moves mix",
    "/learn?show=showdown": "how cribs",
    "/learn?show=jeopardy": "how cribs",
    "/utilities?v=1": "curves table game charts disagree people bets offer stopping own class",
    "/learn?show=lucky13": "how cribs paper",
    "/learn?show=higher_lower": "how cribs",
    "/learn?show=go_big": "how cribs",
    "/learn?show=deal": "how cribs",
    "/lucky13?view=strategy": "offers ranges tables",
    "/utilities?show=go_big": "game table",
}
VIEWS = [
    "/?v=1",
    "/lucky13?v=1",
    "/lucky13?q=S-90-U&log=bet7-y2",
    CONTESTANT_B.link,
    f"/lucky13?{B}&share=here",
    "/lucky13?view=strategy&q=SSU",
    "/higher_lower?practice=1&log=7",
    "/go_big?log=4-6-stop&along=1&picks=1_4_stop",
    "/go_big?log=4-stop&along=1&picks=1_4_roll&panel=score",
    "/deal?view=games",
    "/jeopardy?v=1",
    "/jeopardy?along=1",
    f"/deal?{GAME_3}&utility=loss&panel=attitude",
    "/learn?show=go_big&part=drills&drill=1",
    "/learn?show=lucky13&part=drills&drill=1",
    "/learn?show=lucky13&part=practice",
    f"/learn?show=lucky13&part=practice&questions=1&answers={'TU-' * 12}FS&bet=7&revealed=13",
    "/season?source=paper",
    "/season?source=simulated",
    "/season?source=file",
    *(f"/{show}?{game}&panel={p}" for show, (game, panels) in LIVE.items() for p in panels.split()),
    *(f"{page}&part={part}" for page, parts in PARTS.items() for part in parts.split()),
]
