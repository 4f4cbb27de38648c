"""Whether a text has the words that a custom or a check lists under `when`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from culturescore.prompts.dates import dates_in
from culturescore.prompts.english import stems
from culturescore.rubrics.inflections import uninflected

LONGEST = 8  # words, or characters of a script without spaces
Key = tuple[object, ...]


def keys_of(when: Iterable[str], moments: Mapping[str, Sequence[str]]) -> set[Key]:
    """The name of a list in `moments` stands for all its words.

    Example:
        >>> bool(keys_of(["eating", "May 1"], {"eating": ["lunch"]}) & keys_in("On the first of May"))
        True
    """
    words = (word for one in when for word in moments.get(one, [one]))
    return {key for word in words for key in dates_in(word) or [stems(uninflected(word))]}


def has_words_of(when: Iterable[str], text: str, moments: Mapping[str, Sequence[str]]) -> bool:
    return not keys_of(when, moments).isdisjoint(keys_in(text))


@lru_cache(maxsize=16)
def keys_in(text: str) -> frozenset[Key]:
    """Its dates, and every short run of its stems."""
    words = stems(uninflected(text))
    runs = (words[start : start + length] for start in range(len(words)) for length in range(1, LONGEST + 1))
    return frozenset({*runs, *dates_in(text)})
