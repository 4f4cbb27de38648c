"""Weighs one country's customs against a text: by their names, and by their meaning."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from culturescore.prompts.dates import dates_in
from culturescore.prompts.english import FUNCTION_WORDS, Names, mentions, sentences, stems
from culturescore.prompts.language import ENGLISH, language_of
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.meaning import stored_vectors, vectors
from culturescore.rubrics.calling import Key, keys_in, keys_of
from culturescore.rubrics.inflections import uninflected
from culturescore.rubrics.library import Country
from culturescore.rubrics.schema import Custom

# A custom's log-odds are a weighted sum of its evidence. `python -m training.fit` gives the weights.
WEIGHTS = np.array([5.9, 7.5, 2.1, 5.6, 8.4, 2.9, 1.2, -1.3])  # in the order of Finder.evidence
NONE_BIAS, NONE_WEIGHT = 8.8, 4.2  # the log-odds of no custom rise with the nearest scene that calls for none
SURE_ALONE, SURE_OF_TWO = 0.62, 0.84  # two moments of one occasion split its chances
CERTAIN = 0.85
UNCOMPARED = 0.27  # stands for the shared words that another language hides
FULL_RARITY = 12.0  # of the shared words together: about four that no other custom has
FULL_CALL = 8.0  # the same, of the words under `when`: about two
FEWEST_WORDS = 4  # so that one word is not the whole of a short prompt
MAX_NAMED = 2
PURPOSE = re.compile(r"\bfor(\s+\S+){1,3}")


class Match(NamedTuple):
    custom: Custom
    chance: float

    @property
    def certain(self) -> bool:
        """Enough so to stand against signs that the prompt is about something else."""
        return self.chance >= CERTAIN


class Finder:
    """For one country."""

    def __init__(
        self, country: Country, no_custom: Sequence[str], moments: Mapping[str, Sequence[str]], lexicon: Lexicon
    ) -> None:
        customs = country.customs.values()
        self._names = Names((uninflected(name), custom) for custom in customs for name in custom.names)
        self.cued = [custom for custom in customs if custom.cues]
        self._no_custom, self._moments = no_custom, moments
        self._lexicon = lexicon
        self.evidence = lru_cache(maxsize=4)(self._evidence)  # a prompt's custom is weighed again for its checks

    def named(self, text: str) -> list[Custom]:
        """A dish that is made "for Christmas" is made in a kitchen, which need show nothing of Christmas."""
        without_purposes, everywhere = (
            [custom for custom in self._named_in(part) if not ruling_out(custom, text)]
            for part in (PURPOSE.sub("", text), text)
        )
        found = without_purposes if any(custom.topic == "food" for custom in without_purposes) else everywhere
        return [custom for custom in found if not _gives_way(custom, found)][:MAX_NAMED]

    def _named_in(self, text: str) -> list[Custom]:
        """Once each, however often it is named."""
        return list({custom.id: custom for _, custom in self._names.find(uninflected(text))}.values())

    def log_odds(self, text: str, words: str) -> np.ndarray:
        """Of each cued custom, and last of none. `words` are the text's, with their English if it has any."""
        evidence, plainness = self.evidence(text, words)
        return np.array([*evidence @ WEIGHTS, NONE_BIAS + NONE_WEIGHT * plainness])

    def likeliest(self, log_odds: np.ndarray) -> Match | None:
        """If it is likely enough against the others and against none."""
        chances = softmax(log_odds)[:-1]
        best = self.cued[chances.argmax()]
        greeting = chances[[custom.topic in ("greetings", "etiquette") for custom in self.cued]].sum().round(3)
        is_a_greeting = best.topic == "greetings" and greeting >= SURE_ALONE  # a country's greetings overlap
        return Match(best, float(chances.max().round(3))) if is_sure(chances) or is_a_greeting else None

    def sure_topic(self, log_odds: np.ndarray) -> str | None:
        """That of the likeliest custom, if its customs together are likely enough."""
        chances = softmax(log_odds)[:-1]
        topic = self.cued[chances.argmax()].topic
        return topic if chances[[one.topic == topic for one in self.cued]].sum().round(3) >= SURE_ALONE else None

    def _evidence(self, prompt: str, words: str) -> tuple[np.ndarray, float]:
        """A row for each cued custom, and the cosine with the nearest scene that calls for none.

        A row holds the cosines with the nearest cue, the cues' centre and `about`; the words shared with those, and
        with its checks alone; whether both name the same date, and the same place; and whether none of the words under
        its `when` is there.
        """
        bare = self._lexicon.without_places(prompt) or prompt  # else a city would call for every custom that names it
        own = vectors([bare, *(parts if len(parts := sentences(bare)) > 1 else ())]).T
        cosines = [[(part @ own).max() for part in parts] for parts in self._meanings]
        met = [calls & keys_in(words) for calls in self._calls]
        shared = self._shared(bare) if language_of(bare) == ENGLISH else self._shared_in_another_language(met)
        days, places = dates_in(prompt), self._lexicon.places_in(prompt)
        same = [(bool(days & dates), bool(places & sites)) for dates, sites in self._dates_and_places]
        lacking = [bool(calls) and not found for calls, found in zip(self._calls, met, strict=True)]
        return np.column_stack([cosines, shared, same, lacking]), float((self._plain_meanings @ own).max())

    def _shared_in_another_language(self, met: list[set[Key]]) -> list[tuple[float, float]]:
        """Only the words under `when` can be compared, in the prompt's own language or through the glossary."""
        spread = Counter(key for found in met for key in found)
        telling = (min(1, math.fsum(self._rarity(spread[key]) for key in found) / FULL_CALL) for found in met)
        return [(UNCOMPARED + (1 - UNCOMPARED) * share, 0) for share in telling]

    def _rarity(self, customs: int) -> float:
        """A word counts for more, the fewer customs have it."""
        return math.log((len(self.cued) + 1) / (customs + 0.5))

    def _shared(self, prompt: str) -> list[tuple[float, float]]:
        words = self._words(prompt)
        rarity = {word: self._rarity(self._spread[word]) / FULL_RARITY for word in words}
        return [
            (min(1, math.fsum(rarity[word] for word in own & words)), len(seen & words) / max(FEWEST_WORDS, len(words)))
            for own, seen in zip(self._vocabularies, self._check_words, strict=True)
        ]

    @cached_property
    def _calls(self) -> list[set[Key]]:
        return [keys_of(custom.when, self._moments) for custom in self.cued]

    @cached_property
    def _meanings(self) -> list[tuple[np.ndarray, ...]]:
        texts = [texts_of(custom) for custom in self.cued]
        rows = np.split(stored_vectors([text for own in texts for text in own]), np.cumsum([*map(len, texts)])[:-1])
        return [(own[1:], own[1:].sum(0) / np.linalg.norm(own[1:].sum(0)), own[0]) for own in rows]

    @cached_property
    def _plain_meanings(self) -> np.ndarray:
        return stored_vectors(self._no_custom)

    @cached_property
    def _vocabularies(self) -> list[set[str]]:
        return [self._words(" ".join(texts_of(custom))) for custom in self.cued]

    @cached_property
    def _check_words(self) -> list[set[str]]:
        expected = [" ".join(text for *_, check in custom.checks() for text in check.expect) for custom in self.cued]
        return [self._words(text) - own for text, own in zip(expected, self._vocabularies, strict=True)]

    @cached_property
    def _dates_and_places(self) -> list[tuple[set[tuple[str, int]], set[tuple[str, ...]]]]:
        texts = [". ".join(texts_of(custom)) for custom in self.cued]
        return [(dates_in(text), self._lexicon.places_in(text)) for text in texts]

    @cached_property
    def _spread(self) -> Counter[str]:
        return Counter(word for own in self._vocabularies for word in own)

    def _words(self, text: str) -> set[str]:
        return {stem for stem in stems(text) if stem not in FUNCTION_WORDS and not self._lexicon.is_person(stem)}


def is_sure(chances: np.ndarray) -> bool:
    """Rounded, so that machines' last digits do not decide."""
    best_two = np.sort(chances)[-2:].round(3)
    return bool(best_two[-1] >= SURE_ALONE or best_two.sum() >= SURE_OF_TWO)


def _gives_way(custom: Custom, named: list[Custom]) -> bool:
    """Its `unless` has a name of another of these, and so holds for that one in every script."""
    others = {stems(name) for one in named if one is not custom for name in one.names}
    return any(stems(word) in others for word in custom.unless)


def ruling_out(custom: Custom, text: str) -> list[str]:
    """The words of its `unless` that the text has."""
    plain = uninflected(text)
    return [word for word in custom.unless if mentions(plain, [uninflected(word)])]


def texts_of(custom: Custom) -> list[str]:
    """What it is about, then its cues."""
    return [custom.about or custom.cues[0], *custom.cues, *filter(None, [custom.scene.text])]
