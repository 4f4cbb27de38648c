"""Every rubric file as one whole: those that ship, overlaid with the user's."""

import os
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from culturescore.errors import InputError, StorageError
from culturescore.inputs.countries import country_code
from culturescore.inputs.yaml import YamlFile, read_yaml
from culturescore.prompts.word_kinds import WordKind
from culturescore.records import digest
from culturescore.rubrics.faults import faults_in
from culturescore.rubrics.schema import Custom, FlagSpec, PromptSpec, RubricFile, Thing, WordingSpec
from culturescore.storage.cache import code_hash, file_hash, remember
from culturescore.storage.locations import data_folder

Source = str | os.PathLike[str]
MAX_FILES = 2000


@dataclass
class Country:
    customs: dict[str, Custom] = field(default_factory=dict)
    flags: dict[str, FlagSpec] = field(default_factory=dict)
    demonyms: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)  # its other names, cities and regions
    reviewed_by: list[str] = field(default_factory=list)

    @property
    def landmarks(self) -> list[str]:
        """Their proper names, and not "lavender field"."""
        names = (name for custom in self.customs.values() if custom.topic == "landmarks" for name in custom.names)
        return [name for name in names if not name.split()[-1].islower()]

    @property
    def communities(self) -> list[str]:
        return list(dict.fromkeys(name for custom in self.customs.values() for name in custom.communities))


class Library:
    wording: WordingSpec

    def __init__(self, files: list[YamlFile[RubricFile]]) -> None:
        """Later files add to earlier ones, and replace what has the same id."""
        self.files = files
        self.countries: dict[str, Country] = {}
        self.things: dict[str, Thing] = {}
        self.no_custom: list[str] = []
        self.moments: dict[str, list[str]] = {}
        self.words: dict[WordKind, set[str]] = {}
        self.prompts: dict[tuple[str, str], tuple[PromptSpec, bool]] = {}  # and whether a model wrote it
        for file in files:
            self._add(file.value)

    @cached_property
    def hash(self) -> str:
        return digest([file.value.model_dump_json() for file in self.files])

    @cached_property
    def words_used(self) -> Counter[str]:
        """How often each word stands in the files, but for their sources' addresses."""
        texts = (file.value.model_dump_json(exclude={"customs": {"__all__": {"sources"}}}) for file in self.files)
        return Counter(word for text in texts for word in re.findall(r"[^\W\d_]+", text))

    def is_as_shipped(self, custom: Custom) -> bool:
        return any(one.customs.get(custom.id) is custom for one in _shipped().countries.values())

    def _add(self, file: RubricFile) -> None:
        if file.wording:
            self.wording = file.wording
        self.things |= {thing.id: thing for thing in file.things}
        self.no_custom += file.no_custom
        for moment, signs in file.moments.items():
            self.moments.setdefault(moment, []).extend(signs)
        for kind, words in file.words.items():
            self.words.setdefault(kind, set()).update(words.lower().split())
        for spec in file.prompts:
            self.prompts[tidy(spec.prompt), country_code(spec.country)] = spec, file.written_by == "model"
        if file.code:
            country = self.countries.setdefault(country_code(file.code), Country())
            country.customs |= {custom.id: custom for custom in file.customs}
            country.flags |= {flag.id: flag for flag in file.flags}
            country.demonyms += file.demonyms
            country.places += file.aliases + file.places
            country.reviewed_by += file.reviewed_by
            for removed in file.remove:
                country.customs.pop(removed, None)
                country.flags.pop(removed, None)


def tidy(prompt: str) -> str:
    """The form in which prompts are compared."""
    return " ".join(unicodedata.normalize("NFC", prompt).split())


def load_library(*sources: Source | None) -> Library:
    """The shipped rubrics and the named files or folders. Raises with every fault, by file and line."""
    paths = [path for source in sources if source for path in _yaml_files(Path(source))]
    own = [path for path in paths if path.resolve() not in _shipped_paths()]
    return Library(_shipped().files + _read(own, _shipped().files)) if own else _shipped()


@cache
def _shipped_paths() -> list[Path]:
    return [path.resolve() for name in ("rubrics", "countries") for path in _yaml_files(data_folder() / name)]


@cache
def _shipped() -> Library:
    """Reading and checking the files takes a second, so the cache keeps what they held while they stay the same."""
    paths = _shipped_paths()

    def contents() -> list[str]:
        return [file.value.model_dump_json(exclude_unset=True) for file in _read(paths, [])]

    key = digest("library", code_hash("rubrics", "inputs"), [file_hash(path) for path in paths])
    try:
        held = remember(key, contents)
    except StorageError:  # listing countries or checking a file must work without a cache
        held = contents()
    values = map(RubricFile.model_validate_json, held)
    return Library([YamlFile.known(value, path) for value, path in zip(values, paths, strict=True)])


def _yaml_files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    found = [path for path in source.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    found = [path for path in found if not any(part[0] == "." for part in path.relative_to(source).parts)]
    if not 1 <= len(found) <= MAX_FILES:
        raise InputError(f"{source}: holds {len(found)} .yaml files; from 1 to {MAX_FILES} are read")
    return sorted(found, key=Path.as_posix)


def _read(paths: list[Path], beneath: list[YamlFile[RubricFile]]) -> list[YamlFile[RubricFile]]:
    files, problems = [], []
    for path in paths:
        try:
            files.append(read_yaml(path, RubricFile))
        except InputError as error:
            problems += error.problems
    if problems := problems + list(faults_in(files, beneath)):
        raise InputError(problems)
    return files
