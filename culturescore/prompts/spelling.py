"""Mends a misspelt word when one other is clearly meant."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import cached_property

from culturescore.prompts import english
from culturescore.prompts.vocabulary import is_household_name
from culturescore.records import Assumed

SHORTHAND = {
    "1girl": "a girl", "2girls": "two girls", "1boy": "a boy", "2boys": "two boys", "1woman": "a woman",
    "1man": "a man", "ppl": "people", "thru": "through", "xmas": "Christmas", "Xmas": "Christmas",
    "bday": "birthday", "n": "and", "&": "and", "w": "with", "w/": "with", "w/o": "without", "infront": "in front",
    "frm": "from", "wen": "when", "wiht": "with", "yr": "year", "vry": "very", "nite": "night",
    "frnds": "friends", "frnd": "friend", "othr": "other", "highres": "high resolution",
    "lowres": "low resolution", "promo": "advert", "kinda": "rather", "face to face": "opposite each other",
}  # fmt: skip
SHORTEST, SHORTEST_LOOSE = 5, 7  # letters of a word that may be one slip off, and of one that may only sound near
MOST_LETTERS_OFF = 2
SAME_ROOT = 6  # letters
WORDS_OF_A_TAG = 4
COMMON = 100  # uses in the rubric files
OCCASIONS = english.word_set("festival dance ceremony day celebration parade gate temple")

_SHORT = re.compile(rf"(?<![\w'’/&-])(?:{'|'.join(sorted(SHORTHAND, key=len, reverse=True))})(?![\w'’&-])")
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]+(?!\w)")
_SOUNDS = [
    (re.compile(spelt), said)
    for spelt, said in (
        ("ph", "f"), ("(?<=.)g?h", ""), ("ck|[cq]", "k"), ("e?s$", ""), ("ee|ie|y", "i"), ("oo|ou", "u"), ("j", "g"),
        ("z", "s"), (r"(.)\1", r"\1"), ("e$", ""),
    )
]  # fmt: skip


def written_out(text: str) -> str:
    """With "1girl", "ppl" and "w/o" in plain words."""
    return _SHORT.sub(lambda short: SHORTHAND[short[0]], text)


class Speller:
    """Knows words by the rubric files: the names that may be meant, and all the words that they use.

    Args:
        names: Those of one country's things and places, and of all countries and their peoples.
        words: Gives how often each rightly spelt word is used. Called only for a word that the dictionary lacks.

    Example:
        >>> Speller(["kimono"], lambda: {"family": 1}).respelled("a famly in kimino")[0]
        'a family in kimono'
    """

    def __init__(self, names: Iterable[str], words: Callable[[], Mapping[str, int]]) -> None:
        self._names, self._words = names, words

    def respelled(self, text: str, *, is_hasty: bool = False) -> tuple[str, list[Assumed]]:
        """The text, and each word that was changed. In a hasty one, any word one letter from an ordinary one is."""
        assumed = []

        def mended(word: re.Match[str]) -> str:
            before, after = text[: word.start()].split()[-1:], english.tokens(text[word.end() :][:30])[:1]
            following = "".join(after)
            if word[0].istitle() and following.istitle() and following.lower() not in OCCASIONS:
                return word[0]  # of a longer name, such as "Chicano Park"
            meant = self._meant(word[0], "".join(before).lower(), english.singular(following), is_hasty)
            if meant:
                assumed.append(Assumed(word[0], meant))
            return meant or word[0]

        return _WORD.sub(mended, text), assumed

    def is_sure_alone(self, mend: Assumed, prompt: str) -> bool:
        """In a prompt with no other slip, "pastil" is likelier a dish that we do not know than a slip for "pastel"."""
        is_a_list_of_tags = prompt.count(" ") <= WORDS_OF_A_TAG * prompt.count(",")
        if prompt.islower() and not is_a_list_of_tags:  # it is chat
            return True
        if english.is_a_word(mend.meant):
            return self._words().get(english.singular(mend.meant), 0) >= COMMON or mend.meant.endswith("ing")
        return mend.typed[0].isupper() or mend.meant[0].islower() or prompt.islower()  # "chard" is not Chad

    def _meant(self, word: str, before: str, after: str, is_hasty: bool) -> str | None:
        bare, word = _bare(word), word.lower() if word.isupper() else word
        is_placed = after in OCCASIONS or before == "in"  # the words around it say that it is a name
        if len(bare) < SHORTEST - 1 or not word.isascii() or english.is_a_word(word) or is_household_name(bare):
            return None
        # "Ubon" is a town in another country's file, but no festival here.
        known = self._own if after in OCCASIONS and word.istitle() else self._known
        if not known.isdisjoint({bare, bare.removesuffix("s")}):
            return None
        if len(bare) < SHORTEST and not is_placed:  # so short a word is near many: only "dres" and "grom" are mended
            doubled = (bare[: at + 1] + bare[at:] for at in range(1, len(bare)))
            return next(filter(english.is_a_word, doubled), None) if word.islower() else None
        if word.islower() and bare.endswith("in") and english.verb_base(f"{bare}g"):
            return f"{bare}g"
        if word.islower() and bare.endswith("ing") and english.verb_base(bare[:-3]) == bare[:-3]:  # "makeing", "geting"
            meant = english.gerund(bare[:-3])
            return meant if meant != bare else None
        if not word.istitle():
            ordinary = [one for one in self._ordinary.near(bare) if _is_a_slip(bare, one, is_hasty)]
            ordinary = list(filter(is_household_name, ordinary)) or ordinary  # "wedding" before "weeding"
            return _only_one(bare, ordinary + self._named.near(bare))
        # A capital may open a person's name, and those are a letter away from many things.
        could_be_a_person = len(bare) < SHORTEST_LOOSE and not is_placed and before not in ("at", "the")
        return (
            None if could_be_a_person else _only_one(bare, [one for one in self._named.near(bare) if one[0].isupper()])
        )

    @cached_property
    def _name_words(self) -> list[str]:
        return [word for name in self._names for word in re.findall(r"[^\W\d_]+", name)]

    @cached_property
    def _own(self) -> set[str]:
        return set(map(_bare, self._name_words))

    @cached_property
    def _known(self) -> set[str]:
        return self._own.union(map(_bare, self._words()))

    @cached_property
    def _named(self) -> "_Index":
        return _Index(word for word in self._name_words if word[0].isupper() or not english.lemmas(word))

    @cached_property
    def _ordinary(self) -> "_Index":
        return _Index(sorted(self._known))


class _Index:
    """Finds the words that are one slip from a given one, or sound as it does."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: dict[str, list[str]] = defaultdict(list)
        for word in dict.fromkeys(words):
            for key in _keys(_bare(word)) if len(word) >= SHORTEST - 1 else ():
                self._words[key].append(word)

    def near(self, bare: str) -> list[str]:
        near = [(key, word) for key in _keys(bare) for word in self._words.get(key, ())]
        same_start = [(key, word) for key, word in near if _opening(_bare(word)) == _opening(bare)]
        return [word for key, word in same_start if _is_one_change(*_as_keyed(key, bare, _bare(word)))]


