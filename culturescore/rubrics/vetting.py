"""Leaves out the checks that a faithful clip is too likely to fail. A wrong check is worse than none."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal

from scipy.special import expit

from culturescore.rubrics.signs import Signs
from culturescore.rubrics.stated import Entry
from culturescore.storage.locations import VETTER, data_folder

FORMAT = 1
BIAS = "bias"
Source = Literal["words", "name", "custom"]  # of a check: the prompt's own words, a name among them, or its custom
Weights = Mapping[str, float]  # by sign

# The most risk that a check may have. `python -m training.vet` shows what these keep and catch.
MOST_RISK: dict[Source, float] = {"words": 0.02, "name": 0.05, "custom": 0.06}
FOR_THE_MAIN = 3  # times as much is allowed to a scene's surest deed and cultural check, and its first people and place


def source_of(entry: Entry) -> Source:
    return "name" if entry.said else "words" if entry.phrase else "custom"


def risk_of(signs: Signs, weights: Weights) -> float:
    """The chance that a check is wrong or garbled. Rounded, so that machines' last digits do not decide."""
    log_odds = weights[BIAS] + math.fsum(weights.get(sign, 0) * value for sign, value in signs.items())
    return round(float(expit(log_odds)), 3)


def risk_as_shipped(entry: Entry, signs: Signs) -> float:
    return risk_of(signs, _shipped()[source_of(entry)])


def vetted(entries: list[Entry], risks: Sequence[float]) -> tuple[list[Entry], list[Entry]]:
    """Those that are sure enough to ask, and the rest."""
    loads = [risk / MOST_RISK[source_of(entry)] for entry, risk in zip(entries, risks, strict=True)]
    kept = {place for place, load in enumerate(loads) if load <= 1}
    kept |= {place for place in _main(entries, loads) if loads[place] <= FOR_THE_MAIN}
    return (
        [entry for place, entry in enumerate(entries) if place in kept],
        [entry for place, entry in enumerate(entries) if place not in kept],
    )


def _main(entries: list[Entry], loads: Sequence[float]) -> Iterator[int]:
    """The places of those without which the rubric would miss its scene."""
    wanted = [(place, entry) for place, entry in enumerate(entries) if not entry.check.avoid]
    surest_first = sorted(wanted, key=lambda pair: loads[pair[0]])
    yield from [place for place, entry in surest_first if entry.check.cultural][:1]
    yield from [place for place, entry in surest_first if entry.phrase and entry.check.dimension == "behavior"][:1]
    for kind in ("who", "place"):
        yield from [place for place, entry in wanted if entry.phrase and entry.phrase.kind == kind][:1]


@cache
def _shipped() -> dict[Source, Weights]:
    return json.loads((data_folder() / VETTER).read_bytes())["weights"]
