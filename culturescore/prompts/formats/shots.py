"""Timed and numbered shots: where they begin in a text, and which part of the clip each has."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from culturescore.prompts.formats.fields import ITEM, Field, words_of
from culturescore.prompts.speech import with_quotes_hidden
from culturescore.records import Part, part_between

SLACK = 0.1  # of the clip, on each side of a shot: generators keep time loosely
LISTS_OF_SHOTS = {"shot", "scene", "sequence", "timeline", "beat", "clip", "storyboard", "segment", "镜头", "分镜"}

_UNIT = r"\s?(?:(?:seconds?|secs?|segundos?|secondes?|sekunden?|seg|sek|s|сек|с)\b\.?|秒|초|सेकंड|ثوان[يٍ]?|ثانية)"
_CLOCK = r"(?:\d\d?:)?\d\d?:\d\d(?:\.\d+)?"
_NUMBER = r"\d{1,3}(?:\.\d+)?"
_RANGE = re.compile(
    rf"(?<![\w:.])({_CLOCK}|{_NUMBER})(?:{_UNIT})?\s*(?:[-–—~到至]|to)\s*(?:({_CLOCK})|({_NUMBER}){_UNIT})", re.I
)
_MOMENT = re.compile(
    rf"\bat ({_CLOCK}(?=[,:])|{_NUMBER}(?={_UNIT}))(?:{_UNIT})?|\[({_CLOCK}|{_NUMBER})s?\]"
    r"|(?<!\S)(0?0:\d\d)(?= [^\W\d]| ?$)",
    re.I,
)
_LENGTH = re.compile(rf"({_NUMBER}){_UNIT}", re.I)
_SHOT = (
    "shot|scene|clip|cut|part|beat|panel|segment|escena|toma|plano|cena|plan|scène|szene|einstellung|сцена|кадр"
    "|镜头|镜号|分镜|场景|画面|シーン|カット|장면|컷|दृश्य|शॉट|المشهد|مشهد|اللقطة"
)
_ORDINAL = "first|second|third|fourth|fifth|next|last|final"
_NUMBERED = re.compile(
    rf"""(?<![a-z])(?:{_SHOT})[ _#]*(?:\d\d?(?![\d:]\d|\w)|[一二三四五六]|(?:one|two|three|four|five)(?=[:,]|\ -))
    | (?<!\S)\#\d(?=\ ) | [①-⑨] | \bt=\d\d?s?(?=\ ) | \bframes\ \d+-\d+(?=:)
    | 第[一二三四五六\d]个?(?:镜头|幕)
    | \b(?:{_ORDINAL})\ (?:(?:shot|scene)(?=:)|{_NUMBER}{_UNIT})""",
    re.I | re.VERBOSE,
)
_TIME = rf"[\[(（【]?(?:from )?(?:{_RANGE.pattern}|{_MOMENT.pattern})[\])）】]?"
_MARKER = re.compile(
    rf"""(?:\[?(?:{_NUMBERED.pattern})\]?(?:[\s,:-]*(?:(?-x:{_TIME})|\({_LENGTH.pattern}\)))?
    | (?-x:{_TIME})
    | (?:^|(?<=[\n.:]\ )|(?<=\n))\d[.)](?=\ ))
    (?:\s*[:：,，.–—-](?!\d))?""",
    re.I | re.VERBOSE,
)
_CUT = re.compile(r"(?:\b(?:then|and|we|it|the (?:camera|scene)|smash|hard|jump|match|quick) )*\bcuts? to\b:?", re.I)
_CLAUSE_END = re.compile(r"(?:^|[.,;:!?\n。，；\"])[\s#•*-]*$")
_AFTER_A_KEY = re.compile(r"(?:time|duration|length)\w*: *$", re.I)


def marked_shots(field: Field) -> Iterator[Field]:
    """The field cut at its shots' markers, each of which becomes a label. Text before the first is of every shot."""
    hidden = with_quotes_hidden(field.text)
    markers = [found for found in _MARKER.finditer(hidden) if _marks_a_shot(found) and not is_timing(field)]
    if len(markers) > 1 or any(marker.start() == 0 or marker[0][0] in "[(" for marker in markers):
        labels = ["", *(f"{ITEM}{ITEM}{number} {marker[0]}" for number, marker in enumerate(markers))]
        starts = [0, *(marker.end() for marker in markers)]
    else:
        markers = [found for found in _CUT.finditer(hidden) if _opens_a_clause(found)]
        labels = [f"{ITEM}{ITEM}{number}" for number in range(len(markers) + 1)] if markers else [""]
        starts = [0, *(marker.start() for marker in markers)]  # "Cut to black" is read whole
    ends = [*(marker.start() for marker in markers), len(hidden)]
    for label, start, end in zip(labels, starts, ends, strict=True):
        yield Field((*field.labels, label) if label else field.labels, field.text[start:end])