def _keys(bare: str) -> Iterator[str]:
    """Two words share a key if leaving out a letter of either, or of both, makes them the same."""
    sound = _sound(bare)
    yield from (bare, *_shortened(bare), f"/{sound}/")
    if len(bare) >= SHORTEST_LOOSE:
        yield from (f"/{short}/" for short in _shortened(sound) if len(short) > SHORTEST)


def _opening(bare: str) -> str:
    """People seldom mistake a word's first consonant, and "wagashi" is not "nagashi"."""
    return re.sub("[aeiou]", "a", _sound(bare)[:1])


def _as_keyed(key: str, *words: str) -> list[str]:
    return [_sound(word) if key.startswith("/") else word for word in words]


def _is_one_change(one: str, other: str) -> bool:
    """Of two words that share a key: no letter has moved further than to its neighbour's place."""
    if len(one) != len(other):
        return abs(len(one) - len(other)) == 1
    unlike = [at for at in range(len(one)) if one[at] != other[at]]
    return len(unlike) < 2 or (unlike == [unlike[0], unlike[0] + 1] and sorted(one) == sorted(other))


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _is_a_slip(typed: str, word: str, is_hasty: bool) -> bool:
    """A letter lost, doubled or swapped. With any other change, it may be a word from abroad that we do not know."""
    is_lost_or_swapped = typed in _shortened(word) or sorted(typed) == sorted(word)
    sounds_alike = len(typed) > SHORTEST and _sound(typed) == _sound(word)
    return typed[0] == word[0] and (is_lost_or_swapped or sounds_alike or is_hasty) and bool(english.lemmas(word))


def _only_one(typed: str, near: list[str]) -> str | None:
    """Those that sound the same come first. Two forms of one word, as "Malaysia" and "Malaysian", are no doubt."""
    near = [word for word in near if abs(len(word) - len(typed)) <= MOST_LETTERS_OFF]
    alike = [word for word in near if _sound(_bare(word)) == _sound(typed)] or near
    if len({_sound(_bare(word))[:SAME_ROOT] for word in alike}) != 1:
        return None
    return max(alike, key=lambda word: SequenceMatcher(None, typed, _bare(word)).ratio())


def _sound(bare: str) -> str:
    for spelt, said in _SOUNDS:
        bare = spelt.sub(said, bare)
    return bare


def _bare(word: str) -> str:
    return (
        word.lower() if word.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word)).lower()
    )
