"""Giving the keys of one YAML mapping new values, by the fewest changes to its text."""

import re
from typing import Any

import yaml

from quizapp.decks.card import Option
from quizapp.decks.edits.entries import Entry, entries_of
from quizapp.decks.edits.pairing import in_place
from quizapp.decks.edits.rewording import rewording
from quizapp.decks.edits.source import BLOCK_STYLES, DeckSource, Replacement, scalars
from quizapp.decks.edits.spelling import Value, indented, inline, keys_of
from quizapp.decks.edits.splicing import insertion, removal, setting, whole_text

Path = tuple[int, ...]  # the index of each entry on the way down

_LINES_BELOW = re.compile(r"(?:\s*#[^\r\n]*|\r?\n[ \t]*(?=\r?\n|\Z))*")


class Patch:
    """It works on the mapping's text alone, which it parses again after each step."""

    def __init__(self, source: DeckSource, mapping: Any) -> None:
        self._start, self._end = mapping.start_mark.index, source.end_of(mapping)
        if not mapping.flow_style:
            below = _LINES_BELOW.match(source.text, source.line_end(self._end))
            self._end = below.end() if below else self._end
        self._margin = source.indent_to(self._start)
        self._newline = source.newline
        self._source = DeckSource(self._margin + source.text[self._start : self._end], source.file)
        self._is_json = bool(mapping.flow_style) and any(
            getattr(key, "style", "") == '"' for key, _ in mapping.value
        )

    @property
    def replacement(self) -> Replacement:
        text = self._source.text[len(self._margin) :]
        return Replacement(self._start, self._end, text, is_verbatim=True)

    def put(self, name: str, value: Value | None, written: str = "", path: Path = ()) -> None:
        """None removes the key. `written` is the key and its value, should they be needed whole."""
        names = [str(entry.name).lower() for entry in self._entries(path)]
        if name not in names:
            if value is not None:
                self._insert(path, len(names), name, value, written)
        elif value is None:
            self._apply(removal(self._source, self._node(path), names.index(name)))
        else:
            self._change(path, names.index(name), value, written)

    def _node(self, path: Path) -> Any:
        return self._entries(path[:-1])[path[-1]].node if path else self._source.roots[0]

    def _entries(self, path: Path) -> list[Entry]:
        return entries_of(self._source, self._node(path))

    def _change(self, path: Path, at: int, value: Value, written: str = "") -> None:
        entry, inner = self._entries(path)[at], (*path, at)
        is_mapping = isinstance(entry.node, yaml.MappingNode)
        is_list = isinstance(entry.node, yaml.SequenceNode)
        match value:
            case str() if value == (entry.text if entry.key else entry.name):
                return
            case str() if reworded := self._reworded(path, entry, value):
                self._apply(reworded)
            case Option() if is_mapping:
                for name in ("text", "holds", "says"):
                    self.put(name, keys_of(value).get(name), path=inner)
            case dict() if is_mapping:
                self._arrange(inner, list(value), list(value.values()))
            case dict() if is_list:
                self._arrange(inner, list(value), [{key: item} for key, item in value.items()])
            case list() if is_list:
                names = [item.text if isinstance(item, Option) else str(item) for item in value]
                self._arrange(inner, names, value)
            case _ if self._can_set(entry):
                self._apply(setting(self._source, entry, self._spelt(path, value)))
            case _:
                self._insert(path, at + 1, str(entry.name), value, written)
                self._apply(removal(self._source, self._node(path), at))

    def _reworded(self, path: Path, entry: Entry, text: str) -> Replacement | None:
        """A wholly new text is styled afresh, as is a bare one where a comma would end it."""
        is_edited = not set(text.split()).isdisjoint((entry.text or "").split())
        is_text = isinstance(entry.node, yaml.ScalarNode)
        if is_edited and is_text and (entry.node.style or not self._node(path).flow_style):
            return rewording(self._source, entry.node, text)
        return None

    def _can_set(self, entry: Entry) -> bool:
        is_block = getattr(entry.node, "style", "") in BLOCK_STYLES
        has_comments = self._source.comments_in(entry.value_start, entry.end)
        return bool(entry.text) and (is_block or not has_comments)

    def _arrange(self, path: Path, names: list[str], values: list[Value]) -> None:
        """Entries are changed, then added, then removed, so that there is always one."""
        old = [str(entry.name) for entry in self._entries(path)]
        stayed = in_place(old, names)
        moved = {j: old.index(n) for j, n in enumerate(names) if j not in stayed and n in old}
        for j, i in (stayed | moved).items():
            key = self._entries(path)[i].key
            if key and old[i] != names[j]:
                name = inline(names[j], self._is_json)
                self._apply(Replacement(key.start_mark.index, key.end_mark.index, name))
            self._change(path, i, values[j])
        rows: list[int | None] = list(range(len(old)))  # the old index of each entry in the text
        at = -1
        for j, name in enumerate(names):
            if j in stayed:
                at = rows.index(stayed[j])
                continue
            at += 1
            if j in moved:
                text = whole_text(self._source, self._node(path), rows.index(moved[j]))
                self._apply(insertion(self._source, self._node(path), at, text))
            else:
                self._insert(path, at, name, values[j])
            rows.insert(at, None)
        for at, row in reversed(list(enumerate(rows))):
            if row is not None and row not in stayed.values():
                is_moved = row in moved.values()
                self._apply(removal(self._source, self._node(path), at, moved=is_moved))

    def _insert(self, path: Path, at: int, name: str, value: Value, written: str = "") -> None:
        node = self._node(path)
        if node.flow_style or not written:
            written = self._spelt(path, value)
            if isinstance(node, yaml.MappingNode):
                written = f"{inline(name, self._is_json)}: {written}"
            elif not node.flow_style:
                written = f"- {written}"
        self._apply(insertion(self._source, node, at, written))

    def _spelt(self, path: Path, value: Value) -> str:
        if self._node(path).flow_style or not isinstance(value, str):
            return inline(value, self._is_json)
        return indented(value, self._source.indent_to(self._entries(path)[0].start))

    def _apply(self, replacement: Replacement) -> None:
        start, end, text, is_verbatim = replacement
        old, file = self._source.text, self._source.file
        text = text if is_verbatim else text.replace("\n", self._newline)
        above, below = old[:start] + text, old[end:]
        self._source = DeckSource(above + below, file)
        # A text after `|` takes in any comment below it that is indented as far.
        for _, scalar in scalars(self._source.roots[0]):
            taken = scalar.end_mark.index - len(above)
            if scalar.style in BLOCK_STYLES and scalar.start_mark.index < len(above) and taken > 0:
                freed = re.sub(r"(?<=\n)[ \t]+(?![ \t#])", "", below[:taken])
                freed = re.sub(r"(?<=\n)[ \t]+", self._margin, freed)
                self._source = DeckSource(above + freed + below[taken:], file)
