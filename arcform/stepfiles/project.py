"""arcform.yaml: each profile's database and params."""

from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from arcform.errors import SourceLocation, UsageError, short_path, suggest
from arcform.stepfiles import strict_yaml
from arcform.stepfiles.params import Given
from arcform.stepfiles.step_files import converted, project_document
from arcform.stepfiles.step_format import PROJECT_FILE, ProfileFile, ProjectFile


class Profile(NamedTuple):
    name: str | None = None
    db: Path | None = None
    params: dict[str, Given] | None = None


def parse_database_path(db: str | PathLike[str] | None) -> Path | None:
    """None for `:memory:`, which is DuckDB's name for a database without a file."""
    return None if db is None or str(db).startswith(":memory:") else Path(db)


def find_profile(wanted: str | None) -> Profile:
    """In the nearest project file, from the working folder up."""
    for path in (folder / PROJECT_FILE for folder in (Path.cwd(), *Path.cwd().parents)):
        if (document := project_document(path)) is not None:
            return _profile(path, document, wanted)
    if wanted is not None:
        raise UsageError(f"--profile needs an {PROJECT_FILE}, in this folder or above it. `arcform init` shows one.")
    return Profile()


def _profile(path: Path, document: strict_yaml.Mapping, wanted: str | None) -> Profile:
    profiles: Any = document.get("profiles")
    for each in profiles.values() if isinstance(profiles, dict) else ():
        if isinstance(each, strict_yaml.Mapping):
            converted(each, ProfileFile, path)
    project: ProjectFile = converted(document, ProjectFile, path)
    if (name := wanted or project.profile) is None:
        return Profile()
    if name not in project.profiles:
        place = None if wanted else SourceLocation(path, document.lines["profile"])
        raise UsageError(f"{short_path(path)} has no profile '{name}'. {suggest(name, project.profiles)}", place)
    chosen = project.profiles[name]
    params = {key: Given(value, path.parent) for key, value in chosen.params.items()}
    db = parse_database_path(chosen.db)
    return Profile(name, db and path.parent / db.expanduser(), params)
