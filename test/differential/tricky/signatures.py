"""Makes up the parameters of a function, and says what its body will do to them."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

KINDS = [*["free"] * 4, "inline", "included", "static", "method", "virtual", *["constructor"] * 2, "template", "extern"]
# What an offset counts. "odd" is bytes that need not make whole elements.
UNITS = [*["elements"] * 7, "bytes", "bytes", "rows", "odd"]
OFFSET_TYPES = [*["LongType"] * 8, "int", "unsigned", "size_t", "const LongType&", "LongType&"]
TRICKS = [*["none"] * 7, *["escapes"] * 3, *["writes", "aliases", "observes"] * 2]
# The name of the memory that holds each type. Only floats and doubles are ever an array object's storage.
MEMORY = {"float": "floats", "double": "doubles", "unsigned char": "masks", "short": "shorts"}


@dataclass
class Pieces:
    """One array that a function takes in pieces."""

    stem: str
    # "void", "char", "typed" or "interop"
    pointer: str
    element: str
    # The shape's data type, which a mask borrows from the numbers that it masks.
    shape_element: str
    unit: str
    offset_type: str
    trick: str
    written: bool
    const_shape: bool
    optional: bool
    has_default: bool = False

    @property
    def const(self) -> str:
        return "" if self.written else "const "

    @property
    def is_interop(self) -> bool:
        return self.pointer == "interop"

    @property
    def may_be_arrays_storage(self) -> bool:
        return self.element == self.shape_element and self.unit != "odd"

    @property
    def data_type(self) -> str:
        pointee = self.element if self.pointer == "typed" else self.pointer
        return "OpaqueDataBuffer*" if self.is_interop else f"{self.const}{pointee}*"

    def parts(self) -> list[str]:
        return ["data", "shape", "deviceShape" if self.is_interop else "offset"]

    def name(self, part: str) -> str:
        upper = self.stem.upper()
        if part == "flag":
            return f"has{upper}"
        if self.is_interop:
            return {"data": f"db{upper}", "shape": f"h{upper}ShapeInfo", "deviceShape": f"d{upper}ShapeInfo"}[part]
        offset = "ByteOffset" if self.unit in ("bytes", "odd") else "Offset"
        return self.stem + {"data": "Buffer", "shape": "ShapeInfo", "offset": offset}[part]

    def parameter(self, part: str, with_default: bool) -> str:
        shape = f"{'const ' if self.const_shape else ''}LongType*"
        types = {"data": self.data_type, "offset": self.offset_type, "flag": "bool"}
        default = ""
        if part == "offset" and self.has_default and with_default:
            default = " = kStart" + (f" * sizeof({self.element})" if self.unit == "bytes" else "")
        return f"{types.get(part, shape)} {self.name(part)}{default}"


@dataclass
class Function:
    name: str
    kind: str
    arrays: list[Pieces]
    # Each is an array and one of its parts, or None and the scalar's name.
    order: list[tuple[Pieces | None, str]]
    # It gives a pointer into its first array's shape, as its result or in the object that it constructs.
    gives_shape: bool

    def signature(self, scope: str = "", with_defaults: bool = True) -> str:
        parameters = [array.parameter(part, with_defaults) if array else f"int {part}" for array, part in self.order]
        result = "" if self.kind == "constructor" else "const LongType* " if self.gives_shape else "double "
        return f"{result}{scope}{self.name}({', '.join(parameters)})"

    def callee(self) -> str:
        if self.kind == "template":
            return f"{self.name}<{self.arrays[0].element}>"
        return f"{self.name}Kernel().{self.name}" if self.kind in ("method", "virtual") else self.name


def make_pieces(chance: Random, stem: str, has_inactive_code: bool) -> Pieces:
    unit, trick = chance.choice(UNITS), chance.choice(TRICKS + ["inactive"] * 8 * has_inactive_code)
    element = shape_element = chance.choice(["float", "double"])
    pointers = {
        "elements": ["typed", "interop"],
        "bytes": ["char"],
        "rows": ["typed", "char"],
        "odd": ["char", "interop"],
    }
    pointer = chance.choice(["void"] * 4 + pointers[unit])
    if pointer != "interop" and unit != "odd" and chance.random() < 0.15:
        element = chance.choice(list(MEMORY))
    return Pieces(
        stem,
        pointer,
        element,
        shape_element,
        unit,
        chance.choice(OFFSET_TYPES),
        trick,
        written=unit != "odd" and chance.random() < 0.5,
        const_shape=chance.random() < (0.2 if trick == "writes" else 0.85),
        optional=chance.random() < 0.1,
    )


def make_function(chance: Random, name: str, has_inactive_code: bool) -> Function:
    arrays = [make_pieces(chance, stem, has_inactive_code) for stem in chance.choice(["x", "x", "x", "x", "xy"])]
    order: list[tuple[Pieces | None, str]] = []
    for array in arrays:
        parts = array.parts()
        if chance.random() < 0.15:
            chance.shuffle(parts)
        order += [(array, part) for part in ["flag"] * array.optional + parts]
    order.insert(chance.choice([0, len(order), chance.randint(0, len(order))]), (None, "k"))
    last, part = order[-1]
    if last and part == "offset" and last.offset_type != "LongType&":
        last.has_default = chance.random() < 0.4
    gives_shape = arrays[0].trick == "escapes" and not arrays[0].optional and chance.random() < 0.4
    return Function(name, chance.choice(KINDS), arrays, order, gives_shape)
