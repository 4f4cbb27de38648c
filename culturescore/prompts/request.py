"""From a prompt's raw text to what it asks for. Formats, speech and talk of the camera end here."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from culturescore.prompts import english, formats, glossary, negatives, speech
from culturescore.prompts.dates import dates_in
from culturescore.prompts.formats import shots
from culturescore.prompts.formats.fields import SHOWN, Field
from culturescore.prompts.formats.markup import without_weights
from culturescore.prompts.labels import Sort, Sorted
from culturescore.prompts.language import ENGLISH, is_latin, language_named, language_of, language_of_line
from culturescore.prompts.spelling import written_out
from culturescore.records import WHOLE, LeftOut, Part, Speech

_NO_VALUE = re.compile(r"true|false|yes|no|none|null|n/?a|[\W\d]*", re.IGNORECASE)
_OF_THE_GENERATOR = re.compile(
    r"\b(?:video|clip|image|photo|picture|frame|second|version|shot|take|should|must|stay|remain|same|thank)", re.I
)
_WEARING = re.compile(r"\b(?:wear\w*|dressed|in)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Passage:
    """A sentence, or as much of one as is in one language."""

    clauses: tuple[str, ...]
    language: str

    @property
    def text(self) -> str:
        return ", ".join(self.clauses)


@dataclass(frozen=True)
class Shot:
    passages: tuple[Passage, ...]
    part: Part = WHOLE


class Weighed(NamedTuple):
    """What the sorter made of a clause."""

    scene: float = 1.0  # the chance that it is of the scene
    sounds: float = 0.0  # the share of its sentence's other clauses that are only heard


@dataclass(frozen=True)
class Request:
    """What a prompt asks for."""

    shots: tuple[Shot, ...] = ()  # in order. What holds throughout comes first
    avoid: tuple[Passage, ...] = ()  # each clause is a thing
    speech: tuple[Speech, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    clauses: Mapping[str, Weighed] = field(default_factory=dict, compare=False)

    @property
    def passages(self) -> list[Passage]:
        """Those that describe what is to be seen."""
        return [passage for shot in self.shots for passage in shot.passages]

    @property
    def language(self) -> str:
        """That of its longest passage."""
        return max(self.passages, key=lambda passage: len(passage.text)).language if self.passages else ENGLISH


def read_request(prompt: str, negative_prompt: str | None = None, names: Container[tuple[str, ...]] = ()) -> Request:
    """What the prompt asks for, without the clauses that are about filming, sound, looks or the generator.

    Args:
        prompt: As it was typed, in any format and language.
        negative_prompt: What the generator was given apart, to keep out of the clip.
        names: The stems of those of customs, things and places. A clause that is only one of them is of the scene.

    Example:
        >>> request = read_request("A man pours tea, slow dolly in. Avoid: camels, blurry")
        >>> [passage.text for passage in (*request.passages, *request.avoid)]
        ['A man pours tea', 'camels']
    """
    request = outline(prompt, negative_prompt)
    found = _sorts_of(request.avoid, are_wanted=False) | _sorts_of(request.passages, are_wanted=True)
    sorts = {pair: one.sort for pair, one in found.items()}
    wanted = ((clause, passage.language) for passage in request.passages for clause in passage.clauses)
    shown = (pair for pair in wanted if english.stems(pair[0]) in names or _shows_something(*pair, sorts[pair]))
    sorts |= dict.fromkeys(list(shown), "scene")
    sorts |= dict.fromkeys([pair for one in request.passages[1:] for pair in _denied(one, sorts)], "denial")
    if not any(sorts[clause, one.language] == "scene" for one in request.passages for clause in one.clauses):
        sorts |= {pair: "scene" for pair, sort in sorts.items() if sort == "sound"}  # a serenade is also seen

    def of_the_scene(passages: tuple[Passage, ...]) -> tuple[Passage, ...]:
        kept = ((one, [own for own in one.clauses if sorts[own, one.language] == "scene"]) for one in passages)
        return tuple(replace(passage, clauses=tuple(clauses)) for passage, clauses in kept if clauses)

    sorted_shots = [replace(shot, passages=of_the_scene(shot.passages)) for shot in request.shots]
    dropped = [LeftOut(clause, sort) for (clause, _), sort in sorts.items() if sort != "scene"]
    return replace(
        request,
        shots=_without_empty(sorted_shots),
        avoid=of_the_scene(request.avoid),
        left_out=(*request.left_out, *dropped),
        clauses=dict(pair for one in (*request.avoid, *request.passages) for pair in _weighed(one, found)),
    )


def outline(prompt: str, negative_prompt: str | None = None) -> Request:
    """As much of `read_request` as needs no model: its passages may still hold talk of the camera."""
    fields = formats.fields_of(prompt) + [
        one._replace(labels=("negative",)) for one in formats.fields_of(negative_prompt or "")
    ]
    described = " ".join(speech.with_quotes_hidden(one.text) for one in fields if one.meaning in SHOWN)
    reader = _Reader(described or prompt)
    for one in fields:
        reader.add(one)
    return reader.request()


@dataclass
class _Reader:
    """Gathers a request from a prompt's fields, in their order."""

    around: str  # decides the language of a few words
    scenes: dict[tuple[str, ...], list[Passage]] = field(default_factory=lambda: {(): []})  # by shot
    timings: dict[tuple[str, ...], str] = field(default_factory=dict)
    subjects: dict[tuple[str, ...], int] = field(default_factory=dict)  # each shot's last passage about people
    avoid: list[Passage] = field(default_factory=list)
    lines: list[speech.Line] = field(default_factory=list)
    spoken_language: str = ""
    left_out: list[LeftOut] = field(default_factory=list)

    def add(self, given: Field) -> None:
        given = given._replace(text=speech.unquoted(given.text.strip()) if given.meaning != "speech" else given.text)
        shot = shots.shot_of(given)
        self.scenes.setdefault(shot, [])
        if shots.is_timing(given):
            self.timings[shot] = given.text
        elif given.is_labelled("language"):
            self.spoken_language = given.text
        elif _NO_VALUE.fullmatch(given.text):
            return
        elif given.meaning == "speech":
            self._add_speech(given)
        elif given.meaning == "negative":
            self._add_negative(given.text)
        elif given.meaning in SHOWN:
            self._add_scene(given, shot)
        else:
            text, lines = speech.without_speech(given.text, has_scene=True)
            self.lines += lines
            self.left_out.append(LeftOut(text.strip(), "filming" if given.meaning == "style" else given.meaning))  # type: ignore[arg-type]

    def request(self) -> Request:
        whole, *keys = self.scenes
        parts = shots.parts_of([f"{key[-1]} {self.timings.get(key, '')}" for key in keys]) if keys else []
        timed = [Shot(tuple(self.scenes[key]), part) for key, part in zip(keys, parts, strict=True)]
        spoken = [
            Speech(
                line.text,
                language_named(line.said_in or self.spoken_language) or language_of_line(line.text, self.around),
            )
            for line in self.lines
            if not line.is_written
        ]
        if not spoken and (language := language_named(self.spoken_language)):
            spoken = [Speech("", language)]
        unseen = [LeftOut(line.text, "writing" if line.is_written else "speech") for line in self.lines]
        return Request(
            shots=_without_empty([Shot(tuple(self.scenes[whole])), *timed]),
            avoid=tuple(self.avoid),
            speech=tuple(spoken),
            left_out=tuple(one for one in self.left_out + unseen if any(map(str.isalnum, one.text))),
        )

    def _add_speech(self, given: Field) -> None:
        if given.is_labelled("speaker", "character", "name", "who", "tone", "emotion", "delivery", "style", "accent"):
            self.left_out.append(LeftOut(given.text, "speech"))
            return
        said_in = speech.named_language(given.text)
        self.lines += [speech.Line(text, said_in) for text in speech.quoted_lines(given.text) or [given.text]]

    def _add_negative(self, text: str) -> None:
        for passage in self._passages(text):
            self._avoid(passage.text, passage.language)

    def _add_scene(self, given: Field, shot: tuple[str, ...]) -> None:
        text, lines = speech.without_speech(given.text, has_scene=self._has_scene)
        self.lines += lines
        self.spoken_language = self.spoken_language or speech.spoken_language(text)
        scene = self.scenes[shot]
        for number, passage in enumerate(self._passages(text)):
            wanted = self._wanted(passage)
            if not wanted.clauses:
                continue
            is_a_fragment = number == 0 and wanted.language == ENGLISH
            if is_a_fragment and given.meaning == "clothes" and not _WEARING.search(wanted.text):
                wanted = replace(wanted, clauses=(f"wearing {wanted.clauses[0]}", *wanted.clauses[1:]))
            if is_a_fragment and given.meaning == "action" and shot in self.subjects and _lacks_a_subject(wanted.text):
                scene[self.subjects[shot]] = _as_one_sentence(scene[self.subjects[shot]], wanted)
            else:
                scene.append(wanted)
            if is_a_fragment and given.meaning == "people" and len(wanted.text.split()) > 1:
                self.subjects.setdefault(shot, len(scene) - 1)

    def _wanted(self, passage: Passage) -> Passage:
        wanted = []
        for text, stance in negatives.stances(passage.clauses, passage.language, has_scene=self._has_scene):
            if stance == "wanted":
                wanted.append(text.strip())
            elif stance == "unwanted":
                self._avoid(text, passage.language)
            else:
                self.left_out.append(LeftOut(text.strip(), "unread"))
        return replace(passage, clauses=tuple(wanted))

    def _avoid(self, text: str, language: str) -> None:
        if things := [item for clause in english.clauses(text) for item in negatives.items_of(clause)]:
            self.avoid.append(Passage(tuple(things), language))

    def _passages(self, text: str) -> Iterator[Passage]:
        for sentence in english.sentences(without_weights(text)):
            for _, run in groupby(english.clauses(sentence), is_latin):
                clauses = tuple(run)
                language = language_of(", ".join(clauses), self.around)
                yield Passage(tuple(map(written_out, clauses)) if language == ENGLISH else clauses, language)

    @property
    def _has_scene(self) -> bool:
        return any(self.scenes.values())


