"""What is typed for the generator's software and not for its model: add-ons, flags and weights."""

import html
import re

from culturescore.prompts.english import FUNCTION_WORDS
from culturescore.prompts.formats.fields import is_known, meaning_of

_DASHES = r"(?<!\S)(?:--|—(?=(?:ar|no|v)\b))"
_NEGATIVE_FLAG = re.compile(rf"{_DASHES}(?:no|neg|negative(?:[-_]prompt)?)[ =]+(.*?)(?={_DASHES}[a-z]|\n|$)", re.I)
_NEGATIVE_WEIGHT = re.compile(r"\(([^():]{1,80}):\s*-[\d.]+\)|(?<![^,:])([^,:]{1,80})::-[\d.]+")
_STRUCK = re.compile(r"~~([^~\n]{1,80})~~|(?<=[^\s:] )[-!]([^\W\d]{3,30})\b(?=,? [-!]|$)")  # "~~tents~~", "-tents"
_CROSSED = re.compile(r"[❌🚫⛔✗✘]\ufe0f? *([^❌🚫⛔✗✘\n:]{1,200})(?=[❌🚫⛔✗✘\n]|$)")
_LIST = re.compile(r"(?m)^[#=* ]*([^\n:：]{1,60}?)[:：=* ]*((?:\n *(?:[-•—]|\d[.)]) [^\n:：]{1,60}$)+)")
_BULLET = re.compile(r"\n *(?:[-•—]|\d[.)]) ")
_HEARD = re.compile(r"[♪♫🎵🎶]([^♪♫🎵🎶\n]{1,200})[♪♫🎵🎶]")
_TAGGED = re.compile(r"<(\w{1,20})>([^<>]*)</\1>")
_ADD_ON = re.compile(
    rf"""<[^<>\s][^<>\n]{{0,120}}:[^<>\n]{{0,40}}>                 # <lora:name:0.8>
    | </?\w{{1,20}}/?>
    | \b(?:embedding|lora):\S+
    | {_DASHES}[a-z][\w-]*(?:[ =](?!--)[^\s,]+)?                  # --ar 16:9
    | (?<!\S)\S+\.(?:png|jpe?g|webp|mp4|mov|safetensors)\b
    | https?://\S+ | (?<!\S)\#[^\W\d]\w+ | (?<!\S)@\w+
    | (?m:(?:^[ ]*//|(?<=\S)[^\S\n]+\#)[ ](?!\d).*$)                        # a comment in JSON or YAML
    | ```\w* | \*\*""",
    re.VERBOSE,
)
_WEIGHT = re.compile(r"(?<=\D):\s*\d*\.?\d+\s*(?=[)\]}])|(?<=\))(?:\d\.\d+|\++)")
_WEIGHTED = re.compile(r"\(([^():\n]{0,80}[^():\n\d]):\s*\d?\.\d+\)")
_PLAYED_DOWN = re.compile(r"(?<=,) ?\[+[^\W\d][^\[\]\d\"':,\n]{0,60}\]+(?=,|$)|\([^():\n]{1,80}:\s*0?\.[0-4]\d*\)")
_REMARK = re.compile(r"(\S*)\s*(?<![(\[{])[(（]([^():（）]+)[)）](?![)\]}+])")


def without_add_ons(text: str) -> str:
    """Less its add-on tags, flags, links and hashtags. What a flag or a weight forbids moves to a negative section."""
    marked = _NEGATIVE_WEIGHT.findall(text) + _STRUCK.findall(text)
    forbidden = _NEGATIVE_FLAG.findall(text) + [one or other for one, other in marked]
    text = _STRUCK.sub("", text)
    text = _TAGGED.sub(_as_section, _CROSSED.sub(r"\nNegative: \1\n", html.unescape(text)))
    text = _LIST.sub(_as_negatives, _HEARD.sub(r"\nSound: \1\n", text))
    text = _ADD_ON.sub(" ", _NEGATIVE_WEIGHT.sub("", _NEGATIVE_FLAG.sub("", text)))
    text = _WEIGHTED.sub(r"((\1))", _PLAYED_DOWN.sub("", text))  # so that "singing:1.2" is no label
    return text + "".join(f"\nNegative: {things}" for things in forbidden)


def without_weights(text: str) -> str:
    """The plain words of weighted tags. A remark in brackets becomes a clause.

    Example:
        >>> without_weights("a (red sari:1.4), ((oil_lamp)) BREAK a cook (tall)")
        'a red sari, oil lamp , a cook, tall,'
    """
    text = _WEIGHT.sub("", _REMARK.sub(_as_clause, text))
    text = re.sub(r"\bBREAK\b|::[\d.]*|[|｜]", ",", text)
    return re.sub(r"[^\S\n]+", " ", re.sub(r"[()\[\]{}*\\]", "", text).replace("_", " ")).strip()


def _as_section(tagged: re.Match[str]) -> str:
    """As "<audio>bells</audio>" is. HTML's tags are no labels."""
    return f"\n{tagged[1]}: {tagged[2]}\n" if meaning_of(tagged[1]) else tagged[2]


def _as_negatives(listed: re.Match[str]) -> str:
    """A list under a heading that rules it out, with or without a colon. Its numbers are no shots."""
    heading, items = listed.groups()
    rules_out = is_known(heading) and meaning_of(heading) == "negative" and listed[0] == listed[0].lstrip()
    return f"Negative:{_BULLET.sub('; ', items)[1:]}" if rules_out else listed[0]


def _as_clause(remark: re.Match[str]) -> str:
    before, inside = remark.groups()
    return f"{before} {inside}" if before.lower() in FUNCTION_WORDS else f"{before}, {inside},"
