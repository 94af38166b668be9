// The modules that stand in for MicroPython's own, where those lack what a course on search uses.

import builtins from "./library/_builtins.py";
import math from "./library/_math.py";
import collections from "./library/collections.py";
import functools from "./library/functools.py";
import heapq from "./library/heapq.py";
import itertools from "./library/itertools.py";
import typing from "./library/typing.py";

/** Each module's source, by its name. */
export const LIBRARY: Readonly<Record<string, string>> = {
  _builtins: builtins,
  _math: math,
  __future__: typing,
  collections,
  functools,
  heapq,
  itertools,
  typing,
};
