"""What a control does, as data for the browser's one reducer (static/game/actions.js).

An action names its target, so one that is drawn now and tapped later leaves later taps alone.
"""

from collections.abc import Mapping, Sequence

Step = Mapping[str, object]
Action = Step | Sequence[Step]  # several steps happen together, and one Undo takes them back
GAP = "…"  # in a field's action, where its value goes

UNDO: Step = {"do": "undo"}
KEEP_WHAT_IF: Step = {"do": "keep"}
REAL_GAME: Step = {"do": "real"}


def change(values: Mapping[str, str | None] | None = None, /, **more: str | None) -> Step:
    """Sets rules, or what the viewer looks at. None goes back to the default."""
    return {"do": "set", "to": {**(values or {}), **more}}


def item(name: str, items: Sequence[str], place: int, value: str, part: int | None = None) -> Step:
    """Sets one item of a list, from 0, or one of the parts that `_` joins in it."""
    target = {"place": place} if part is None else {"place": place, "part": part}
    return {"do": "item", "name": name, "of": list(items), **target, "value": value}


def member(name: str, item: str) -> Step:
    """Puts an item in a list or takes it out, as a tick box says."""
    return {"do": "member", "name": name, "item": item, "value": GAP}


def record(event: str) -> Step:
    return {"do": "record", "event": event}


def record_typed(prefix: str) -> Step:
    """An event that ends in a typed number. The link notes one that it takes the place of."""
    return {**record(prefix + GAP), "isTyped": True}


def splice(position: int, old: Sequence[str], new: Sequence[str] = ()) -> Step:
    """Replaces the events `old`, which stand in the log from this position on, counted from 1."""
    return {"do": "splice", "place": position, "old": list(old), "events": list(new)}


def rate(value: str, place: int | None = None) -> Step:
    """Sets an item of the show's tally: by default the one that is due."""
    return {"do": "rate", "value": value} | ({"place": place} if place else {})


def pick(key: str, event: str) -> Step:
    """The viewer's own choice at the decision with this key."""
    return {"do": "pick", "key": key, "event": event}


def see(at: int) -> Step:
    """Looks at the game after so many events."""
    return {"do": "see", "at": at}


def step(by: int) -> Step:
    return {"do": "step", "by": by}


def open_link(link: str) -> Step:
    """Leaves this game for another page or game of the site."""
    return {"do": "open", "link": link}


def fresh(rules: Mapping[str, str]) -> Step:
    """A new game, under this game's rules and these."""
    return {"do": "fresh", "to": dict(rules)}
