"""What the words around a span say of it, where the tagger reads it too literally."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from culturescore.prompts import english
from culturescore.prompts.labels import ACTIONS
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.spans import Span
from culturescore.prompts.wording import doer_of

_CREW = english.word_set("we camera drone lens gimbal steadicam")
_OF_FILMING = english.word_set("pan zoom morph animate interpolate render")
_NAMESAKES = english.word_set("dragon dragons island park sign billboard shop store")
_CAMERA_MOVE = re.compile(
    r"(?:whip|swish|crash|snap|rack|pull|shift)s? (?:pan|zoom|focus)"
    r"|(?:pan|zoom|tilt|dolly) (?:to|across|over|up|down|in|out)\b",
    re.IGNORECASE,
)
NEGATING = re.compile(
    r"\b(?:no|not|non|none|nobody|nothing|never|neither|nor|without|instead|rather|zero|minus|free|except|lack\w*"
    r"|avoid\w*|refus\w+|skip|lose|drop|ditch|leave|dont|doesnt|isnt|arent)\b|n['’]t",
    re.IGNORECASE,
)
_MAKER_RED = re.compile(r"\bRED(?: [A-Z][a-z]|$)")  # and not a colour that is stressed


def in_context(spans: Sequence[Span], lexicon: Lexicon) -> Iterator[Span]:
    """The camera's moves and things that are ending are off the screen. An action that needs what follows is none."""
    is_the_crews = False
    for span, following in pairwise(
        [*_with_only_people_dressed(list(_with_spoken_negations(spans))), Span(None, (".",))]
    ):
        verb, after = english.verb_base(span.words[0]) or "", following.words[0].lower()
        if span.kind in ACTIONS:
            if (is_the_crews and lexicon.has("moving", verb)) or _is_the_generators(span, verb):
                span = replace(span, kind="offscreen")
            elif following.kind in (None, "offscreen") and lexicon.has("prepositional", f"{verb}-{after}"):
                span = replace(span, kind=None)
        elif span.kind == "thing" and lexicon.has("ending", after) and following.kind is None:
            span = replace(span, kind="offscreen")
        elif span.kind and doer_of(span)[-1].lower() in _CREW:
            span, is_the_crews = replace(span, kind=None), True
        else:
            for word in span.words:
                is_the_crews = word.lower() in _CREW or (is_the_crews and word not in (".", "he", "she", "they"))
            is_the_crews = is_the_crews and span.kind != "who"
        yield span


def _is_the_generators(action: Span, verb: str) -> bool:
    return verb in _OF_FILMING or bool(_CAMERA_MOVE.match(" ".join(action.words)))


def _with_spoken_negations(spans: Sequence[Span]) -> Iterator[Span]:
    """To rule out what was asked for is the worst of slips, so its sentence must also have a negating word."""
    sentence = ""
    for span in spans:
        sentence = f"{sentence} {' '.join(span.words)}".rpartition(" . ")[2]
        yield replace(span, negated=span.negated and bool(NEGATING.search(sentence)))


def _with_only_people_dressed(spans: Sequence[Span]) -> Iterator[Span]:
    """In "a bulldog in a bandana", no person wears it."""
    for at, span in enumerate(spans):
        is_a_things = at > 1 and spans[at - 2].kind == "thing" and spans[at - 1].words in (("in",), ("wearing",))
        yield replace(span, kind="thing") if span.kind == "clothes" and is_a_things else span


def is_gear(span: Span, lexicon: Lexicon) -> bool:
    """As "Cooke S4 primes" and "a RED Epic" are. "A ronin" and "a Komodo dragon" are not."""
    if span.kind not in ("thing", "place", "event"):
        return False
    if any(word.lower() in _NAMESAKES for word in span.words):
        return False
    has_a_maker = any(lexicon.has("gear", word) for word in span.words if not word.islower())
    return has_a_maker or bool(_MAKER_RED.search(" ".join(span.words)))
