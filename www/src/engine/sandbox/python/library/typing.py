"""`typing`, and `__future__`. MicroPython skips annotations, so any name can be imported and means nothing."""


class _Hint:
    """It can stand in an alias, as in `Cell = Optional[Tuple[int, int]] | None`."""

    def __getitem__(self, _: object) -> _Hint:
        return self

    def __or__(self, _: object) -> _Hint:
        return self

    def __call__(self, *_: object, **__: object) -> _Hint:
        return self


TYPE_CHECKING = False
Any = Callable = Dict = FrozenSet = Iterable = Iterator = List = Optional = Sequence = Set = Tuple = Union = _Hint()


def cast(_: object, value: object) -> object:
    return value


def __getattr__(name: str) -> _Hint:
    if name.startswith("__") or name in ("NamedTuple", "TypedDict"):
        raise AttributeError("typing has no " + name + " in MicroPython")
    return Any
