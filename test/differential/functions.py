"""Makes up legacy functions: their parameters, their kinds and their bodies."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

PARTS = {
    "elements": ["data", "shape", "offset"],
    "bytes": ["data", "shape", "offset"],
    "interop": ["data", "shape", "deviceShape"],
    "shifted": ["data", "shape", "deviceShape", "offset"],
    "pair": ["data", "shape"],
    "four": ["data", "shape", "deviceData", "deviceShape"],
}
FORMS = [*["elements"] * 5, *["bytes", "interop"] * 2, "shifted", "pair", "four"]
KINDS = ["free", "inline", "static", "overloaded", "method", "virtual", "constructor", "template", "extern"]


@dataclass
class Array:
    """One array that a function takes in pieces."""

    stem: str
    form: str
    element: str
    written: bool
    optional: bool
    const_shape: bool

    @property
    def const(self) -> str:
        return "" if self.written else "const "

    @property
    def is_interop(self) -> bool:
        return self.form in ("interop", "shifted")

    def name(self, part: str) -> str:
        if part == "offset":
            return self.stem + ("ByteOffset" if self.form == "bytes" else "Offset")
        if "deviceShape" not in self.parts():
            return self.stem + {"data": "Buffer", "shape": "ShapeInfo"}[part]
        data = "db{}" if self.is_interop else "h{}"
        names = {"data": data, "shape": "h{}ShapeInfo", "deviceData": "d{}", "deviceShape": "d{}ShapeInfo"}
        return names[part].format(self.stem.upper())

    def parts(self) -> list[str]:
        return list(PARTS[self.form])

    def parameter(self, part: str) -> str:
        shape = f"{'const ' if self.const_shape else ''}sd::LongType*"
        data = "OpaqueDataBuffer*" if self.is_interop else f"{self.const}void*"
        types = {"data": data, "deviceData": data, "shape": shape, "deviceShape": shape, "offset": "sd::LongType"}
        return f"{types[part]} {self.name(part)}"


@dataclass
class Function:
    name: str
    kind: str
    arrays: list[Array]
    # Each is an array and one of its parts, or None and the scalar's name.
    order: list[tuple[Array | None, str]]

    def signature(self, scope: str = "") -> str:
        parameters = [array.parameter(part) if array else f"int {part}" for array, part in self.order]
        result = "" if self.kind == "constructor" else "double "
        return f"{result}{scope}{self.name}({', '.join(parameters)}){' const' if self.kind == 'method' else ''}"

    def callee(self) -> str:
        if self.kind == "template":
            return f"{self.name}<{self.arrays[0].element}>"
        return f"{self.name}Kernel().{self.name}" if self.kind in ("method", "virtual") else self.name

    def call(self, arguments: dict[str, dict[str, str]], scalar: str) -> str:
        values = [arguments[array.stem][part] if array else scalar for array, part in self.order]
        return f"{self.callee()}({', '.join(values)}){'.result' if self.kind == 'constructor' else ''}"


def make_function(chance: Random, name: str, kinds: list[str]) -> Function:
    forms = [chance.choice(FORMS) for _ in range(chance.choice([1, 1, 2, 3]))]
    # These two convert only on the boundary.
    kind = "extern" if {"pair", "four"} & set(forms) else chance.choice(kinds)
    arrays = [
        Array(
            stem,
            form,
            chance.choice(["float", "double"]),
            written=chance.random() < 0.6,
            optional="deviceShape" not in PARTS[form] and chance.random() < 0.2,
            const_shape=chance.random() < 0.8,
        )
        for stem, form in zip("xyz", forms)
    ]
    order: list[tuple[Array | None, str]] = []
    for array in arrays:
        parts = array.parts()
        if chance.random() < 0.3:
            chance.shuffle(parts)
        order += [(array, part) for part in parts]
    if chance.random() < 0.15:
        chance.shuffle(order)
    order.insert(chance.randint(0, len(order)), (None, "k"))
    return Function(name, kind, arrays, order)


def reach(chance: Random, array: Array, element: str) -> tuple[list[str], str]:
    """Statements that prepare, and the expression for the element whose place is {}."""
    pointer, local, data = f"{array.const}{element}*", f"{array.stem}Values", array.name("data")
    typed = chance.choice([f"static_cast<{pointer}>({{}})", f"(({pointer}){{}})", f"AS({pointer}, {{}})"])
    if array.form not in ("elements", "bytes"):
        start = typed.format(data + ("->primary()" if array.is_interop else ""))
        if array.form == "shifted":
            start = f"({start} + {array.name('offset')})"
        ways = [([f"{pointer} {local} = {start};"], local + "[{}]"), ([], start + "[{}]")]
        if array.form == "four":
            on_device = typed.format(array.name("deviceData"))
            ways += [([f"total += {on_device}[0] * shape::rank({array.name('deviceShape')});"], start + "[{}]")] * 2
        return chance.choice(ways)
    offset = array.name("offset")
    if array.form == "bytes":
        moved = f"static_cast<{array.const}char*>({data}) + {offset}"
        ways = [
            ([f"auto {local} = reinterpret_cast<{pointer}>({moved});"], local + "[{}]"),
            ([f"{data} = {moved};"], typed.format(data) + "[{}]"),
            ([], f"{typed.format(data)}[{offset} / sizeof({element}) + {{}}]"),
        ]
        return chance.choice(ways)
    start = typed.format(data)
    ways = [
        ([f"{pointer} {local} = {start} + {offset};"], local + "[{}]"),
        ([f"auto {local} = &{start}[{offset}];"], local + "[{}]"),
        ([f"{pointer} {local} = {start};", f"{local} += {offset};"], f"*({local} + {{}})"),
        ([], f"{start}[{offset} + {{}}]"),
        ([], f"{start}[{{}} + {offset}]"),
        ([f"{offset} += 2;"], f"{start}[{offset} + {{}} - 2]"),
        ([f"total += {offset} % 3;"], f"({start} + {offset})[{{}}]"),
    ]
    return chance.choice(ways)


def walk(chance: Random, array: Array, element: str) -> list[str]:
    setup, place = reach(chance, array, element)
    shape = array.name("shape")
    item = place.format(f"shape::getIndexOffset(i, {shape})")
    step = f"total += ({item} = (static_cast<int>({item}) * 3 + k) % 97) * (i + 1);"
    step = step if array.written else f"total += {item} * (i + k);"
    loop = f"for (sd::LongType i = 0; i < shape::length({shape}); i++)"
    ways = [
        [f"{loop} {step}"],
        ["#pragma omp parallel for reduction(+ : total) num_threads(2)", f"{loop} {step}"],
        [f"auto visit = [&](sd::LongType i) {{ {step} }};", f"{loop} visit(i);"],
        [
            f"auto visit = [=](sd::LongType i) -> double {{ double total = 0; {step} return total; }};",
            f"{loop} total += visit(i);",
        ],
        [f"FOR_EACH(i, {shape}) {step}"],
    ]
    return setup + chance.choice(ways)


def forwarding(chance: Random, array: Array, callees: list[Function]) -> list[str]:
    """Hands the array on to a function that takes just one like it."""

    def fits(other: Array) -> bool:
        alike = (other.form, other.element) == (array.form, array.element)
        return alike and other.written <= array.written and other.const_shape >= array.const_shape

    fitting = [each for each in callees if len(each.arrays) == 1 and fits(each.arrays[0])]
    if not fitting or chance.random() < 0.3:
        return []
    own = {part: array.name(part) for part in array.parts()}
    return [f"total += {chance.choice(fitting).call({'x': own}, 'k + 1')};"]


def body(chance: Random, function: Function, callees: list[Function]) -> str:
    lines = ["double total = k;"]
    for array in function.arrays:
        element = "T" if function.kind == "template" and array is function.arrays[0] else array.element
        guard = f"if ({array.name(chance.choice(['data', 'shape']))} != nullptr) " if array.optional else ""
        statements = forwarding(chance, array, callees) + walk(chance, array, element)
        lines += [guard + "{", *("  " + each for each in statements), "}"]
    lines.append("result = total;" if function.kind == "constructor" else "return total;")
    return " {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"
