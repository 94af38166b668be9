"""`collections`. MicroPython's own has no `Counter`, a `deque` that needs a size, and a `defaultdict` with no `items`."""

from ucollections import OrderedDict, namedtuple

from _builtins import sorted as _sorted


class defaultdict(dict):
    def __init__(self, default_factory: Callable | None = None, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        self.default_factory = default_factory

    def __getitem__(self, key: object) -> object:
        if key in self:
            return self.get(key)
        if self.default_factory is None:
            raise KeyError(key)
        return self.setdefault(key, self.default_factory())

    def copy(self) -> defaultdict:
        return defaultdict(self.default_factory, self.items())


class Counter(dict):
    def __init__(self, items: Iterable = (), **counts: int) -> None:
        super().__init__()
        self.update(items)
        self.update(counts)

    def __getitem__(self, key: object) -> int:
        return self.get(key, 0)

    def _add(self, items: Iterable, sign: int) -> None:
        pairs = items.items() if isinstance(items, dict) else ((item, 1) for item in items)
        for key, count in pairs:
            self[key] += sign * count

    def update(self, items: Iterable) -> None:
        self._add(items, 1)

    def subtract(self, items: Iterable) -> None:
        self._add(items, -1)

    def copy(self) -> Counter:
        return Counter(self)

    def total(self) -> int:
        return sum(self.values())

    def elements(self) -> Iterator:
        return (key for key, count in self.items() for _ in range(count))

    def most_common(self, n: int | None = None) -> list[tuple]:
        return _sorted(self.items(), key=lambda pair: pair[1], reverse=True)[:n]

    def _combined(self, other: Counter, combine: Callable) -> Counter:
        counts = ((key, combine(self[key], other[key])) for key in set(self.keys()) | set(other.keys()))
        return Counter({key: count for key, count in counts if count > 0})

    def __add__(self, other: Counter) -> Counter:
        return self._combined(other, lambda a, b: a + b)

    def __sub__(self, other: Counter) -> Counter:
        return self._combined(other, lambda a, b: a - b)

    def __and__(self, other: Counter) -> Counter:
        return self._combined(other, min)

    def __or__(self, other: Counter) -> Counter:
        return self._combined(other, max)


class deque:
    """Two stacks, back to back: the items are those of `_left` reversed, and then those of `_right`."""

    def __init__(self, items: Iterable = (), maxlen: int | None = None) -> None:
        self.maxlen = maxlen
        self.clear()
        self.extend(items)

    def clear(self) -> None:
        self._left = []
        self._right = []

    def _list(self) -> list:
        return self._left[::-1] + self._right

    def _split(self, items: list, at: int) -> None:
        self._left = items[:at]
        self._left.reverse()
        self._right = items[at:]

    def append(self, item: object) -> None:
        self._right.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.popleft()

    def appendleft(self, item: object) -> None:
        self._left.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def extend(self, items: Iterable) -> None:
        for item in items:
            self.append(item)

    def extendleft(self, items: Iterable) -> None:
        for item in items:
            self.appendleft(item)

    def pop(self) -> object:
        if not self._right:
            self._split(self._list(), len(self) // 2)
        return self._right.pop()

    def popleft(self) -> object:
        if not self._left:
            self._split(self._right, (len(self) + 1) // 2)
        return self._left.pop()

    def rotate(self, steps: int = 1) -> None:
        items = self._list()
        at = -steps % max(len(items), 1)
        self._split(items[at:] + items[:at], 0)

    def remove(self, item: object) -> None:
        items = self._list()
        items.remove(item)
        self._split(items, 0)

    def copy(self) -> deque:
        return deque(self, self.maxlen)

    def __len__(self) -> int:
        return len(self._left) + len(self._right)

    def __bool__(self) -> bool:
        return bool(self._left or self._right)

    def __iter__(self) -> Iterator:
        return iter(self._list())

    def __getitem__(self, index: int) -> object:
        if not -len(self) <= index < len(self):
            raise IndexError("deque index out of range")
        index = index % len(self) - len(self._left)
        return self._right[index] if index >= 0 else self._left[-1 - index]

    def __repr__(self) -> str:
        return "deque(%r)" % self._list()
