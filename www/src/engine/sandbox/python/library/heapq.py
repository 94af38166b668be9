"""`heapq`, with the functions that MicroPython leaves out."""

from uheapq import heapify, heappop, heappush

from _builtins import sorted as _sorted


def heappushpop(heap: list, item: object) -> object:
    heappush(heap, item)
    return heappop(heap)


def heapreplace(heap: list, item: object) -> object:
    least = heappop(heap)
    heappush(heap, item)
    return least


def nsmallest(n: int, items: Iterable, key: Callable | None = None) -> list:
    return _sorted(items, key=key)[: max(n, 0)]


def nlargest(n: int, items: Iterable, key: Callable | None = None) -> list:
    return _sorted(items, key=key, reverse=True)[: max(n, 0)]
