"""The frozen values that pass between layers."""

import hashlib
import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

Dimension = Literal["identity", "context", "behavior"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
Origin = Literal["prompt", "custom", "drafted", "user"]
FlagKind = Literal["caricature", "intrusion", "displaced", "language"]
# What a clip's sound is. "Unclear" is music, noise, or a language that cannot be named. "Unheard" is a failure.
Sound = Literal["none", "speech", "unclear", "unheard"]
Breakage = Literal["blank", "mostly blank", "noise", "text card", "duplicate"]
Part = str  # of a clip: "whole", "earlier", "later", or from and to as shares of its length, as in "0.15-0.6"
# Why words of a prompt gave no check. "Setting" is one of the generator's, and "unread" is of another language.
Reason = Literal[
    "filming", "sound", "speech", "writing", "looks", "instruction", "setting", "offscreen", "unseen", "unread",
    "denial", "unsure", "surplus",
]  # fmt: skip
Asked = tuple[str, ...]  # what decides a rubric: a prompt, its ISO code and, if it has one, its negative prompt
Progress = Callable[[int, int], None]  # items done, items in all

PLAIN, EXTENDED, NO_COUNTRY = "plain", "extended", "no-country"  # the variants of a prompt
UNNAMED_GENERATOR = "unnamed"
WHOLE: Part = "whole"
SOMEONE = "someone"  # the id of the check that checks on people require
VLM = "vlm"  # the name of the vision-language judge among the sources
SAME_MODEL_WITHIN = 0.3  # of a fingerprint's distance: room for another batch size, card or kernel
MOST_NOISE = 0.75  # that is allowed for on top, so that no fingerprint matches every model
VIDEOSCORE_ASPECTS = (
    "visual_quality",
    "temporal_consistency",
    "dynamic_degree",
    "text_alignment",
    "factual_consistency",
)


def digest(*values: Any) -> str:
    """A short hash of JSON-like values, the same on every machine."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:20]


def part_between(start: float, end: float) -> Part:
    """`start` and `end` are shares of the clip's length."""
    return WHOLE if start <= 0 and end >= 1 else f"{max(start, 0):.2g}-{min(end, 1):.2g}"


def shares_of(part: Part) -> tuple[float, float]:
    """Where the part starts and ends, from 0 to 1."""
    start, end = {WHOLE: "0-1", "earlier": "0-0.5", "later": "0.5-1"}.get(part, part).split("-")
    return float(start), float(end)


@dataclass(frozen=True)
class Speech:
    """A line that a prompt wants said."""

    text: str  # empty if the prompt gives only its language
    language: str  # a code such as "hi", or "und" for one that we cannot name


@dataclass(frozen=True)
class LeftOut:
    """Words of a prompt that gave no check."""

    text: str
    reason: Reason


@dataclass(frozen=True)
class Assumed:
    """Words of a prompt that were read as others: misspelt, or in another language."""

    typed: str
    meant: str


@dataclass(frozen=True, kw_only=True)
class ManifestRow:
    """What a user says about one clip."""

    id: str
    video: str
    prompt: str
    country: str
    generator: str = UNNAMED_GENERATOR
    prompt_id: str | None = None
    variant: str = PLAIN
    seed: str | None = None
    negative_prompt: str | None = None
    columns: dict[str, str] = field(default_factory=dict, hash=False)  # the manifest's other cells, by header

    @property
    def asked(self) -> Asked:
        return self.prompt, self.country, *filter(None, [self.negative_prompt])

    def manifest_fields(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(ManifestRow)}


@dataclass(frozen=True, kw_only=True)
class Clip(ManifestRow):
    """A manifest row, and where its file lies on this machine."""

    path: Path
    twin: Path | None = None  # the file that holds its sound, as ComfyUI's clip-audio.mp4 does


@dataclass(frozen=True, kw_only=True)
class Flag:
    """A caricature, another culture's intrusion, a scene from far away, or foreign speech. Shown beside the score."""

    id: str
    kind: FlagKind
    shows: str


class Fingerprint(NamedTuple):
    """A server's answers to a fixed probe. They differ a little each time, so two are compared with `matches`."""

    answers: tuple[float, ...]  # about the log-odds of yes; from a server that gives only words, the share of yes
    noise: float  # their standard deviation between takes

    def distance(self, other: "Fingerprint") -> float:
        """The root mean square of the differences."""
        if len(self.answers) != len(other.answers):
            return math.inf
        return math.dist(self.answers, other.answers) / math.sqrt(len(self.answers))

    def matches(self, other: "Fingerprint") -> bool:
        return self.distance(other) <= SAME_MODEL_WITHIN + 2 * min(max(self.noise, other.noise), MOST_NOISE)

    def __str__(self) -> str:
        return ",".join(f"{answer:.1f}" for answer in self.answers)


@dataclass(frozen=True, kw_only=True)
class JudgeIdentity:
    """What decides a judge's answers."""

    judge: str
    revision: str
    precision: str
    reading: Literal["probabilities", "words"] = "probabilities"
    fingerprint: Fingerprint | None = None

    def differences(self, other: "JudgeIdentity") -> list[str]:
        mine, theirs = self._parts(), other._parts()
        if self.fingerprint and other.fingerprint and self.fingerprint.matches(other.fingerprint):
            del mine["fingerprint"], theirs["fingerprint"]
        unlike = [name for name in mine | theirs if mine.get(name) != theirs.get(name)]
        said = {name: f"{name} is {mine.get(name, 'absent')}, not {theirs.get(name, 'absent')}" for name in unlike}
        if "fingerprint" in said:
            said["fingerprint"] = "fingerprint differs (the server's model gave other answers to a fixed probe)"
        return list(said.values())

    def _parts(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Signature(JudgeIdentity):
    """What must be equal for two scores to be comparable."""

    frames: int
    sampling: str
    scoring: int
    sources: dict[str, str] = field(default_factory=dict, hash=False)  # each one's model, wording and calibration

    def __str__(self) -> str:
        return " | ".join(f"{name}:{value}" for name, value in self._parts().items())

    def _parts(self) -> dict[str, Any]:
        own = super()._parts()
        sources = own.pop("sources")
        return own | sources


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    """A check's score, with the judge's probability of yes for each of its things."""

    id: str
    dimension: Dimension
    origin: Origin
    weight: float
    score: float
    expect: dict[str, float]
    instead: dict[str, float] = field(default_factory=dict)
    also: dict[str, float] = field(default_factory=dict)
    then: dict[str, float] = field(default_factory=dict)
    among: dict[str, float] = field(default_factory=dict)  # for an open choice: which thing it would be
    avoid: bool = False
    aspect: str | None = None
    name: str | None = None  # of the thing, when it was recognised by that
    cultural: bool = True  # a plain check counts towards adherence, and not towards the score
    frames: tuple[int, ...] = ()  # the places, in `frame_times`, of those that decided it
    own_score: float | None = None  # before it was zeroed or corrected
    saw: str | None = None  # the substitute that was seen in place of what is expected
    zeroed_by: str | None = None  # "blank", "displaced", or the id of the required check that failed


@dataclass(frozen=True, kw_only=True)
class FlagResult(Flag):
    probability: float
    raised: bool


@dataclass(frozen=True, kw_only=True)
class Result(ManifestRow):
    """One row of a run. A failed row has a cause and no numbers. An untested one has no cultural check, so no score."""

    status: Literal["scored", "untested", "failed"]
    error: str | None = None
    score: float | None = None
    identity: float | None = None
    context: float | None = None
    behavior: float | None = None
    adherence: float | None = None  # the plain checks. Never part of the score
    stated: float | None = None  # the cultural checks that the prompt states, totalled apart
    implied: float | None = None  # and those that the culture implies
    blank: bool = False  # most frames show nothing but words or noise, so every check scores zero
    broken: Breakage | None = None  # why it is blank; or it is a duplicate, which keeps its score
    checks: tuple[CheckResult, ...] = ()
    flags: tuple[FlagResult, ...] = ()
    customs: tuple[str, ...] = ()
    topic: str | None = None
    prompt_only: bool = False
    rubric_hash: str
    video_hash: str | None = None
    fingerprint: str | None = None  # of its pictures, in base64
    frame_times: tuple[float, ...] = ()
    decoder: str | None = None
    sound: Sound | None = None  # None in a failed row, and in runs of 0.1.0
    sound_error: str | None = None  # why it is unheard
    spoken_language: str | None = None  # a code such as "ja"
    heard: tuple[dict[str, float], ...] = ()  # for each audible stretch, the probability of each language
    twin_hash: str | None = None  # of the file that holds its sound, if that is not the video
