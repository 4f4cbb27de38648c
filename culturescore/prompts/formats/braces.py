"""JSON prompts. A generator takes them as text, so many are not valid, and no strict parser would do."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from culturescore.prompts.formats.fields import ITEM, Field

MAX_DEPTH = 12  # deeper labels are dropped, and their texts kept

_OPENING = re.compile(  # not {red:1.2}
    r"""(?:\[\s*)?\{\s*["'“]?[\w\u0900-\u0963 -]{1,40}["'”]?\s*:(?!\s*-?[\d.]+\s*\})"""
)
_ENDS_A_VALUE = r"(?=\s*(?:[,:}\]\n\"]|//|$))"
_TOKEN = re.compile(
    rf"""(?P<comment>//[^\n"]*)
    | "(?P<double>(?:\\.|[^\\"]|"(?!\s*(?:[,:}}\]\n]|"\w|//|$)))*)(?:"|$)
    | ['“](?P<single>.*?)(?:['”]{_ENDS_A_VALUE}|$)
    | (?P<sign>[{{}}\[\],:])
    | (?P<bare>[^{{}}\[\],:"\s][^{{}}\[\],:"\n]*)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r'(?:\\u[0-9a-fA-F]{4})+|\\["\\/nrt]')


@dataclass
class _Container:
    is_list: bool
    key: str = ""
    items: int = 0

    @property
    def label(self) -> str:
        return f"{ITEM}{self.items}" if self.is_list else self.key


def braced_fields(prompt: str) -> Iterator[Field]:
    """A field for each JSON value, and one without labels for the text before and after."""
    position = 0
    while opening := _OPENING.search(prompt, position):
        yield Field((), prompt[position : opening.start()])
        values, position = _values(prompt, opening.start())
        yield from values
    yield Field((), prompt[position:])


def _values(prompt: str, start: int) -> tuple[list[Field], int]:
    """Those of the object or list that opens at `start`, and where it ends."""
    open_ones: list[_Container] = []
    values: list[Field] = []
    for token in _TOKEN.finditer(prompt, start):
        sign = token["sign"]
        if sign in ("{", "["):
            open_ones.append(_Container(is_list=sign == "["))
        elif sign in ("}", "]"):
            open_ones.pop()
            if not open_ones:
                return values, token.end()
        elif sign == ",":
            open_ones[-1].items += 1
        elif text := _unescaped(token["double"] or token["single"] or token["bare"] or "").strip():
            is_key = prompt[token.end() : token.end() + 20].lstrip().startswith(":") and not text.isdigit()
            if is_key and not open_ones[-1].is_list:
                open_ones[-1].key = text
            else:
                values.append(Field(tuple(one.label for one in open_ones[:MAX_DEPTH]), text))
    return values, len(prompt)


def _unescaped(text: str) -> str:
    decoded = _ESCAPE.sub(lambda escape: json.loads(f'"{escape[0]}"'), text)
    return decoded.encode(errors="ignore").decode()  # half of an emoji is no text
