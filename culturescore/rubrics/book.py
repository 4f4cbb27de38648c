"""The way in: a rubric for any prompt, cached so that a finished run needs no model."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from culturescore.inputs.clips import as_typed
from culturescore.models.hub import revision_of
from culturescore.models.table import MEANING, OTHER_PHRASES, PHRASES
from culturescore.records import Asked, digest
from culturescore.rubrics.library import Source, load_library, tidy
from culturescore.rubrics.suite import SuitePrompt, suite
from culturescore.scoring import Rubric
from culturescore.storage import cache
from culturescore.storage.locations import GLOSSARY, OTHER_TAGGER, SORTER, TAGGER, VETTER, data_folder

if TYPE_CHECKING:
    from culturescore.rubrics.composer import Composer

_RUBRIC = TypeAdapter(Rubric)


class RubricBook:
    def __init__(self, *sources: Source | None) -> None:
        """`sources` are the user's rubric files or folders, laid over the shipped ones."""
        self.library = load_library(*sources)
        self.suite: list[SuitePrompt] = list(suite(self.library))
        self._in_suite = {(entry.prompt, entry.country): entry for entry in self.suite}

    @cached_property
    def composer(self) -> "Composer":
        from culturescore.rubrics.composer import Composer

        return Composer(self.library)

    def country_of(self, prompt: str) -> str | None:
        """The prompt's country, when it settles one."""
        return self.composer.country_of(prompt)

    def rubric(self, prompt: str, country: str, negative_prompt: str | None = None) -> Rubric:
        asked = (prompt, country, negative_prompt) if negative_prompt else (prompt, country)
        return self.rubrics([asked])[asked]

    def rubrics(self, prompts: Iterable[Asked]) -> dict[Asked, Rubric]:
        maker = _maker(), self.library.hash
        keys = {asked: digest("rubric", maker, *asked) for asked in prompts}
        known = cache.remember_each(keys, lambda new: [asdict(self._make(*asked)) for asked in new])
        return {asked: _RUBRIC.validate_python(rubric) for asked, rubric in known.items()}

    def _make(self, prompt: str, country: str, negative_prompt: str | None = None) -> Rubric:
        entry = self._in_suite.get((tidy(prompt), country))
        plain = entry.plain if entry else prompt
        given = self.library.prompts
        if own := given.get((tidy(prompt), country)) or given.get((tidy(plain), country)):
            return self.composer.given(own[0], country, "drafted" if own[1] else "user")
        return self.composer.compose(as_typed(plain), country, entry.custom if entry else None, negative_prompt)


@lru_cache
def _maker() -> str:
    """A cached rubric must not outlive the code and the models that made it."""
    files = [data_folder() / name for name in (TAGGER, OTHER_TAGGER, SORTER, VETTER)]
    files += sorted((data_folder() / GLOSSARY).glob("*.csv"))
    models = [*map(revision_of, (PHRASES, OTHER_PHRASES, MEANING)), *map(cache.file_hash, files)]
    return digest(cache.code_hash("inputs", "prompts", "rubrics", "scoring"), models)
