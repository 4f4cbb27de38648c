"""A labelled piece of a prompt, and what its labels mean."""

import re
import unicodedata
from typing import Literal, NamedTuple

from culturescore.prompts.formats import label_words

Meaning = Literal[
    "negative", "speech", "sound", "looks", "filming", "clothes", "action", "people", "scene", "style", "setting"
]  # fmt: skip
# Whatever stands under one of these is of its kind: the "setting" of a "camera" is no place.
OVERRULING: tuple[Meaning, ...] = "negative", "speech", "sound", "looks", "filming"
SHOWN: tuple[Meaning, ...] = "clothes", "action", "people", "scene"
ITEM = "#"  # opens the label of a list's item, before its number

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"


class Field(NamedTuple):
    labels: tuple[str, ...]  # the outermost first
    text: str

    @property
    def meaning(self) -> Meaning:
        """A field with no known label is taken to describe the scene."""
        meanings = [meaning for label in self.labels if (meaning := meaning_of(label))]
        if meanings == ["filming", "scene"] and "composition" in words_of(self.labels[0]):  # of its foreground
            return "scene"
        if overruling := [meaning for meaning in OVERRULING if meaning in meanings]:
            return overruling[0]
        if self.is_labelled("name", "title") and meanings in ([], ["people"]):  # a place's name is its scene
            return "setting"
        return meanings[-1] if meanings else "scene"

    def is_labelled(self, *words: str) -> bool:
        """Whether its own label, not an outer one, holds one of the words."""
        return bool(self.labels) and not set(words).isdisjoint(words_of(self.labels[-1]))


def _plain(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).casefold()


_MEANINGS: dict[Meaning, set[str]] = {name: set(_plain(words).split()) for name, words in label_words.MEANINGS.items()}
_KNOWN = set(_plain(label_words.NEUTRAL).split()).union(*_MEANINGS.values())
_KNOWN_UNSPACED = sorted((word for word in _KNOWN if re.match(f"[{_UNSPACED}]", word)), key=len, reverse=True)
_WORD = re.compile("|".join([*_KNOWN_UNSPACED, rf"[{_UNSPACED}]|[^\s\d_/&'’.#()\-{_UNSPACED}]+"]))
_PLURAL = re.compile("(?<=..[^s])s$")  # "nos" is no plural of "no", nor "pass" of the French "pas"
_KEPT_OUT = re.compile(r"(?:keep|kept|stays?|left|ruled?)[ _-]out|off[ _-]limits|steer.clear|stay.away|get.rid")


def words_of(label: str) -> list[str]:
    """The same for "negative_prompt", "negativePrompts" and "Negative prompt 2"."""
    words = _WORD.findall(_KEPT_OUT.sub("exclude", _plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", label))))
    return [word if word in _KNOWN else _PLURAL.sub("", word) for word in words]


def is_known(label: str) -> bool:
    words = words_of(label)
    return bool(words) and _KNOWN.issuperset(words)


def meaning_of(label: str) -> Meaning | None:
    """A numbered shot has none, though its word may be the camera's."""
    words = [] if label.startswith(ITEM) or re.match(r"镜头\s*[\d一二三四五六]", label) else words_of(label)
    return next((name for name, own in _MEANINGS.items() if not own.isdisjoint(words)), None)
