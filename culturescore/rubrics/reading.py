"""A prompt as it was read: its request and phrases, and the texts that customs and flags are looked for in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from culturescore.prompts import glossary
from culturescore.prompts.english import clauses
from culturescore.prompts.language import ENGLISH, is_tagged
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.periods import period_in
from culturescore.prompts.phrase import Phrase
from culturescore.prompts.phrases import phrases_of
from culturescore.prompts.request import Passage, Request
from culturescore.prompts.spelling import Speller
from culturescore.records import Assumed, LeftOut
from culturescore.rubrics.stated import Entry, StatedChecks

SHORTEST_REMARKED = 12  # bytes, in another language: fewer are only particles and prepositions
_THE_VIEWER = re.compile(r"(?<=s )the (?:viewer|camera)\b")  # who is greeted, in a prompt for a picture


@dataclass(frozen=True)
class Reading:
    request: Request  # with its spelling mended
    phrases: list[Phrase]
    stated: list[Entry]
    left_out: list[LeftOut]
    assumed: list[Assumed]

    @cached_property
    def in_the_picture(self) -> str:
        """With the English of what the glossary knows."""
        seen = [phrase for phrase in self.phrases if not (phrase.negated or phrase.left_out)]
        glosses = [phrase.gloss for phrase in seen if phrase.gloss]
        return ", ".join([" ".join(phrase.text for phrase in seen), *glosses])

    @cached_property
    def scene(self) -> str:
        """The sentences as they were typed, with what is over or to come, but not what is ruled out or about looks."""
        text = ". ".join(passage.text for passage in self.request.passages)
        for phrase in self.phrases:
            is_within_a_sentence = phrase.negated and not any(phrase.text in one.text for one in self.request.avoid)
            if is_within_a_sentence or phrase.left_out in ("looks", "sound"):
                text = text.replace(phrase.text, "")
        return _THE_VIEWER.sub("a guest", text)

    @cached_property
    def words(self) -> str:
        """All those of `scene` and `in_the_picture`."""
        return f"{self.scene}. {self.in_the_picture}"

    @cached_property
    def period(self) -> str | None:
        return period_in(", ".join([self.scene, *(one.gloss for one in self.phrases if not one.negated)]))

    @property
    def has_people(self) -> bool:
        return any(phrase.person for phrase in self.phrases)


def read(request: Request, speller: Speller, stated_checks: StatedChecks, lexicon: Lexicon) -> Reading:
    """From a request to its phrases, and from those to the checks that it states."""
    request, assumed = respelled(request, speller)
    phrases = phrases_of(request, lexicon)
    entries = [[] if phrase.left_out else list(stated_checks.entries(phrase)) for phrase in phrases]
    unused = (phrase for phrase, own in zip(phrases, entries, strict=True) if not own)
    typed = " ".join(passage.text.lower() for passage in (*request.passages, *request.avoid))
    dropped = (one for phrase in unused for one in _left_out(phrase, lexicon))
    left_out = [*request.left_out, *(one for one in dropped if one.reason != "unseen" or one.text.lower() in typed)]
    stated = _without_bare_twins([entry for own in entries for entry in own])
    return Reading(request, phrases, stated, left_out, [*dict.fromkeys(assumed), *_glosses(phrases)])


def respelled(request: Request, speller: Speller) -> tuple[Request, list[Assumed]]:
    """One slip shows that it was typed in haste, and its other unknown words are then likelier slips than names."""
    mended, assumed = _respelled(request, speller, is_hasty=False)
    typed = " ".join(passage.text for passage in request.passages)
    slips = {mend for mend in assumed if mend.typed in typed}
    if len(slips) < 2 and not any(speller.is_sure_alone(mend, typed) for mend in slips):
        return request, []
    mended, more = _respelled(mended, speller, is_hasty=True)
    return mended, assumed + more


def _respelled(request: Request, speller: Speller, is_hasty: bool) -> tuple[Request, list[Assumed]]:
    assumed: list[Assumed] = []

    def mended(passage: Passage) -> Passage:
        if passage.language != ENGLISH:
            return passage
        clauses, changes = zip(*(speller.respelled(one, is_hasty=is_hasty) for one in passage.clauses), strict=True)
        assumed.extend(change for own in changes for change in own)
        return replace(passage, clauses=clauses)

    shots = tuple(replace(shot, passages=tuple(map(mended, shot.passages))) for shot in request.shots)
    return replace(request, shots=shots, avoid=tuple(map(mended, request.avoid))), assumed


def _without_bare_twins(entries: list[Entry]) -> list[Entry]:
    """A thing that one phrase finds in a country file may be known to another by its name alone."""
    described = {(one.name, one.check.avoid) for one in entries if one.name and one.check.expect != (one.name,)}
    return [one for one in entries if one.check.expect != (one.name,) or (one.name, one.check.avoid) not in described]


def _left_out(phrase: Phrase, lexicon: Lexicon) -> Iterator[LeftOut]:
    """Of a phrase that gave no check. Words that only join others, or name a person or a place, go unremarked."""
    if phrase.left_out:
        yield LeftOut(phrase.text, phrase.left_out)
    elif phrase.language != ENGLISH:
        if not is_tagged(phrase.language) or (phrase.negated and not glossary.terms_in(phrase.text, phrase.language)):
            yield LeftOut(phrase.text, "unread")
        elif len(phrase.text.encode()) >= SHORTEST_REMARKED and not _is_glossed(phrase):
            yield LeftOut(phrase.text.strip(",. "), "unseen")
    elif not (phrase.dimension and phrase.is_clear):
        for text in filter(lexicon.says_something, clauses(phrase.text)):
            yield LeftOut(text, "looks" if any(map(lexicon.is_of_looks, text.split())) else "unseen")


def _is_glossed(phrase: Phrase) -> bool:
    """It is asked in the glossary's words."""
    return bool(phrase.kind and phrase.gloss and not phrase.dimension)


def _glosses(phrases: list[Phrase]) -> Iterator[Assumed]:
    for phrase in phrases:
        if _is_glossed(phrase):
            yield Assumed(phrase.text.strip(",. "), phrase.gloss)
