"""Runs every benchmark, or those named, and prints each figure beside its target."""

import sys
from importlib import import_module

NAMES = (
    "lucky13",
    "higher_lower",
    "go_big",
    "deal",
    "rivals",
    "season",
    "people",
    "own_show",
    "cribs",
    "caches",
    "browser",
    "embed",
    "crowd",
    "rooms",
    "waiting",
    "memory",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {unknown.pop()}. There are: {', '.join(NAMES)}.")
missed = 0
for name in sys.argv[1:] or NAMES:
    for result in import_module(f"benchmarks.{name}").run():
        print(result, flush=True)
        missed += not result.met
sys.exit(bool(missed))
