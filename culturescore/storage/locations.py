"""Where the shipped data and the cache lie."""

import os
from pathlib import Path

# Within the data folder.
TAGGER, SORTER, GLOSSARY = "rubrics/tagger.safetensors", "rubrics/sorter.safetensors", "rubrics/glossary"
OTHER_TAGGER, GAZETTEER = "rubrics/tagger-other.safetensors", "rubrics/gazetteer.txt"
VETTER = "rubrics/vetter.json"


def data_folder() -> Path:
    """The folder that holds `rubrics/` and `countries/`: inside the package, else the checkout."""
    package = Path(__file__).parents[1]
    return package / "_data" if (package / "_data").is_dir() else package.parent


def cache_folder() -> Path:
    named = os.environ.get("CULTURESCORE_CACHE")
    shared = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(named).expanduser() if named else Path(shared) / "culturescore"
