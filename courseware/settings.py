"""The build's settings: _config.yml, _toc.yml and two environment variables."""

import os
import re
from dataclasses import dataclass

import yaml

from courseware.errors import BookError
from courseware.paths import ROOT


@dataclass(frozen=True)
class Settings:
    """``repository`` is OWNER/NAME or empty. ``parts`` holds page names by caption."""

    title: str
    repository: str
    branch: str
    solutions: bool
    parts: dict[str, list[str]]

    @property
    def page_names(self) -> list[str]:
        return [name for names in self.parts.values() for name in names]


def load_settings() -> Settings:
    config, toc = (
        yaml.safe_load((ROOT / name).read_text(encoding="utf-8"))
        for name in ("_config.yml", "_toc.yml")
    )
    address = os.environ.get("REPOSITORY") or config["repository"]["url"] or ""
    match = re.fullmatch(r"(?:https://github\.com/)?([\w-]+/[\w.-]+?)(?:\.git)?/?", address)
    if address and not match:
        raise BookError(f"The repository must be https://github.com/OWNER/NAME, not {address!r}.")
    # A misspelt switch must stop the build, not publish the solutions.
    solutions = os.environ.get("SOLUTIONS", "").lower() or "yes"
    if solutions not in ("yes", "no"):
        raise BookError(f"SOLUTIONS must be yes or no, not {solutions!r}.")
    parts = {"": [toc["root"]]}
    for part in toc["parts"]:
        entries = [
            e for chapter in part["chapters"] for e in [chapter, *chapter.get("sections", [])]
        ]
        parts[part["caption"]] = [entry["file"] for entry in entries]
    repository = match[1] if match else ""
    return Settings(
        config["title"], repository, config["repository"]["branch"], solutions == "yes", parts
    )