def _lacks_a_subject(action: str) -> bool:
    """As "folds dumplings" does. A pronoun or a noun would come first otherwise."""
    first = action.split()[0].lower()
    return first not in english.FUNCTION_WORDS | english.PRONOUNS and english.could_be_verb(first)


def _as_one_sentence(subject: Passage, action: Passage) -> Passage:
    """The action keeps a clause of its own, as the subject's last may be dropped for being about looks."""
    first, *rest = action.clauses
    return replace(subject, clauses=(*subject.clauses, first[0].lower() + first[1:], *rest))


def _without_empty(given: list[Shot]) -> tuple[Shot, ...]:
    """A prompt that is left with one shot has no parts: "Cut to black" makes no second."""
    kept = [shot for shot in given if shot.passages]
    is_cut = sum(shot.part != WHOLE for shot in kept) > 1
    return tuple(kept) if is_cut or not kept else (Shot(tuple(one for shot in kept for one in shot.passages)),)


def _shows_something(clause: str, language: str, sort: Sort) -> bool:
    """Whatever else it was taken to be about: "the camera circles a monk" has a monk, as the glossary reads it."""
    if language == ENGLISH:
        if dates_in(clause):  # which may call for a custom
            return True
        first = clause.split()[0].lower()
        has_a_subject = first in english.NUMBERS or (english.is_plural(first) and first not in english.PRONOUNS)
        return sort == "instruction" and has_a_subject and not _OF_THE_GENERATOR.search(clause)
    terms = [term for term in glossary.terms_in(clause, language) if term.english != "a person"]
    tables = {term.table for term in terms} - {"name", "city", "hour", "looks", "filming"}
    if sort == "looks":  # a thing there is likely a figure of speech: "willow brows"
        return "who" in tables and "thing" not in tables
    return bool(tables) if sort == "instruction" else sort == "filming" and "who" in tables


