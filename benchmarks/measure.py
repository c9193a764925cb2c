"""What every benchmark shares: a result beside its target, timing, and peak memory."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from time import perf_counter

from tests.support import ROOT


@dataclass(frozen=True)
class Result:
    measure: str
    figure: float
    unit: str
    target: float
    at_least: bool  # otherwise at most
    detail: str = ""  # the raw figures behind a ratio

    @property
    def met(self) -> bool:
        return self.figure >= self.target if self.at_least else self.figure <= self.target

    def __str__(self) -> str:
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}"
        figure = f"{self.figure:,.2f} {self.unit}"
        verdict = "met" if self.met else "MISSED"
        return f"{self.measure:<58}{figure:>16}  {target:<14}{verdict:<7}{self.detail}"


def faster(measure: str, ours: float, baseline: float, target: float) -> Result:
    detail = f"{ours * 1e3:,.4g} ms against {baseline * 1e3:,.0f} ms"
    return Result(measure, baseline / ours, "times", target, True, detail)


def share(measure: str, ours: Sequence[float], baseline: Sequence[float], target: float) -> Result:
    """Of two medians in milliseconds."""
    spread = f"{median(ours):,.1f} ms ({min(ours):,.0f} to {max(ours):,.0f})"
    detail = f"{spread} against {median(baseline):,.0f} ms"
    return Result(measure, median(ours) / median(baseline), "times", target, False, detail)


def seconds(run: Callable[[], object], repeats: int = 1) -> float:
    """The median time. A cold measure clears its caches inside `run`."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        run()
        times.append(perf_counter() - start)
    return median(times)


def peak_mib(code: str) -> float:
    """Peak resident memory of a fresh interpreter that runs `code`, NumPy and all (Linux)."""
    # ru_maxrss would not do: a child starts with its parent's.
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    command = [sys.executable, "-c", f"{code}\n{report}"]
    out = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    return int(out.split()[-1]) / 1024
