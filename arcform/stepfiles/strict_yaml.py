"""YAML as people expect it to read: `1e-8` is a number, `no` is text, and a key appears once.

PyYAML only tokenises here. Its own constructor follows YAML 1.1, forgets line numbers, and expands
aliases without a limit.
"""

import datetime
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from arcform.errors import SourceLocation, UsageError
from arcform.files import read_text

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,38}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,31}|0o[0-7]{1,42}")
_NOT_FINITE = re.compile(r"[-+]?\.inf|\.nan", re.IGNORECASE)
_FALSE_SPACE = re.compile(r" *\t| *(- *)?([\w.-]+: *)?\xa0")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Mapping(dict[str, Any]):
    """A mapping that remembers the line of each key."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.lines: dict[str, int] = {}


class Sequence(list[Any]):
    """A list that remembers the line of each item, and its source text, in which `3.10` is not `3.1`."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []
        self.texts: list[str | None] = []  # None for a null, a list or a mapping


def scalar(text: str) -> Any:
    """The value of unquoted text, by YAML 1.2's core schema, plus ISO dates."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text):
        return float(text)
    if _NOT_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    if _DATE.fullmatch(text):
        try:
            return datetime.date.fromisoformat(text)
        except ValueError:
            return text
    return text


def typed_value(text: str) -> Any:
    """A value typed on the command line. Only brackets and quotes make it more than a scalar."""
    if text[:1] in ("[", "{", '"', "'"):
        return _Builder(text, None).document()
    return scalar(text) if text else text


def text_value(text: str) -> Any:
    """A name, or a list of names in brackets, in which `007` and `no` stay as typed."""
    return _Builder(text, None, str).document() if text[:1] in ("[", '"', "'") else text


def load(path: Path, asked_at: SourceLocation | None = None) -> Any:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        advice = "Move data into a file that a script reads."
        raise UsageError(f"a step file holds at most {MAX_BYTES:,} bytes. {advice}", SourceLocation(path, 1))
    return _Builder(read_text(path, asked_at), path).document()


class _Builder:
    def __init__(self, text: str, path: Path | None, read_scalar: Callable[[str], Any] = scalar) -> None:
        self.read_scalar = read_scalar
        self.text = text
        self.path = path
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.anchor_texts: dict[str, str] = {}
        self.values = 0
        self.deepest = 0

    def refusal(self, message: str, line: int) -> UsageError:
        if self.path is None:
            return UsageError(f"cannot read {self.text[:200]!r}: {message}")
        return UsageError(message, SourceLocation(self.path, line))

    def document(self) -> Any:
        documents: list[Any] = []
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    if documents:
                        raise self.refusal("a step file holds one YAML document.", _line(event))
                    documents.append(self.node(event, 0))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            self.check_whitespace(line - 1, line)
            raise self.refusal(f"not valid YAML: {error.problem}.", line) from error
        except yaml.YAMLError as error:
            raise self.refusal("not valid YAML: it holds a control character.", 1) from error
        return documents[0] if documents else None

    def check_whitespace(self, *line_numbers: int) -> None:
        """Refuse a tab or a no-break space where YAML needs a space. An editor shows neither."""
        lines = self.text.split("\n")
        for number in line_numbers:
            if 0 < number <= len(lines) and (found := _FALSE_SPACE.match(lines[number - 1])):
                name = "a tab" if found[0].endswith("\t") else "a no-break space (U+00A0)"
                raise self.refusal(f"this line has {name} where YAML needs a space. Replace it.", number)

    def grow(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.refusal(f"values nest at most {MAX_DEPTH} deep. Flatten them.", _line(event))
        if self.values > MAX_VALUES:
            advice = "Move data into a file that a script reads."
            message = f"a step holds at most {MAX_VALUES:,} values, with aliases expanded. {advice}"
            raise self.refusal(message, _line(event))

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(f"no finished anchor is named '{event.anchor}'.", _line(event))
            value, size, height = self.anchors[event.anchor]
            self.grow(size, depth + height, event)
            return value
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self.refusal(f"the tag '{event.tag}' is not supported. Remove it.", _line(event))
        before, deepest_before, self.deepest = self.values, self.deepest, depth
        self.grow(1, depth, event)
        if isinstance(event, yaml.ScalarEvent):
            self.grow(len(event.value) // 100, depth, event)  # so that aliases cannot multiply long text
            if "\xa0" in event.value and not event.style:
                self.check_whitespace(*range(_line(event), (event.end_mark.line if event.end_mark else 0) + 2))
            value = event.value if event.style or event.tag else self.read_scalar(event.value)
            if event.anchor:
                self.anchor_texts[event.anchor] = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(depth + 1)
        else:
            value = self.mapping(_line(event), depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def sequence(self, depth: int) -> Sequence:
        items = Sequence()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.lines.append(_line(event))
            items.append(item := self.node(event, depth))
            if item is None or isinstance(item, Sequence | Mapping):
                items.texts.append(None)
            else:
                items.texts.append(self.anchor_texts[event.anchor] if event.anchor else event.value)
        return items

    def mapping(self, line: int, depth: int) -> Mapping:
        pairs = Mapping(line)
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refusal("a key must be plain text.", _line(key))
            if "\xa0" in key.value and not key.style:
                self.check_whitespace(_line(key))
            if key.value in pairs:
                first = pairs.lines[key.value]
                raise self.refusal(f"the key '{key.value}' is repeated (first on line {first}).", _line(key))
            pairs.lines[key.value] = _line(key)
            pairs[key.value] = self.node(next(self.events), depth)
        if isinstance(pairs.get("<<"), Mapping):
            for name, value in pairs.pop("<<").items():
                pairs.setdefault(name, value)
                pairs.lines.setdefault(name, pairs.lines["<<"])
        return pairs


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
