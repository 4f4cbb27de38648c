"""Takes spoken lines out of a text. What is said is heard and not seen, whatever it speaks of."""

import re
from typing import NamedTuple

from culturescore.prompts.pieces import length_in_words, pieces_of

_QUOTE = re.compile(
    r"""["“„][^"“”]{1,600}["”“] | «[^«»]{1,600}» | 「[^「」]{1,600}」 | 『[^『』]{1,600}』
    | (?<![\w'’])['‘](?=\S)(?:[^'’\n]|(?<=\w)['’](?=\w)){1,600}['’](?!\w)""",
    re.VERBOSE,
)
_VERBS = r"""
    (?:say|ask|answer|whisper|shout|yell|exclaim|murmur|mutter|scream|chant|tell|speak|add|respond|announce|narrate
      |explain|declare|remark|joke|sing|call|repl(?:y|ie)|cr(?:y|ie))(?:s|ing|e?d)?|said|told
    |dic(?:e|en|iendo)|pregunta|grita|susurra|exclama|responde|diz|dizem|dizendo|fala|pergunta|sussurra
    |dit|disent|disant|demande|crie|murmure|répond|sag(?:t|en)|fragt|ruft|flüstert|antwortet
    |говор(?:ит|ят|я)|спрашивает|кричит|шепчет|отвечает|[وف]?[يت](?:قول|سأل|همس|صرخ)|قائل[اة]ً?
    |(?:कह|बोल|पूछ)त[ाीे]|kehta|kehti|bolta|bolti
"""
_SAYS = rf"(?<![\w-])(?:{_VERBS})(?![\w-])|说道?|說|问道?|喊道?|回答"
_AND = "and|then|while|as|y|e|et|und|и|और"
# From the verb to the line: "and says softly in Hindi:".
_INTRODUCTION = re.compile(rf"(?:\b(?:{_AND})\s+)*(?:{_SAYS})[^.!?。:：\0]{{0,50}}[:：]?\s*$", re.I | re.VERBOSE)
# After the line: ", she says", and the verbs that follow it in Japanese and Korean.
_ATTRIBUTION = re.compile(
    rf"""\s*,?\s*(?:[\w'’]+\ ){{0,3}}(?:{_SAYS})(?:\ \w+ly|\ in\ \w+)?
    | (?:と|って)[^、。]{{0,12}} | \s*(?:이?라고|하고|라며)[^,.]{{0,14}}""",
    re.I | re.VERBOSE,
)
_UNQUOTED = re.compile(
    rf"""((?:{_SAYS})(?:[^.!?。:：,，"“\n]{{0,40}}[:：]|,(?=\ (?-i:[A-Z]))))
    \s*(?![\s"“„«「'‘])([^.!?。！？\n"“]+[.!?。！？]?)""",
    re.I | re.VERBOSE,
)
# A screenplay's line. The capitals alone may be a label's, so it also has a stage direction or is called out.
_SCRIPTED = re.compile(r"\b([A-Z]{2,}(?: \([a-z][^()\n]{0,60}\):|:(?=[^.!?\n]{1,200}[!?]))) ([A-Z][^.!?\n\"“]+[.!?])")
_WRITTEN = re.compile(
    r"\b(?:sign|banner|text|title|caption|label|logo|poster|reads?|reading|written|words?)\b|写着", re.I
)
_READING = re.compile(r"\b(?:(?:that|which) )?(?:reads?|reading|says|saying|with the (?:words?|text))\W*$")
_SENTENCE_SO_FAR = re.compile(r"[^.!?。！？\n]*$")
_IN_A_LANGUAGE = re.compile(r"\bin (?:\w+ )?([A-Z][a-z]+)\b(?! accent)")
_SPEAKS = re.compile(
    r"\b(?:speak|talk|sing|chat|narrat|dialogue|voiceover)\w* (?:\w+ ){0,3}?([A-Z][a-z]+)\b(?! accent)"
)
MAX_SPEAKER_WORDS = 4
MAX_NAME_WORDS = 3


