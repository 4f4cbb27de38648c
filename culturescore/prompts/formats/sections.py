"""Labelled sections, on one line or many: "Camera: ...", "[ACTION] ...", "## Scene", and YAML."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from culturescore.prompts.english import DETERMINERS, PREPOSITIONS, clauses, sentences
from culturescore.prompts.formats.fields import ITEM, SHOWN, Field, is_known, meaning_of
from culturescore.prompts.negatives import is_a_list
from culturescore.prompts.speech import with_quotes_hidden

MAX_LABEL_WORDS, MAX_DEPTH = 7, 12
LONGEST_UNKNOWN = 24  # bytes of a label that is known only by the labels around it
SENTENCE_OPENERS = DETERMINERS | PREPOSITIONS | {"he", "she", "they", "then"}

_WORDS = r"[^\s:：,;.!?|，。；、()\[\]][^:：,;.!?|，。；、()\[\]\n]{0,40}"
_LABEL = re.compile(
    rf"""(?P<bullet>^[ ]*[-•*][ ]+)
    | ^\#{{1,4}}[ ]*(?P<heading>{_WORDS}):?$
    | [\[【](?P<bracketed>{_WORDS})[\]】][:：]?
    | ^[(（](?P<rounded>{_WORDS})[)）][:：]?
    | (?:^|(?<=[.;!?][ ])|(?<=;))(?P<dashed>{_WORDS}?)(?:[ ]+[-–—][ ]|[ ]*(?:=>?|->|→)[ ]*)
    | (?P<colon>[:：])(?![:/]|\s*[\d.]+\s*[)\]}}])(?:[ ]*[>|]-?$)?""",
    re.VERBOSE | re.MULTILINE,
)
_WORDS_AT_END = re.compile(rf"{_WORDS}$")
_YAML_KEY = re.compile(r"^[ -]*[a-z][a-z_]*:", re.MULTILINE)
_SENTENCE_START = re.compile(r"(?<=[.!?])\s+|(?<=[。！？।])|\n")


class _Label(NamedTuple):
    start: int
    end: int
    name: str
    column: int | None  # None when it does not open its line


def sections(field: Field) -> Iterator[Field]:
    """The field cut at its labels. Indentation nests them, and so does a label with no text of its own."""
    labels = list(_labels(with_quotes_hidden(field.text)))
    ends = [*(label.start for label in labels), len(field.text)]
    has_scene = bool(field.labels) or any(meaning_of(label.name) in SHOWN for label in labels)
    if opening := field.text[: ends[0]].strip(" \n|"):
        has_scene = True
        yield Field(field.labels, opening)
    nest: list[_Label] = []
    is_open = False  # the last label had no text
    for label, end in zip(labels, ends[1:], strict=True):
        nest = [*_outer_labels(nest, label, is_open)[:MAX_DEPTH], label]
        text = field.text[label.end : end].strip(" \n|")
        is_open = not text
        section = Field((*field.labels, *(one.name for one in nest)), text)
        own, rest = (text, "") if section.meaning in SHOWN else _until_the_scene_resumes(text, has_scene)
        yield from (one for one in (section._replace(text=own), Field(field.labels, rest)) if one.text)


def _outer_labels(nest: list[_Label], label: _Label, is_open: bool) -> list[_Label]:
    if label.column is None:  # on one line, an empty "audio:" holds just the label after it
        return nest if is_open else [one for one in nest[:-1] if one.name.startswith(ITEM)]
    return [one for one in nest if one.column is not None and one.column < label.column]


def _labels(text: str) -> Iterator[_Label]:
    is_yaml = len(_YAML_KEY.findall(text)) > 1
    position, in_a_list = 0, False
    for number, found in enumerate(_LABEL.finditer(text)):
        start, name = found.start(), found["heading"] or found["bracketed"] or found["rounded"] or found["dashed"] or ""
        if found["bullet"]:
            if text[:start].rstrip().endswith(":") or position:  # a list under no label is only prose
                yield _Label(start, found.end(), f"{ITEM}{number}", len(found[0]) - 1)
                position = found.end()
            continue
        after = text[found.end() :][:200]
        if found["colon"]:
            name = _name_before(text[position:start][-60:], after, is_yaml, is_the_first=not position)
            name = name or (_line_opener(text[position:start][-60:], after) if in_a_list else "")
            start -= len(name)
        if len(name.encode()) > 1 and (found["colon"] or is_known(name) or _rules_out(name, after)):
            before = text[:start].rpartition("\n")[2]
            column = None if before.strip(" -•*") else len(before)
            yield _Label(start, found.end(), name.strip(), column)
            position, in_a_list = found.end(), column is not None


def _line_opener(text: str, after: str) -> str:
    """Under a labelled line, the word or two before the next line's colon are a label too, or else a speaker."""
    _, line_break, name = text.rpartition("\n")
    is_short = (
        _WORDS_AT_END.fullmatch(name.strip()) and len(name.split()) <= 2 and len(name.encode()) <= LONGEST_UNKNOWN
    )
    return name.lstrip() if line_break and is_short and not after.lstrip().startswith('"') else ""


