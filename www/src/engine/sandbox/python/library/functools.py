"""`functools`. MicroPython's own has no caches."""

_ABSENT = object()


def partial(function: Callable, *first: object, **fixed: object) -> Callable:
    return lambda *rest, **named: function(*(first + rest), **dict(fixed, **named))


def reduce(function: Callable, items: Iterable, initial: object = _ABSENT) -> object:
    for item in items:
        initial = item if initial is _ABSENT else function(initial, item)
    if initial is _ABSENT:
        raise TypeError("reduce() of empty iterable with no initial value")
    return initial


def wraps(wrapped: Callable) -> Callable:
    """A function's name cannot be changed here, so the wrapper stays as it is."""
    return lambda wrapper: wrapper


def lru_cache(maxsize: int | Callable | None = 128, typed: bool = False) -> Callable:
    """A cache that is full is emptied, which changes no answer."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Callable) -> Callable:
        answers = {}

        def cached(*values: object, **named: object) -> object:
            # MicroPython hashes a tuple by the sum of its items. The text tells apart those with equal sums.
            key = (repr(values), values, tuple(named.items()))
            answer = answers.get(key, _ABSENT)
            if answer is _ABSENT:
                answer = function(*values, **named)
                if maxsize is not None and len(answers) >= maxsize:
                    answers.clear()
                answers[key] = answer
            return answer

        return cached

    return decorate


cache = lru_cache(None)


def cmp_to_key(compare: Callable) -> type:
    class Key:
        def __init__(self, item: object) -> None:
            self.item = item

        def __lt__(self, other: Key) -> bool:
            return compare(self.item, other.item) < 0

        def __gt__(self, other: Key) -> bool:
            return compare(self.item, other.item) > 0

        def __eq__(self, other: Key) -> bool:
            return compare(self.item, other.item) == 0

    return Key
