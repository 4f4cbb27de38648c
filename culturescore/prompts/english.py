"""Words, their forms, and finding names among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Generic, TypeVar

import lemminflect

T = TypeVar("T")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PLURAL_PRONOUNS = word_set("they we you i people others")
PRONOUNS = word_set("he she it they we you i him them us me")
NUMBERS = word_set("one two three four five six seven eight nine ten dozen several many few some both")
POSSESSIVES = word_set("his her their its our my your")
DETERMINERS = NUMBERS | POSSESSIVES | word_set("a an the each every another these those all")
PREPOSITIONS = word_set(
    "in at on near beside inside outside under beneath below above over along through across by during around "
    "before after behind beyond between among amid amidst against with into onto from to toward towards for "
    "past within throughout upon atop like"
)
LEADING_WORDS = word_set("a an the their its our my your and or of at with into onto from to for")  # more must follow
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | word_set("up down off out away back together forward and or of that")
    | word_set("while as when who which whose what where then but because until so")
    | word_set("without no not never nobody neither nor don't doesn't isn't aren't")
    | word_set("is are was were be being been am can will does do there")
)
TOKEN = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|[-'’](?=\w))*(?:(?<=s)['’])?|\S")
_SENTENCE_END = re.compile(r"(?<!\bSt)(?<!\bMt)(?<!\bMr)(?<!\bDr)(?<!\b[A-Z])[.!?]+(?:\s+|$)|[。！？؟।\n]+")
_CLAUSE_END = re.compile(r"[;，；،؛、：]|[,:](?!(?<=\d.)\d)|\s[-–]\s|—")  # not in "1,000" or "16:9"
# Scripts that put no spaces between words (Thai, kana, Han), or join endings to them (Hangul).
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_LETTER = rf"[^\s{_UNSPACED}\-.,;:!?()\[\]{{}}<>\"'’‘“”«»/*_|—–…、。，；：！？「」،؛؟।]"
_KEY_WORD = re.compile(rf"[{_UNSPACED}]|{_LETTER}+")
_POSSESSIVE = re.compile(r"['’]s\b|(?<=\b[kKmMtT])['’]")  # or a sign within a name: a T'boli is no boli
_HANGUL = re.compile("[\uac00-\ud7a3]")
_VIETNAMESE = re.compile("[\u1ea0-\u1ef9]")


def tokens(text: str) -> list[str]:
    """Its words, and each sign between them."""
    return TOKEN.findall(text)


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def clauses(sentence: str) -> list[str]:
    return [part.strip() for part in _CLAUSE_END.split(sentence) if any(map(str.isalnum, part))]


@lru_cache(maxsize=2**16)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The word's base forms by part of speech. Empty for a word that is not ordinary English."""
    return lemminflect.getAllLemmas(word.lower())


def is_a_word(word: str) -> bool:
    """Of ordinary English. Of "snow-capped", only the last part need be."""
    return word.lower() in FUNCTION_WORDS | PRONOUNS or bool(lemmas(word.split("-")[-1]))


def singular(word: str) -> str:
    word = re.sub(r"['’]s?$", "", word.lower())
    if nouns := lemmas(word).get("NOUN"):
        return min(nouns, key=lambda noun: noun == word)  # "glasses" is listed as its own base too
    return word[:-3] + "man" if word.endswith("men") else word if lemmas(word) else word.removesuffix("s")


def is_plural(word: str) -> bool:
    is_listed = word.lower() in PLURAL_PRONOUNS or word.endswith(("people", "folk", "clothes"))
    return is_listed or singular(word) != re.sub(r"['’]s$", "", word.lower())


def verb_base(word: str) -> str | None:
    return next(iter(lemmas(word).get("VERB", ())), None)


def could_be_verb(word: str) -> bool:
    return bool(verb_base(word.split("-")[-1])) or word.lower().endswith("ing")


def could_head_a_phrase(word: str) -> bool:
    """A noun, a verb or a word that is not ordinary English. Not "the" or "early"."""
    kinds = lemmas(word).keys()
    return word.lower() not in FUNCTION_WORDS and (not kinds or not kinds.isdisjoint({"NOUN", "VERB"}))


def gerund(verb: str) -> str:
    start, dash, last = verb.lower().rpartition("-")
    base = verb_base(last)
    inflected = base and (last == base or not last.endswith("ing"))
    return start + dash + (lemminflect.getInflection(base, "VBG")[0] if inflected else last)


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word)).casefold().replace("ł", "l")
    return (word.isascii() and verb_base(bare)) or singular(bare)  # a "Häs" is no form of "have"


def stems(text: str) -> tuple[str, ...]:
    """Words without case, accents, hyphens or endings: "Shaking hands" and "shake-hand" give the same."""
    return tuple(filter(None, map(_stem, _KEY_WORD.findall(_POSSESSIVE.sub("", text)))))


class Names(Generic[T]):
    """Finds whole names in a text. Where two overlap, the longer wins."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        named = list(named)
        self._named = {stems(name): value for name, value in named}
        self._accented = {name.casefold() for name, _ in named if _VIETNAMESE.search(name)}
        self._longest = max(map(len, self._named), default=0)

    def find(self, text: str) -> Iterator[tuple[tuple[str, ...], T]]:
        """Each name's stems, and its value."""
        if _HANGUL.search(text) or (self._accented and _VIETNAMESE.search(text)):
            return ((stems(name), value) for _, name, _, value in self.around(text) if self._is_spelt_so(name))
        words = stems(text)
        return ((words[start:end], self._named[words[start:end]]) for start, end in self._spans(words))

    def around(self, text: str) -> Iterator[tuple[str, str, str, T]]:
        """For each name: the text before it, the name as it is written, the text after it, and its value."""
        text = _POSSESSIVE.sub("", text)
        found = [word for word in _KEY_WORD.finditer(text) if _stem(word[0])]
        words = tuple(_stem(word[0]) for word in found)
        for start, end in self._spans(words):
            first, last = found[start].start(), found[end - 1].end()
            if not _straddles_words(text[:first], text[first:last]):
                yield text[:first].rstrip(), text[first:last], text[last:], self._named[words[start:end]]

    def _is_spelt_so(self, typed: str) -> bool:
        """In Vietnamese, accents make the word: phố is a street, and phở the soup."""
        rivals = [name for name in self._accented if stems(name) == stems(typed)]
        return not (rivals and _VIETNAMESE.search(typed)) or typed.casefold() in rivals

    def _spans(self, words: tuple[str, ...]) -> Iterator[tuple[int, int]]:
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if words[start:end] in self._named), None)
            if end:
                yield start, end
            start = end or start + 1


def _straddles_words(before: str, name: str) -> bool:
    """Korean is read by syllables, but has spaces: 스위스 시계, a Swiss watch, holds no 스시."""
    return " " in name and bool(_HANGUL.match(before[-1:]))


def mentions(text: str, names: Iterable[str]) -> bool:
    return any(Names((name, True) for name in names).find(text))
