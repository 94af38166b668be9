"""`itertools`. MicroPython's own lacks the products, permutations and combinations."""


def count(start: float = 0, step: float = 1) -> Iterator:
    while True:
        yield start
        start += step


def cycle(items: Iterable) -> Iterator:
    items = list(items)
    while items:
        yield from items


def repeat(item: object, times: int | None = None) -> Iterator:
    return (item for _ in (count() if times is None else range(times)))


class chain:
    def __init__(self, *iterables: Iterable) -> None:
        self._items = chain.from_iterable(iterables)

    def __iter__(self) -> Iterator:
        return self._items

    def __next__(self) -> object:
        return next(self._items)

    @staticmethod
    def from_iterable(iterables: Iterable[Iterable]) -> Iterator:
        return (item for items in iterables for item in items)


def islice(items: Iterable, *bounds: int | None) -> Iterator:
    start, stop, step = (0, bounds[0], 1) if len(bounds) == 1 else (bounds + (1,))[:3]
    start = start or 0
    for index, item in zip(count() if stop is None else range(stop), items):
        if index >= start and (index - start) % (step or 1) == 0:
            yield item


def accumulate(items: Iterable, func: Callable = lambda a, b: a + b, initial: object = None) -> Iterator:
    total = initial
    if total is not None:
        yield total
    for item in items:
        total = item if total is None else func(total, item)
        yield total


def starmap(function: Callable, items: Iterable) -> Iterator:
    return (function(*item) for item in items)


def compress(items: Iterable, selectors: Iterable) -> Iterator:
    return (item for item, selected in zip(items, selectors) if selected)


def filterfalse(predicate: Callable | None, items: Iterable) -> Iterator:
    return (item for item in items if not (predicate or bool)(item))


def takewhile(predicate: Callable, items: Iterable) -> Iterator:
    for item in items:
        if not predicate(item):
            return
        yield item


def dropwhile(predicate: Callable, items: Iterable) -> Iterator:
    is_dropping = True
    for item in items:
        is_dropping = is_dropping and predicate(item)
        if not is_dropping:
            yield item


def tee(items: Iterable, n: int = 2) -> tuple[Iterator, ...]:
    items = list(items)
    return tuple(iter(items) for _ in range(n))


def pairwise(items: Iterable) -> Iterator[tuple]:
    items = list(items)
    return zip(items, items[1:])


def zip_longest(*iterables: Iterable, fillvalue: object = None) -> Iterator[tuple]:
    lists = [list(items) for items in iterables]
    for index in range(max(map(len, lists), default=0)):
        yield tuple(items[index] if index < len(items) else fillvalue for items in lists)


def groupby(items: Iterable, key: Callable | None = None) -> Iterator[tuple]:
    group, group_key = [], None
    for item in items:
        item_key = key(item) if key else item
        if group and item_key != group_key:
            yield group_key, iter(group)
            group = []
        group.append(item)
        group_key = item_key
    if group:
        yield group_key, iter(group)


def _product(pools: list[tuple], chosen: tuple) -> Iterator[tuple]:
    if len(chosen) == len(pools):
        yield chosen
        return
    for item in pools[len(chosen)]:
        yield from _product(pools, chosen + (item,))


def product(*iterables: Iterable, repeat: int = 1) -> Iterator[tuple]:
    return _product([tuple(items) for items in iterables] * repeat, ())


def _choices(pool: tuple, length: int, rest_after: Callable, chosen: tuple = ()) -> Iterator[tuple]:
    """`rest_after(pool, index)` is what may still be chosen once the item at `index` has been."""
    if len(chosen) == length:
        yield chosen
        return
    for index, item in enumerate(pool):
        yield from _choices(rest_after(pool, index), length, rest_after, chosen + (item,))


def permutations(items: Iterable, r: int | None = None) -> Iterator[tuple]:
    items = tuple(items)
    return _choices(items, len(items) if r is None else r, lambda pool, at: pool[:at] + pool[at + 1 :])


def combinations(items: Iterable, r: int) -> Iterator[tuple]:
    return _choices(tuple(items), r, lambda pool, at: pool[at + 1 :])


def combinations_with_replacement(items: Iterable, r: int) -> Iterator[tuple]:
    return _choices(tuple(items), r, lambda pool, at: pool[at:])