def _denied(passage: Passage, sorts: Mapping[tuple[str, str], Sort]) -> list[tuple[str, str]]:
    """All of a sentence that has only a denial and bare things: "I'd rather not see domes, ruins or togas"."""
    pairs = [(clause, passage.language) for clause in passage.clauses]
    things = [clause for clause, language in pairs if sorts[clause, language] != "denial"]
    return pairs if len(things) < len(pairs) and all(map(negatives.is_a_list, things)) else []


def _weighed(passage: Passage, found: Mapping[tuple[str, str], Sorted]) -> Iterator[tuple[str, Weighed]]:
    own = [found[clause, passage.language] for clause in passage.clauses]
    sounds = sum(one.sort == "sound" for one in own) / max(1, sum(one.sort in ("sound", "scene") for one in own) - 1)
    return ((clause, Weighed(one.scene, sounds)) for clause, one in zip(passage.clauses, own, strict=True))


def _sorts_of(passages: Sequence[Passage], are_wanted: bool) -> dict[tuple[str, str], Sorted]:
    """By clause and language."""
    from culturescore.prompts import sorter

    clauses = list(dict.fromkeys((clause, passage.language) for passage in passages for clause in passage.clauses))
    sorts = dict.fromkeys(clauses, Sorted("scene", 1.0))
    for is_english in (True, False):
        own = [pair for pair in clauses if (pair[1] == ENGLISH) == is_english]
        sorts.update(zip(own, sorter.sorts_of([clause for clause, _ in own], is_english, are_wanted), strict=True))
    return sorts