class Line(NamedTuple):
    text: str
    said_in: str = ""  # the language, if the prompt names it
    is_written: bool = False  # on a sign or a title


def with_quotes_hidden(text: str) -> str:
    """As long as the text, so that a search in it finds nothing that is only said."""
    return _QUOTE.sub(lambda quote: '"' + "\0" * (len(quote[0]) - 2) + '"', text)


def unquoted(text: str) -> str:
    """A YAML value without the quotes around the whole of it."""
    return text[1:-1] if _QUOTE.fullmatch(text) else text


def quoted_lines(text: str) -> list[str]:
    return [quote[1:-1].strip() for quote in _QUOTE.findall(text)]


def named_language(text: str) -> str:
    """The word after "in", in "says in Hindi"."""
    named = _IN_A_LANGUAGE.search(with_quotes_hidden(text))
    return named[1] if named else ""


def spoken_language(text: str) -> str:
    """The word after "speaks", where the prompt gives a language and no line."""
    spoken = _SPEAKS.search(text)
    return spoken[1] if spoken else ""


def without_speech(text: str, *, has_scene: bool = False) -> tuple[str, list[Line]]:
    """The text less its spoken lines and the words that introduce them, and those lines.

    Args:
        text: Prose.
        has_scene: Whether the prompt has described something before. If not, a bare speaker is its scene.

    Example:
        >>> without_speech('A cook lifts a lid and says in Hindi: "Come and eat!" Steam rises.')
        ('A cook lifts a lid . Steam rises.', [Line(text='Come and eat!', said_in='Hindi', is_written=False)])
    """
    text = _SCRIPTED.sub(r'\1 "\2"', _UNQUOTED.sub(r'\1 "\2"', text))
    kept, lines, position = "", [], 0
    for quote in _QUOTE.finditer(text):
        kept += text[position : quote.start()]
        said, position = quote[0][1:-1].strip(), quote.end()
        sentence = _SENTENCE_SO_FAR.search(kept[-300:])[0]  # type: ignore[index]
        introduction, attribution = _INTRODUCTION.search(sentence), _ATTRIBUTION.match(text, position)
        is_written = bool(_WRITTEN.search(sentence[-30:]))
        after_a_speaker = sentence.rstrip().endswith((":", "："))
        if not (introduction or attribution or after_a_speaker or is_written) and _is_a_name(said, sentence):
            kept += said
            continue
        said_in = named_language(introduction[0] if introduction else attribution[0] if attribution else "")
        lines.append(Line(said, said_in, is_written))
        speaker = sentence[: introduction.start()] if introduction else sentence.rstrip(":： ")
        kept = kept.removesuffix(sentence)
        if is_written:
            kept += _READING.sub("", speaker)
        elif not (_only_speaks(speaker, introduction[0] if introduction else "") and (has_scene or kept.strip())):
            kept += speaker
        position = attribution.end() if attribution and not introduction else position
        kept += ". " if said[-1:] in ".!?。！？" else " "
    return re.sub(r" +", " ", kept + text[position:]), lines


def _is_a_name(quoted: str, sentence: str) -> bool:
    """As in: they perform the "haka"."""
    is_short = length_in_words(pieces_of(quoted)) <= MAX_NAME_WORDS
    return bool(sentence.strip()) and is_short and quoted[-1:].isalnum()


def _only_speaks(speaker: str, introduction: str) -> bool:
    """The voice of "The priest says" may come from off the screen. In "She bows and says", she does more."""
    does_more = speaker.rstrip().endswith((",", "，", "、")) or re.match(rf"(?:{_AND})\s|\w+ing\b", introduction)
    words = max(len(speaker.split()), len(re.findall("[\u3040-\u9fff]", speaker)))
    return words <= MAX_SPEAKER_WORDS and not does_more
