"""Sorts clauses into those that describe the scene and those that do not. Each is read alone, so that adding one
to a prompt cannot change how the others are read."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from culturescore.prompts import meaning
from culturescore.prompts.labels import SORTS, Sort, Sorted
from culturescore.prompts.tagger import FOR_ENGLISH, LONGEST_RUN
from culturescore.storage.locations import SORTER, data_folder

# A clause is left out only when it is this unlikely to be of the scene: the tagger reads the rest, and drops more.
LEAST_SCENE = 0.15
LEAST_IN_ANOTHER_LANGUAGE = 0.3
LEAST_UNWANTED = 0.5  # for a thing to avoid: most are talk of quality, and the tagger sees no sentence around them


def features(clauses: Sequence[str], is_english: bool) -> np.ndarray:
    """A row for each clause, from the encoder that its language needs in any case."""
    clauses = [clause.lower() for clause in clauses]
    if not is_english:
        return meaning.vectors(clauses)
    texts = [FOR_ENGLISH.words_of(clause)[:LONGEST_RUN] for clause in clauses]
    return np.stack([words.mean(0) for words in FOR_ENGLISH.features(texts)])


def sorts_of(clauses: Sequence[str], is_english: bool, are_wanted: bool = True) -> list[Sorted]:
    """What each clause is about.

    Example:
        >>> [one.sort for one in sorts_of(["a monk rings a bell", "the camera pulls back", "distant drums"], True)]
        ['scene', 'filming', 'sound']
    """
    if not clauses:
        return []
    least = (LEAST_SCENE if is_english else LEAST_IN_ANOTHER_LANGUAGE) if are_wanted else LEAST_UNWANTED
    rows = chances(features(clauses, is_english), _shipped(), name_of(is_english))
    return [Sorted(choose(row, least), float(row[0])) for row in rows]


def name_of(is_english: bool) -> str:
    return "english" if is_english else "other"


def chances(rows: np.ndarray, weights: dict[str, np.ndarray], name: str) -> np.ndarray:
    """Clauses by SORTS. Rounded, so that machines' last digits do not choose."""
    hidden = np.maximum(0, rows @ weights[f"{name}.0.weight"].T + weights[f"{name}.0.bias"])
    odds = np.exp(hidden @ weights[f"{name}.1.weight"].T + weights[f"{name}.1.bias"], dtype=np.float64)
    return (odds / odds.sum(1, keepdims=True)).round(2)


def choose(row: np.ndarray, least: float = LEAST_SCENE) -> Sort:
    return "scene" if row[0] >= least else SORTS[1 + int(row[1:].argmax())]


@cache
def _shipped() -> dict[str, np.ndarray]:
    return {name: array.astype(np.float32) for name, array in load_file(data_folder() / SORTER).items()}