def _marks_a_shot(found: re.Match[str]) -> bool:
    """Not "they meet at 10:00-11:00", nor the value of a field for the time."""
    stands_apart = _opens_a_clause(found) or found[0][0] in "[(（【" or found[0][-1] in ":："
    return stands_apart and not _AFTER_A_KEY.search(found.string[: found.start()][-20:])


def _opens_a_clause(found: re.Match[str]) -> bool:
    return bool(_CLAUSE_END.search(found.string[: found.start()][-8:]))


def shot_of(field: Field) -> tuple[str, ...]:
    """The labels that say which shot it belongs to. None, if it is of the whole clip."""
    for depth, label in enumerate(field.labels):
        outer = field.labels[:depth]
        is_listed = label.startswith(ITEM) and (not outer or not LISTS_OF_SHOTS.isdisjoint(words_of(outer[-1])))
        if is_listed or label.startswith(ITEM * 2) or _NUMBERED.match(label) or _RANGE.search(label):
            return (*outer, label)
    return ()


def is_timing(field: Field) -> bool:
    return bool(_RANGE.fullmatch(field.text) or _LENGTH.fullmatch(field.text))


def parts_of(timings: Sequence[str]) -> list[Part]:
    """Each shot's part of the clip. Shots that do not all give times share it equally.

    Args:
        timings: For each shot, its marker or whatever else says when it is.

    Example:
        >>> parts_of(["0-2s", "[00:02-00:08]"])
        ['0-0.35', '0.15-1']
    """
    spans = _ranges(timings) or _from_moments(timings) or _from_lengths(timings)
    total = max(end for _, end in spans)
    return [part_between(round(start / total - SLACK, 2), round(end / total + SLACK, 2)) for start, end in spans]


def _ranges(timings: Sequence[str]) -> list[tuple[float, float]]:
    found = [_RANGE.search(timing) for timing in timings]
    spans = [(_seconds(one[1]), _seconds(one[2] or one[3])) for one in found if one]
    return spans if all(found) and all(start < end for start, end in spans) else []


def _from_moments(timings: Sequence[str]) -> list[tuple[float, float]]:
    """The last shot is taken to be as long as the others' mean."""
    starts = [_seconds(one[1] or one[2] or one[3]) for timing in timings if (one := _MOMENT.search(timing))]
    if len(starts) < max(2, len(timings)) or starts != sorted(set(starts)):
        return []
    end = starts[-1] + (starts[-1] - starts[0]) / (len(starts) - 1)
    return list(zip(starts, [*starts[1:], end], strict=True))


def _from_lengths(timings: Sequence[str]) -> list[tuple[float, float]]:
    lengths = [float(one[1]) if (one := _LENGTH.search(timing)) else 0.0 for timing in timings]
    ends = list(accumulate(lengths if all(lengths) else [1.0] * len(timings)))
    return list(zip([0.0, *ends], ends, strict=False))


def _seconds(time: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(time.split(":"))))
