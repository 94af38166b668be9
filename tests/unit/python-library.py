"""Uses each function that Fewest adds to MicroPython. python-library.txt is what CPython prints for it."""

from __future__ import annotations

import functools
import heapq
import itertools as it
import math
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from math import inf, sqrt
from typing import Dict, List, Mapping, Optional, Tuple

Cell = Optional[Tuple[int, int]]


def show(*results: List[Cell]) -> None:
    print(*[list(result) for result in results])


pairs: Mapping[int, Dict] = [(1, "b"), (1, "a"), (0, "z"), (1, "c")]
show(sorted(pairs, key=lambda pair: pair[0]), sorted(pairs, key=lambda pair: pair[0], reverse=True))
print(sum([[1], [2]], start=[]), list(zip("ab", "cd", strict=True)), format(3.14159, ".2f"), f"{1 + 1=}")
print(math.hypot(3, 4), math.dist((0, 0), (6, 8)), math.prod([2, 3]), math.gcd(12, -18), sqrt(4), inf)
print([math.isqrt(n) for n in (0, 1, 15, 16)], math.comb(5, 2), math.comb(2, 5), math.perm(4), math.perm(4, 2))

heap = [5, 1, 3]
heapq.heapify(heap)
print(heapq.heappushpop(heap, 2), heapq.heapreplace(heap, 9), heapq.nsmallest(2, heap), heapq.nlargest(1, heap))

groups = defaultdict(list)
groups["a"].append(1)
counts = defaultdict(int, b=2)
counts["b"] += 1
print(list(groups.items()), groups.get("x"), "x" in groups, len(groups), counts.copy()["b"], counts["c"], bool(defaultdict(int)))
letters = Counter("abracadabra")
print(letters["a"], letters["z"], letters.most_common(1), letters.total(), sorted((letters - Counter("aaaabr")).elements()))
print(sorted((Counter("aab") & Counter("abb")).items()), sorted((Counter("a") + Counter(a=2)).items()), Counter("ab") == Counter("ba"))
print(namedtuple("Point", "r c")(1, 2).c, list(OrderedDict([("z", 1), ("a", 2)])))

queue = deque([1, 2, 3])
queue.appendleft(0)
print(queue.pop(), queue.popleft(), queue.popleft(), queue.pop(), bool(queue), len(queue))
queue.extend(range(5))
queue.extendleft([7, 8])
queue.rotate(2)
queue.remove(7)
print(queue, queue[0], queue[-1], 8 in queue, list(deque(range(5), maxlen=2)), list(reversed(queue)))

show(it.product("ab", repeat=2), it.product(), it.permutations([1, 2, 3]), it.permutations("abc", 2))
show(it.combinations(range(4), 2), it.combinations("a", 2), it.combinations_with_replacement("ab", 2))
show(it.chain([1], [2]), it.chain.from_iterable([[1], [2, 3]]), it.islice(it.count(1), 3), it.islice(range(9), 2, None, 3))
show(it.accumulate([1, 2, 3]), it.accumulate([2, 1], max, initial=0), it.pairwise("abc"), it.zip_longest("ab", "c", fillvalue="-"))
show(it.takewhile(bool, [1, 0, 2]), it.dropwhile(bool, [1, 0, 2]), it.filterfalse(None, [1, 0]), it.compress("abc", [1, 0, 1]))
show(it.starmap(pow, [(2, 3)]), it.repeat(1, 2), it.islice(it.cycle("ab"), 3), it.tee("ab")[1], [(k, list(g)) for k, g in it.groupby("aab")])


@functools.lru_cache(maxsize=None)
def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@functools.cache
@functools.wraps(fibonacci)
def noisy(n: int, by: int = 1) -> int:
    print("once")
    return n * by


print(fibonacci(40), noisy(2), noisy(2), noisy(2, by=3), functools.lru_cache(abs)(-1))
print(functools.reduce(max, [1, 3, 2]), functools.partial(noisy, by=5)(1), sorted([1, 3, 2], key=functools.cmp_to_key(lambda a, b: b - a)))


def h(state: object) -> int:
    return 0
