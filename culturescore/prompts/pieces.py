"""The words of a text in any script, for the tagger of other languages."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from culturescore.prompts.english import FUNCTION_WORDS, word_set

_UNSPACED = "\u3005\u3040-\u309f\u3400-\u9fff"  # each character is a piece: no space says where a word ends
_KATAKANA = "\u30a1-\u30fa\u30fc"
_LETTER = rf"(?:(?![{_UNSPACED}{_KATAKANA}])[^\W_]|[\u0300-\u036f\u064b-\u0652\u0900-\u0963])"
_PIECE = re.compile(rf"[{_KATAKANA}]+|\b[cdjlmnstCDJLMNST]['’]|{_LETTER}+(?:[-'’]{_LETTER}+)*|\S")
_SIGNS = str.maketrans("、،؛;:。।؟", ",,,,,..?")
_TAKES_NO_SPACE = re.compile(rf"[{_UNSPACED}{_KATAKANA}]")
# No phrase begins with one of the first, or ends with one of either.
_JOINING = word_set("的 和 与 與 及 の と y e et und и или और ,")
_LEADING = word_set(
    "给 給 用 把 在 被 过 边 de del a al en con do da em com no na du des à au avec dans sur mit im in auf zu von "
    "в на с у к по из في من على مع إلى का की के"
)
_PARTICLES = word_set("里 上 下 中 前 旁 着 了 是 が を で に は も へ में पर से को ने")
_ANY_JOINING = _JOINING | _LEADING | _PARTICLES | FUNCTION_WORDS


def pieces_of(text: str) -> list[str]:
    """With every script's commas and full stops as English has them.

    Example:
        >>> pieces_of("包饺子、l'été")
        ['包', '饺', '子', ',', "l'", 'été']
    """
    return _PIECE.findall(unicodedata.normalize("NFKC", text).translate(_SIGNS))


def joined(pieces: Sequence[str]) -> str:
    """As they were written."""
    return "".join(" " * _is_spaced(before, piece) + piece for before, piece in pairwise(["", *pieces]))


def trimmed(pieces: Sequence[str]) -> list[str]:
    """Without the words that only join a phrase to its neighbours.

    Example:
        >>> trimmed(["y", "un", "vaso", "de"])
        ['un', 'vaso']
    """
    backwards = dropwhile(lambda piece: piece in _JOINING | _LEADING, reversed(pieces))
    return list(dropwhile(lambda piece: piece in _JOINING, reversed(list(backwards))))


def is_joining(piece: str) -> bool:
    """A sign, or a word that only joins others."""
    return not piece[0].isalnum() or piece in _ANY_JOINING


def length_in_words(pieces: Sequence[str]) -> float:
    """A Chinese or Japanese word has about two characters."""
    return sum(0.5 if len(piece) == 1 and _TAKES_NO_SPACE.match(piece) else 1 for piece in pieces)


def _is_spaced(before: str, piece: str) -> bool:
    is_bound = not before or before.endswith(("'", "’")) or piece in ",.!?"
    return not (is_bound or _TAKES_NO_SPACE.match(before[-1]) or _TAKES_NO_SPACE.match(piece))