def _name_before(text: str, after: str, is_yaml: bool, is_the_first: bool) -> str:
    """The label that a colon closes, or "" if the colon is prose: "A wedding in Oslo: they dance"."""
    before = _WORDS_AT_END.search(text.rpartition('"')[2])  # in Chinese, no space follows a spoken line
    if not before:
        return ""
    run = before[0]
    starts = [word.start() for word in re.finditer(r"\S+", run)]
    is_key = re.fullmatch(r"[a-z_]+" if is_yaml else r"[a-z]+(_[a-z]+)+", run)
    if is_key or (len(starts) <= MAX_LABEL_WORDS and is_known(run)) or _rules_out(run, after):
        return run
    # Where lines were joined, a label may follow the last one's text with no sign between them.
    for name in (run[start:] for start in starts[-2:]):
        stands_out = name[0].isupper() or "_" in name or " " not in name or name.startswith("negative")
        opens_the_scene = is_the_first and name.islower() and meaning_of(name) in ("filming", "style")  # "Wide angle:"
        if (
            stands_out
            and is_known(name)
            and meaning_of(name)
            and not (opens_the_scene or _follows_an_article(run, name))
        ):
            return name
    return ""


def _rules_out(name: str, after: str) -> bool:
    """Whatever its other words, before a list: "Stuff that must not creep in". "She does not wait" is a sentence."""
    words = name.lower().split()
    is_a_sentence = words[0] in SENTENCE_OPENERS or words[0] in ("no", "without", "sin", "sem", "sans", "ohne")
    if len(words) > MAX_LABEL_WORDS or is_a_sentence or meaning_of(name) != "negative" or not name.isascii():
        return False
    first = next((clause for sentence in sentences(after) for clause in clauses(sentence)), "")
    is_in_a_name = meaning_of(re.sub(r"(?<= )[A-Z][a-z]+", "", name)) != "negative" and not name.istitle()
    return is_a_list(first) and '"' not in first and not is_in_a_name  # as "the Forbidden City" is


def _follows_an_article(run: str, name: str) -> bool:
    """As in "she turns to the camera: a smile", or "in the Forbidden City: snow"."""
    return not DETERMINERS.isdisjoint(run.removesuffix(name).lower().split()[-1:])


def _until_the_scene_resumes(text: str, has_scene: bool) -> tuple[str, str]:
    """In "Style: noir. A man walks in the rain." the label holds for one sentence."""
    for start in _SENTENCE_START.finditer(with_quotes_hidden(text)):
        words = _SENTENCE_START.split(text[start.end() :], maxsplit=1)[0].split()
        is_a_sentence = len(words) > 3 and words[0].lower() in SENTENCE_OPENERS and words[0][0].isupper()
        if is_a_sentence or not has_scene:
            return text[: start.start()], text[start.end() :]
    return text, ""
