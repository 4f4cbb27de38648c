"""One thing that a prompt says, worded and given to a dimension."""

from dataclasses import dataclass, field

from culturescore.prompts.labels import Certainty, Kind
from culturescore.prompts.language import ENGLISH
from culturescore.records import WHOLE, Dimension, Part, Reason


@dataclass(frozen=True)
class Phrase:
    text: str  # as the prompt has it, or as the glossary gives it
    dimension: Dimension | None = None  # None when no frame can show it
    thing: str = ""  # empty when it says only that someone is there
    aspect: str | None = None
    negated: bool = False
    verb: str | None = None
    person: bool = False  # someone must be there
    part: Part = WHOLE
    left_out: Reason | None = None  # why it may give no check, whatever it names
    kind: Kind | None = None
    names: tuple[str, ...] = ()  # of particular things, as the tagger sees them
    is_clear: bool = True  # else only the things that it names are asked for, and not its own words
    language: str = ENGLISH
    gloss: str = ""  # of another language's words, those that the glossary knows
    typed: str = ""  # another language's words, if `text` is the glossary's English for them
    certainty: Certainty = field(default=Certainty(), compare=False)
