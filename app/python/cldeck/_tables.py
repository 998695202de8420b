"""Lists of rows and results that print as tables, in a terminal and in a notebook."""

from __future__ import annotations

import dataclasses
import html
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Json = dict[str, Any]
Row = TypeVar("Row", bound="DataclassInstance")

MOST_ROWS = 40


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.4g}"
    if isinstance(value, Mapping):
        return ", ".join(f"{name}={_cell(item)}" for name, item in value.items())
    if isinstance(value, (list, tuple)):
        return "(" + ", ".join(map(_cell, value)) + ")"
    # Text from a trace or a source must not steer the terminal.
    return "".join(c if c.isprintable() else " " for c in str(value))


def _html(text: str) -> str:
    """The class keeps a notebook from reading dollars as mathematics."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{text}</div>'


class Table(list[Row]):
    """A list of rows. pandas.DataFrame(table) takes it as it is."""

    def _cells(self) -> tuple[list[str], list[list[str]], str]:
        names = [field.name for field in dataclasses.fields(self[0]) if field.repr]
        names = [name for name in names if any(getattr(row, name) is not None for row in self[:MOST_ROWS])]
        rows = [[_cell(getattr(row, name)) for name in names] for row in self[:MOST_ROWS]]
        return names, rows, f"and {len(self) - MOST_ROWS} more" if len(self) > MOST_ROWS else ""

    def __repr__(self) -> str:
        if not self:
            return "[]"
        names, rows, rest = self._cells()
        widths = [max(map(len, column)) for column in zip(names, *rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in [names, *rows]]
        return "\n".join([*lines, rest]).rstrip()

    def _repr_html_(self) -> str:
        if not self:
            return _html("[]")
        names, rows, rest = self._cells()

        def line(tag: str, cells: Sequence[str]) -> str:
            return (
                "<tr>" + "".join(f'<{tag} style="text-align: left">{html.escape(c)}</{tag}>' for c in cells) + "</tr>"
            )

        body = "".join(line("td", row) for row in rows)
        return _html(f"<table><thead>{line('th', names)}</thead><tbody>{body}</tbody></table>{rest}")


def row_of(kind: type[Row], entry: Json) -> Row:
    """Take each of the row's fields from the key of its name."""
    return kind(**{field.name: entry.get(field.name) for field in dataclasses.fields(kind)})


def table_of(kind: type[Row], entries: Iterable[Json] | None) -> Table[Row]:
    return Table(row_of(kind, entry) for entry in entries or ())


class Printable:
    """A result that prints as paragraphs and tables."""

    def _parts(self) -> Sequence[str | Table[Any]]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n\n".join(part if isinstance(part, str) else repr(part) for part in self._parts() if part)

    def _repr_html_(self) -> str:
        return "".join(
            _html(f'<p style="white-space: pre-wrap">{html.escape(part)}</p>')
            if isinstance(part, str)
            else part._repr_html_()
            for part in self._parts()
            if part
        )
