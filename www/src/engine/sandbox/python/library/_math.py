"""`math`, with the functions that MicroPython leaves out."""

from math import *


def hypot(*sides: float) -> float:
    return sqrt(sum(side * side for side in sides))


def dist(one: Sequence[float], other: Sequence[float]) -> float:
    return hypot(*[a - b for a, b in zip(one, other)])


def prod(factors: Iterable[float], start: float = 1) -> float:
    for factor in factors:
        start *= factor
    return start


def gcd(*numbers: int) -> int:
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return abs(divisor)


def isqrt(number: int) -> int:
    if number < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = number
    while root * root > number:
        root = (root + number // root) // 2
    return root


def perm(n: int, k: int | None = None) -> int:
    k = n if k is None else k
    return prod(range(n - k + 1, n + 1)) if k <= n else 0


def comb(n: int, k: int) -> int:
    return perm(n, k) // perm(k)
