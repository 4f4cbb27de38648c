"""Puts the words of other languages into English, by the tables in rubrics/glossary."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, get_args

from babel import Locale

from culturescore.inputs.countries import country_name, find_country
from culturescore.prompts.english import mentions
from culturescore.storage.locations import GLOSSARY, data_folder

# A table's name. A "name" is of a country, a community or a period, and a "city" gives its country.
# "none" has words that hold a term and do not mean it, as 茶色 (brown) holds 茶 (tea).
Table = Literal["who", "clothes", "act", "place", "thing", "hour", "name", "city", "looks", "filming", "none"]
LANGUAGES = "zh", "ja", "ko", "hi", "ru", "ar", "es", "pt", "fr", "de"
UNSPACED = "zh", "ja"
HEAD_LAST = "ko", "hi", "de"
MAX_WORDS, MAX_CHARACTERS = 4, 12  # of a term
ALSO_OTHER_NAMES = {"DM", "GD", "GE", "GG", "JE", "JO", "MU", "RE", "MS", "TD", "MF", "SX", "LC", "CN", "TR"}

# What a word may lose and still be the same word: number, case, and the particles that are written on to it.
_ENDINGS = {
    "ko": "(?:들)?(?:께서|께|한테|마다|에서는|에서|에게|으로|에는|처럼|이랑|인|[이가은는을를의에와과도로만])?",
    "hi": "(?:ियों|ियाँ|ियां|ाओं|ाएँ|ाएं|ों|ें|[ाीे])?",
    "ru": "(?:ами|ями|ого|ому|ыми|ах|ях|ам|ям|ов|ев|ей|ой|ом|ем|ую|ая|ые|ый|ых|ие|ия|ии|ию|[аяыиуюеоь])?",
    "ar": "(?:ات|ان|ين|ون|ها|هم|[ةه])?",
    "es": "(?:e?s|e)?",
    "pt": "(?:e?s|e)?",
    "fr": "[sx]?",
    "de": "(?:en|er|es|[ens])?",
}
_ANY_ENDING = "-"  # after a stem
_INFLECTED = "ru", "ar", "hi"  # in these, a term's bare stem is often another word: лет (years) is not лето (summer)
_SHORTEST_STEM = {"ko": 1, "hi": 3, "ar": 3, "ru": 3, "fr": 3}
_ARABIC_PREFIX = re.compile("^(?:[وف]?(?:[بك]?ال|لل)|و(?=[يت]...))(?=..)")
_WORD = re.compile(r"[^\s\d.,;:!?'’\"«»“”„()।،؟]+")
_PARTICLE = re.compile(r"[\W\u3041-\u3096的了等和与及也都有任何们出现穿戴]")
LONGEST_PARTICLE = {"ko": 1, "hi": 2, "ar": 2}  # letters; three in the other languages
_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]{2}")
_SPELLINGS = str.maketrans("ёأإآى", "еاااي", "\u093c\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652")


class Term(NamedTuple):
    table: Table
    english: str


def has(language: str) -> bool:
    return language.removesuffix("-Latn") in LANGUAGES  # the Hindi column has both scripts


def terms_in(text: str, language: str) -> list[Term]:
    """The terms that the glossary knows, in order and once each. Where two overlap, the longer wins.

    Example:
        >>> [term.english for term in terms_in("奶奶在北京包饺子", "zh")]
        ['an old woman', 'China', 'folds dumplings']
    """
    return [term for term in dict.fromkeys(_read(text, language)) if term and term.table != "none"]


def has_the_name_of(country: str, text: str, language: str) -> bool:
    """The very name, and not a word made from it."""
    return mentions(text, [Locale(language.removesuffix("-Latn")).territories[country]])


def is_one_term(text: str, language: str) -> bool:
    """With no word beside it that might narrow it, whether the glossary knows that word or not."""
    return len(set(_read(text, language))) == 1


def head_of(text: str, language: str, table: str) -> list[Term]:
    """The term of that table that a noun phrase is about, if any. 老师傅 (a master) is no 老师 (teacher)."""
    read = list(_read(text, language))
    own = [term for term in (read[-1:] if language in UNSPACED else read) if term and term.table == table]
    return own[-1:] if language in HEAD_LAST else own[:1]


def _read(text: str, language: str) -> Iterator[Term | None]:
    """None stands for a word that is not known, unless it is only an article or a particle."""
    if not has(language):
        return iter(())
    text, language = _plain(text), language.removesuffix("-Latn")
    return _unspaced(text, language) if language in UNSPACED else _spaced(_WORD.findall(text), language)


def words_of_language(language: str) -> frozenset[str]:
    """Its terms of one word, as they are written. Not names or words such as "sauna", which tell no language."""
    rows = _rows() if language in LANGUAGES else []
    own = (spelling for term, row in rows if term.english.islower() for spelling in row[language].lower().split("/"))
    shared = {word.removesuffix("s") for term, _ in rows for word in term.english.split()}
    return frozenset(word + ending for word in own if word.removesuffix("s") not in shared for ending in ("", "s"))


def _unspaced(text: str, language: str) -> Iterator[Term | None]:
    terms, start = _terms(language), 0
    while start < len(text):
        ends = range(min(len(text), start + MAX_CHARACTERS), start, -1)
        end = next((end for end in ends if text[start:end] in terms and _is_whole(text, start, end)), None)
        if end:
            yield terms[text[start:end]]
        elif not _PARTICLE.fullmatch(text[start]):
            yield None
        start = end or start + 1


def _is_whole(text: str, start: int, end: int) -> bool:
    """Not a few letters of a longer loanword, as チリ (Chile) is of チリソース."""
    return not any(_KATAKANA.fullmatch(text[edge - 1 : edge + 1]) for edge in (start, end))


def _spaced(words: list[str], language: str) -> Iterator[Term | None]:
    terms, start = _terms(language), 0
    while start < len(words):
        for length in range(min(MAX_WORDS, len(words) - start), 0, -1):
            keys = _keys(words[start : start + length], language)
            if term := next((terms[key] for key in keys if key in terms), None):
                yield term
                break
        else:
            if len(words[start]) > LONGEST_PARTICLE.get(language, 3):
                yield None
        start += length


def _keys(words: list[str], language: str) -> Iterator[str]:
    """The words, their stems, and each beginning of the last, for terms that end in * and take any ending."""
    *first, last = words
    stems = [_stem(word, language) for word in first]
    yield " ".join(words)
    yield " ".join([*stems, _ARABIC_PREFIX.sub("", last)])
    if language == "ko":  # 상인 only seems to end in a particle
        yield " ".join([*stems, _stem(last, language)])
    if language not in _INFLECTED or _stem(last, language) != _ARABIC_PREFIX.sub("", last):
        yield " ".join([*stems, _stem(last, language) + _ANY_ENDING])
    if language == "ar" and last[0] in "وبل":  # "and", "with" or "for", with no article
        yield " ".join([*stems, last[1:]])
    yield from (" ".join([*stems, last[:length] + "*"]) for length in range(len(last), 0, -1))


def _stem(word: str, language: str) -> str:
    word = _ARABIC_PREFIX.sub("", word)
    stem = re.fullmatch(f"(.{{{_SHORTEST_STEM.get(language, 4)},}}?){_ENDINGS[language]}", word)
    return stem[1] if stem else word


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).lower().translate(_SPELLINGS))


@cache
def _rows() -> list[tuple[Term, dict[str, str]]]:
    rows = []
    for table in get_args(Table):
        with (data_folder() / GLOSSARY / f"{table}.csv").open(encoding="utf-8") as file:
            rows += [(Term(table, row["english"]), row) for row in csv.DictReader(file)]
    return rows


@cache
def _terms(language: str) -> dict[str, Term]:
    countries = [
        (name, Term("name", country_name(code)))
        for code, name in Locale(language).territories.items()
        if find_country(code) and len(name) > 2 and code not in ALSO_OTHER_NAMES
    ]
    listed = [(spelling, term) for term, row in _rows() for spelling in row[language].split("/") if spelling]
    terms = {}
    for spelling, term in countries + listed:
        words = _WORD.findall(_plain(spelling))
        if language in UNSPACED:
            terms["".join(words)] = term
        elif term.table == "act" or _carries_a_particle(words[-1], language):  # "baila", but not "bailarina"
            terms[" ".join([*(_stem(word, language) for word in words[:-1]), words[-1]])] = term
            terms[" ".join(words)] = term
        else:
            *first, last = words
            whole = _ARABIC_PREFIX.sub("", last)
            forms = [whole] if last.endswith("*") else [whole, whole + _ANY_ENDING, _stem(last, language) + _ANY_ENDING]
            terms |= {" ".join([*(_stem(word, language) for word in first), form]): term for form in forms}
    return terms


def _carries_a_particle(word: str, language: str) -> bool:
    """A Korean term is listed with one when the bare word is also another, as 차 is tea and a car."""
    return language == "ko" and _stem(word, language) != word
