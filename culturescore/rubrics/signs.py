"""The signs by which the vetter tells whether a faithful clip would pass a check. Each is a number near 0 to 1."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from scipy.special import softmax

from culturescore.prompts.context import NEGATING
from culturescore.prompts.english import FUNCTION_WORDS, could_head_a_phrase, lemmas, stems, tokens, verb_base
from culturescore.prompts.labels import ACTIONS
from culturescore.prompts.language import ENGLISH
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.meaning import stored_vectors, vectors
from culturescore.prompts.phrase import Phrase
from culturescore.prompts.pieces import is_joining, length_in_words, pieces_of
from culturescore.prompts.request import Weighed
from culturescore.prompts.vocabulary import is_everyday_word
from culturescore.records import WHOLE
from culturescore.rubrics.calling import has_words_of
from culturescore.rubrics.customs import Finder
from culturescore.rubrics.library import Library
from culturescore.rubrics.naming import is_in_a_name
from culturescore.rubrics.reading import Reading
from culturescore.rubrics.schema import Custom
from culturescore.rubrics.stated import Entry

Signs = dict[str, float]
EVIDENCE = "cue", "cues", "about", "shared words", "words of checks", "same date", "same place", "lacks its words"
GROUPS = {"deed": (*ACTIONS, "event"), "place": ("place",), "thing": ("thing", "clothes")}

TOGETHER = (  # these tell more as a pair
    ("is indoors", "is of the open air"),
    ("is a close-up", "aspect setting"),
    ("is a close-up", "aspect dress"),
    ("has a period", "aspect dress"),
    ("is before or after", "dimension behavior"),
    ("is before or after", "words unsaid"),
    ("has something off screen", "dimension behavior"),
    ("deeds", "dimension behavior"),
    ("deeds", "words unsaid"),
    ("is from abroad", "is no tagged name"),
    ("is from abroad", "is in another language"),
    ("is from abroad", "is an everyday word"),
    ("is in another language", "doubt of its clause"),
    ("is in another language", "doubt of end"),
    ("is in another language", "is one word"),
    ("is a whole clause", "lateness"),
    ("is glossed", "words"),
    ("is glossed", "is ruled out"),
    ("is in another language", "leaves one word"),
    ("is in another language", "has a word after it"),
    ("is in another language", "has a noun after it"),
    ("is in another language", "has a word before it"),
    ("dimension behavior", "follows a thing"),
    ("dimension behavior", "follows no one"),
    ("dimension behavior", "is one word"),
    ("dimension behavior", "has a word after it"),
)


class SignReader:
    """For one prompt."""

    def __init__(self, reading: Reading, country: str, finder: Finder, library: Library, lexicon: Lexicon) -> None:
        self._reading, self._finder, self._moments, self._lexicon = reading, finder, library.moments, lexicon
        self._home = library.countries[country].customs if country in library.countries else {}
        self._seen = [one for one in reading.phrases if one.kind and not (one.negated or one.left_out or one.typed)]
        self._off_screen = ". ".join(one.text for one in reading.phrases if one.left_out == "offscreen")
        self._clauses = {_squeezed(clause): one for clause, one in reading.request.clauses.items()}
        self._squeezed_scene = _squeezed(reading.scene)

    def of(self, entry: Entry) -> Signs:
        """A sign that does not apply is left out, and counts as 0."""
        signs = self._of_the_prompt | self._of_the_check(entry)
        if entry.phrase:
            signs |= self._of_the_phrase(entry.phrase) | self._of_its_neighbours(entry.phrase)
        if entry.phrase and entry.said:
            signs |= self._of_the_name(entry, entry.phrase)
        if entry.said or not entry.phrase:
            signs |= self._of_the_wording(entry)
        if entry.custom:
            signs |= self._of_the_custom(entry, entry.custom)
        return signs | {f"{one}, and {other}": signs.get(one, 0) * signs.get(other, 0) for one, other in TOGETHER}

    @cached_property
    def _of_the_prompt(self) -> Signs:
        reading, filming = self._reading, ". ".join(one.text for one in self._reading.left_out)
        return {
            "is in another language": reading.request.language != ENGLISH,
            "length": _count(length_in_words(pieces_of(reading.scene))),
            "has shots": len(reading.request.shots) > 1,
            "has people": reading.has_people,
            "has a period": bool(reading.period),
            "is a close-up": has_words_of(["detail"], f"{reading.words}. {filming}", self._moments),
            "is indoors": has_words_of(["indoors"], reading.words, self._moments),
            "is beside it": has_words_of(["aside"], reading.words, self._moments),
            "is before or after": has_words_of(["before or after"], reading.scene, self._moments),
            "has something off screen": bool(self._off_screen),
            "is hasty": reading.scene.islower() and reading.request.language == ENGLISH,
        } | {f"{group}s": _count(len(self._phrases_of(group))) for group in GROUPS}

    def _of_the_check(self, entry: Entry) -> Signs:
        check = entry.check
        return {
            f"dimension {check.dimension}": 1,
            f"aspect {check.aspect}": 1,
            f"category {check.contrast and check.contrast.category}": 1,
            "is ruled out": check.avoid,
            "is in one shot": check.part != WHOLE,
            "alternatives": _count(len(check.expect)),
        }

    def _of_the_phrase(self, phrase: Phrase) -> Signs:
        typed = phrase.typed or phrase.text
        squeezed, length = _squeezed(typed), length_in_words(pieces_of(typed))
        own = max((one for clause, one in self._clauses.items() if squeezed in clause), default=Weighed())
        has_an_unknown_word = phrase.language == ENGLISH and not all(map(is_everyday_word, tokens(phrase.text)))
        doubts = {f"doubt of {name}": _doubt(chance) for name, chance in phrase.certainty._asdict().items()}
        return doubts | {
            f"kind {phrase.kind}": 1,
            "doubt of its clause": _doubt(own.scene),
            "is among sounds": own.sounds,
            "is a whole clause": squeezed in self._clauses,
            "words": _count(length),
            "is one word": length <= 1,
            "lateness": max(0, self._squeezed_scene.find(squeezed)) / max(1, len(self._squeezed_scene)),
            "is glossed": bool(phrase.typed),
            "is unclear": not phrase.is_clear,
            "has a name": bool(phrase.names),
            "has an unknown word": has_an_unknown_word,
        }

    def _of_its_neighbours(self, phrase: Phrase) -> Signs:
        """A phrase that is cut short leaves a word right beside it. A deed after a thing may be that thing's."""
        typed = phrase.typed or phrase.text
        clause = next((clause for clause in self._reading.request.clauses if typed.lower() in clause.lower()), typed)
        before, _, after = map(pieces_of, clause.lower().partition(typed.lower()))
        phrases = self._reading.phrases
        at = next(place for place, one in enumerate(phrases) if one is phrase)
        earlier = (one.kind for one in reversed(phrases[:at]) if one.kind in ("who", "thing"))
        return {
            "follows a thing": next(earlier, None) == "thing",
            "follows no one": all(one.kind != "who" for one in phrases[:at]),
            "has a word before it": bool(before) and not is_joining(before[-1]),
            "has a word after it": bool(after) and not is_joining(after[0]),
            "has a noun after it": bool(after) and not verb_base(after[0]) and could_head_a_phrase(after[0]),
            "leaves one word": len(after) == 1 or (len(before) == 1 and not is_joining(before[0])),
            "ends its clause": not after,
            "ends in an adjective": "ADJ" in lemmas(typed.rpartition(" ")[2]),
            "is in a denial": bool(NEGATING.search(clause)),
            "is to be avoided": any(clause in one.clauses for one in self._reading.request.avoid),
        }

    def _of_the_name(self, entry: Entry, phrase: Phrase) -> Signs:
        """In "crepe paper" or "church banners", the name only describes another thing."""
        words = stems(phrase.text)
        after = words[words.index(entry.said[-1]) + 1 :][:1] if entry.said[-1] in words else ()
        return {
            "is guessed": entry.is_guessed,
            "is no tagged name": not is_in_a_name(entry.said, phrase),
            "share of its phrase": len(entry.said) / max(1, len([one for one in words if one not in FUNCTION_WORDS])),
            "describes the next word": phrase.language == ENGLISH and any(map(could_head_a_phrase, after)),
            "is an everyday word": all(word.isascii() and is_everyday_word(word) for word in entry.said),
            "is the first name": stems(entry.name or "") == entry.said,
            "near its phrase": self._nearness(entry.check.expect, [phrase.text]),
        }

    def _of_the_wording(self, entry: Entry) -> Signs:
        """How much of it the prompt says, in the same words or in others."""
        expect, said = entry.check.expect, self._said
        looks = [self._lexicon.particular(text) for text in expect]
        near = {f"near a {group}": self._nearness(expect, self._phrases_of(group)) for group in GROUPS}
        is_a_setting = entry.aspect == "setting"
        own = {"behavior": "deed", "context": "place" if is_a_setting else "thing"}.get(entry.check.dimension)
        return near | {
            "near the scene": self._nearness(expect, [self._reading.scene]),
            "near a phrase": max(near.values()),
            "far from its like": 1 - near[f"near a {own}"] if own and self._phrases_of(own) else 0,
            "is of the open air": is_a_setting and not has_words_of(["indoors"], ". ".join(expect), self._moments),
            "words in common": _count(max(len(words & said) for words in looks)),
            "share in common": max(len(words & said) / max(1, len(words)) for words in looks),
            "words unsaid": _count(min(len(words - said) for words in looks)),
        }

    def _of_the_custom(self, entry: Entry, custom: Custom) -> Signs:
        signs: Signs = {
            f"topic {custom.topic}": 1,
            "is from abroad": self._home.get(custom.id) is not custom,
            "is of a named custom": custom in self._named,
            "has a moment": bool(entry.when),
            "is at its moment": has_words_of(entry.when, self._reading.in_the_picture, self._moments),
            "is named off screen": custom in self._named_off_screen,
            "is a thing's": bool(entry.name),
            "is a people's": bool(custom.communities),
        }
        if custom in self._finder.cued:
            evidence, chances = self._weighed
            place = self._finder.cued.index(custom)
            signs |= dict(zip(EVIDENCE, evidence[place], strict=True)) | {"chance of its custom": chances[place]}
            signs["doubt of its custom"] = _doubt(chances[place])
        return signs

    @cached_property
    def _named(self) -> list[Custom]:
        return self._finder.named(self._reading.in_the_picture)

    @cached_property
    def _named_off_screen(self) -> list[Custom]:
        return self._finder.named(self._off_screen)

    @cached_property
    def _said(self) -> set[str]:
        return self._lexicon.particular(self._reading.words)

    @cached_property
    def _weighed(self) -> tuple[np.ndarray, np.ndarray]:
        scene, words = self._reading.scene, self._reading.words
        return self._finder.evidence(scene, words)[0], softmax(self._finder.log_odds(scene, words))

    def _phrases_of(self, group: str) -> list[str]:
        return [one.text for one in self._seen if one.kind in GROUPS[group]]

    def _nearness(self, expect: Sequence[str], texts: Iterable[str]) -> float:
        """The highest cosine, or 0 with no texts."""
        own = [self._meanings[text] for text in texts]
        return float((stored_vectors(expect) @ np.array(own).T).max()) if own else 0

    @cached_property
    def _meanings(self) -> dict[str, np.ndarray]:
        named = (entry.text for entry in self._reading.stated if entry.said)
        phrases = (text for group in GROUPS for text in self._phrases_of(group))
        texts = list(dict.fromkeys([self._reading.scene, *named, *phrases]))  # in one order, for the same last digits
        return dict(zip(texts, vectors(texts), strict=True))


def _count(number: float) -> float:
    return math.log1p(number) / 2


def _doubt(chance: float) -> float:
    """From 0 for a chance of 0.98 or more, to 1 for none."""
    return 1 + math.log(max(1 - chance, 0.02)) / math.log(50)


def _squeezed(text: str) -> str:
    """The same whether a text is as it was typed, or was put together from its words."""
    return "".join(filter(str.isalnum, text.lower()))
