"""Runs a student's source, and calls its `h` with a `State`. start.ts calls `load` and `evaluate`."""

import builtins
import sys

sys.path.insert(0, "/fewest")

import _builtins
import _math

# A module that is built in can be replaced only in this way.
sys.modules["math"] = _math

BOARD_NAMES = ("cells", "goal", "estimate")
LEVEL_NAMES = ("player", "boxes", "targets", "dots", "distance")

Cell = tuple
Grid = list

_namespace = {}
_goals = {}
_distances = {}
_ask_estimate = None
_ask_steps = None
_import = builtins.__import__


class EstimateError(ValueError):
    """`estimate` was refused. start.ts knows why."""


def _import_without_javascript(name: str, *rest: object) -> object:
    """This only makes the refusal come early, with a line. It is confinement.ts that keeps Python out of JavaScript."""
    if name in ("js", "jsffi"):
        raise ImportError("no JavaScript")
    return _import(name, *rest)


builtins.__import__ = _import_without_javascript


def _rows(text: str) -> Grid:
    return [row.split(" ") for row in text.split("/")]


def _holding(text: str, label: str) -> list[Cell]:
    rows = enumerate(text.split("/"))
    return [(r, c) for r, row in rows if label in row for c, cell in enumerate(row.split(" ")) if cell == label]


def _goal(text: str) -> Grid:
    if text not in _goals:
        _goals[text] = _rows(text)
    return [row[:] for row in _goals[text]]


def _estimate(name: str) -> int:
    value = _ask_estimate(str(name))
    if value < 0:
        raise EstimateError(name)
    return value


def _distance(one: Cell, other: Cell) -> float:
    known = _distances
    # MicroPython hashes a tuple by the sum of its items, so one table with tuples for keys would be slow.
    for index in (one[0], one[1], other[0]):
        if index not in known:
            known[index] = {}
        known = known[index]
    if other[1] not in known:
        steps = _ask_steps(float(one[0]), float(one[1]), float(other[0]), float(other[1]))
        known[other[1]] = steps if steps >= 0 else float("inf")
    return known[other[1]]


_MAKERS = {
    "cells": lambda cells, goal: _rows(cells),
    "goal": lambda cells, goal: _goal(goal),
    "estimate": lambda cells, goal: _estimate,
    "player": lambda cells, goal: _holding(cells, "@")[0],
    "boxes": lambda cells, goal: _holding(cells, "$"),
    "targets": lambda cells, goal: _holding(goal, "$"),
    "dots": lambda cells, goal: _holding(cells, "o"),
    "distance": lambda cells, goal: _distance,
}


class State:
    """Each attribute is made when it is first read, and is a copy that the function may change."""

    def __init__(self, cells: str, goal: str) -> None:
        self._cells = cells
        self._goal = goal

    def _names(self) -> tuple[str, ...]:
        return BOARD_NAMES + LEVEL_NAMES if "@" in self._cells else BOARD_NAMES

    def _listed(self) -> str:
        return ", ".join("state." + name for name in self._names())

    def __getattr__(self, name: str) -> object:
        if name not in BOARD_NAMES and name not in self._names():
            raise AttributeError("state has no attribute '%s'. It has %s" % (name, self._listed()))
        value = _MAKERS[name](self._cells, self._goal)
        setattr(self, name, value)
        return value

    def _refuse(self, *_: object) -> None:
        raise TypeError("state is not a list or a dict. It has " + self._listed())

    __getitem__ = __iter__ = __len__ = _refuse

    def __repr__(self) -> str:
        return "State(cells=%r)" % _rows(self._cells)


def load(source: str, ask_estimate: object, ask_steps: object) -> bool:
    """Returns whether the source defines `h`. A block under `if __name__ == "__main__"` does not run."""
    global _ask_estimate, _ask_steps
    _ask_estimate = ask_estimate
    _ask_steps = ask_steps
    _namespace.update(_builtins.MENDED, __name__="heuristic")
    exec(compile(source, "heuristic.py", "exec"), _namespace)
    return callable(_namespace.get("h"))


def evaluate(cells: str, goal: str) -> float | str:
    """Anything but a number comes back as its text."""
    value = _namespace["h"](State(cells, goal))
    return float(value) if isinstance(value, (int, float, bool)) else repr(value)[:200]
