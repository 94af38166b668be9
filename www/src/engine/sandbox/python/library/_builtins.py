"""Built-in functions that MicroPython lacks, or has in a form that would change a student's answer."""

import builtins


def sorted(items: Iterable, key: Callable | None = None, reverse: bool = False) -> list:
    """MicroPython's own sort does not keep equal items in order."""
    if key is None:
        return builtins.sorted(items, reverse=reverse)
    direction = -1 if reverse else 1
    ranked = [(key(item), direction * index, item) for index, item in enumerate(items)]
    ranked.sort(reverse=reverse)
    return [item for _, _, item in ranked]


def sum(items: Iterable, start: object = 0) -> object:
    return builtins.sum(items, start)


def zip(*iterables: Iterable, strict: bool = False) -> Iterator:
    if strict:
        iterables = [list(items) for items in iterables]
        if len({len(items) for items in iterables}) > 1:
            raise ValueError("zip() arguments have different lengths")
    return builtins.zip(*iterables)


def format(value: object, spec: str = "") -> str:
    return ("{:" + spec + "}").format(value)


def input(prompt: str = "") -> str:
    """MicroPython's own would wait for ever."""
    raise EOFError("a heuristic has no input but its state")


MENDED = {"input": input, "sorted": sorted, "sum": sum, "zip": zip, "format": format}
