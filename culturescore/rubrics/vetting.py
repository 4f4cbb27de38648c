"""Leaves out the checks that a faithful clip is too likely to fail. A wrong check is worse than none."""

import json
import math
from collections.abc import Mapping, Sequence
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
MOST_RISK: dict[Source, float] = {"words": 0.02, "name": 0.05, "custom": 0.07}
FOR_THE_LAST = 2.5  # times as much is allowed to a rubric's only deed, and to its only cultural check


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
    for is_needed in (_is_a_deed, _is_cultural):
        needed = (place for place, entry in enumerate(entries) if is_needed(entry) and loads[place] <= FOR_THE_LAST)
        kept.update(sorted(needed, key=loads.__getitem__)[:1])
    return (
        [entry for place, entry in enumerate(entries) if place in kept],
        [entry for place, entry in enumerate(entries) if place not in kept],
    )


def _is_a_deed(entry: Entry) -> bool:
    return entry.check.dimension == "behavior" and entry.phrase is not None and not entry.check.avoid


def _is_cultural(entry: Entry) -> bool:
    return entry.check.cultural and not entry.check.avoid


@cache
def _shipped() -> dict[Source, Weights]:
    return json.loads((data_folder() / VETTER).read_bytes())["weights"]
