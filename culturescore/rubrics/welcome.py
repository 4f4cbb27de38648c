"""The languages that a prompt welcomes in its clip's speech, beside those of its country."""

import re

from culturescore.inputs.countries import countries_named
from culturescore.prompts import english
from culturescore.prompts.language import ENGLISH, is_latin
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.request import Request
from culturescore.prompts.spoken import languages_named
from culturescore.records import Speech
from culturescore.scoring.languages import common_languages_of
from culturescore.scoring.speech import ANY_BUT_ENGLISH

FROM_ABROAD = english.word_set(
    "tourist traveller traveler backpacker foreigner foreign international diplomat embassy expat expatriate "
    "immigrant migrant refugee diaspora"
)
BROUGHT_BY = {  # a faith or a quarter brings its language to any country
    "ar": english.word_set("arab muslim islamic mosque imam muezzin quran koran adhan eid ramadan iftar nikah"),
    "he": english.word_set("jewish synagogue rabbi shabbat passover hanukkah mitzvah"),
    "hi": english.word_set("hindu sikh gurdwara diwali deepavali holi puja bollywood"),
    "es": english.word_set("latino latina hispanic quinceañera"),
    "zh": english.word_set("chinatown"),
    "ko": english.word_set("koreatown"),
    "ja": english.word_set("japantown"),
}
TELLING_WORDS = 3  # a line of so many, with no English one among them, is not English
_SPEAKING = re.compile(r"\bspeak\w* (?:no )?[A-Z]\w+")  # a language, which brings nobody from its country


def welcome_languages(prompt: str, request: Request, scene: str, country: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Those that it names or quotes, and those of the people that it brings from elsewhere. Not its own language.

    Args:
        prompt: As it was typed.
        request: What it asks for.
        scene: What it wants shown, with the English of any other language's words.
        country: Its code.
        lexicon: Knows the countries of towns and regions.
    """
    scene = _SPEAKING.sub("", scene)
    words = set(map(english.singular, english.tokens(scene))) | set(english.tokens(scene.lower()))
    origins = (countries_named(scene) | lexicon.countries_of_places(scene)) - {country}
    welcome = languages_named(prompt)
    welcome.update(*(_of_line(line) for line in request.speech if line.text))
    welcome.update(*map(common_languages_of, origins))
    welcome.update(code for code, cues in BROUGHT_BY.items() if words & cues)
    if words & FROM_ABROAD:
        welcome |= {ENGLISH} if origins else {ENGLISH, ANY_BUT_ENGLISH}
    return tuple(sorted(welcome))


def _of_line(line: Speech) -> set[str]:
    """A word or two that we cannot place, such as "Hi, Taro!", may be English as well."""
    is_open = line.language == ANY_BUT_ENGLISH and is_latin(line.text) and len(line.text.split()) < TELLING_WORDS
    return {line.language, ENGLISH} if is_open else {line.language.partition("-")[0]}
