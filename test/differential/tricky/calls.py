"""Makes up one call of a function, with what it passes and what happens to that on the way."""

from __future__ import annotations

from random import Random

from .bodies import inactive
from .signatures import MEMORY, Function, Pieces

# Sizes and strides: contiguous, strided, broadcast, both orders of a matrix, and empty.
LAYOUTS = ["1, 5, 1", "1, 4, 3", "1, 3, 0", "2, 2, 3, 3, 1", "2, 3, 2, 1, 4", "1, 0, 1"]

# Ways to hold an array: its declaration, the array, what comes before a method, and changes of what those two mean.
# "@" is a name, and "<1>" and "<2>" are two arrays.
SHIFTS = ["shift(@);", "@ = <2>;", "[&] { shift(@); }();", "current = &@; hook(); current = nullptr;"]
HOLDERS = [
    *[("sd::NDArray @ = <1>;", "@", "@.", SHIFTS)] * 6,
    ("sd::NDArray @0 = <1>; const sd::NDArray& @ = @0;", "@0", "@.", ["shift(@0);"]),
    ("sd::NDArray @0 = <1>, @1 = <2>, *@ = &@0;", "*@", "@->", ["@ = &@1;", "shift(@0);"]),
    ("sd::NDArray @[] = {<1>, <2>}; int @At = 0;", "@[@At]", "@[@At].", ["@At = 1 - @At;"]),
    ("struct { sd::NDArray array; } @ = {<1>};", "@.array", "@.array.", ["shift(@.array);"]),
    ("Owner<sd::NDArray> @(new auto(<1>)), @1(new auto(<2>));", "*@", "@->", ["@.swap(@1);"]),
    ("Owner<sd::NDArray> @(new auto(<1>));", "*@", "(*@).", ["shift(*@);"]),
]
STANDARD_HOLDERS = [
    ("std::unique_ptr<sd::NDArray> @(new auto(<1>)), @1(new auto(<2>));", "*@", dot, ["@.swap(@1);"])
    for dot in ("@->", "(*@).", "@.get()->")
]


class Call:
    def __init__(self, chance: Random, function: Function, has_standard_library: bool, has_inactive_code: bool) -> None:
        self.chance = chance
        self.function = function
        self.has_inactive_code = has_inactive_code
        self.holders = HOLDERS + STANDARD_HOLDERS * 4 * has_standard_library
        self.setup: list[str] = []
        # These run once the parts are in locals.
        self.changes: list[str] = []
        # These tell the callee its other routes, and so come before each call.
        self.routes: list[str] = []
        self.afterwards: list[str] = []
        self.scalar = chance.choice(["2", "5"])

    def loose_parts(self, array: Pieces, shape: str, start: str) -> dict[str, str]:
        memory = "packet" if array.unit == "odd" else MEMORY[array.element]
        offset = f"{start} * sizeof({array.element})" if array.unit == "bytes" else start
        return {"data": f"({memory} + {self.chance.randint(2, 5)})", "shape": shape, "offset": offset}

    def interop_parts(self, array: Pieces, storage: str, shape: str, start: str) -> dict[str, str]:
        buffer, is_odd = f"{array.stem}Db", array.unit == "odd"
        self.setup += [f"OpaqueDataBuffer {buffer}({'&packetStorage' if is_odd else storage});"]
        self.setup += [f"{buffer}.setByteOffset({start}{'' if is_odd else f' * sizeof({array.element})'});"]
        return {"data": f"&{buffer}", "shape": shape, "deviceShape": "nullptr"}

    def own_parts(self, array: Pieces, dot: str) -> dict[str, str]:
        chance, offset = self.chance, f"{dot}offset()"
        if array.unit == "bytes":
            offset += chance.choice([f" * {dot}sizeOfT()", f" * sizeof({array.element})"])
        base, data = f"{dot}getDataBuffer()->primary()", f"{dot}buffer()"
        if array.pointer == "typed":
            base = f"{dot}getDataBuffer()->primaryAsT<{array.element}>()"
            data = f"{dot}bufferAsT<{array.element}>()"
        if array.written:
            data = f"const_cast<{array.element if array.pointer == 'typed' else 'void'}*>({data})"
        data, offset = chance.choice([*[(base, offset)] * 4, (data, "0"), (data, "0"), (data, offset)])
        return {"data": data, "shape": f"{dot}shapeInfo()", "offset": offset}

    def parts_of(self, array: Pieces) -> dict[str, str]:
        chance, name, layout = self.chance, array.stem, f"{array.stem}Layout"
        kind = "sd::FLOAT32" if array.shape_element == "float" else "sd::DOUBLE"
        storage, start = f"&{array.shape_element}Storage", chance.randint(8, 15)
        self.setup += [f"LongType {layout}[] = {{{chance.choice(LAYOUTS)}, {kind}}};"]
        has_routes = array.trick in ("aliases", "inactive")
        if chance.random() < 0.4:
            self.routes += [f"currentShape = {layout};"] * has_routes
            self.afterwards += [f"showShape({layout});"]
            if array.is_interop:
                return self.interop_parts(array, storage, layout, str(start))
            return self.loose_parts(array, layout, str(start))

        def spelled(text: str) -> str:
            for mark, offset in (("<1>", start), ("<2>", 23 - start)):
                text = text.replace(mark, f"sd::NDArray({storage}, {layout}, nullptr, {offset})")
            return text.replace("@", name)

        declaration, whole, dot, changes = chance.choice(self.holders)
        whole, dot = spelled(whole), spelled(dot)
        self.setup += [spelled(declaration)]
        self.changes += [spelled(chance.choice(changes))]
        self.routes += [f"current = &{whole}, currentShape = const_cast<LongType*>({dot}shapeInfo());"] * has_routes
        self.afterwards += [f"showShape({dot}shapeInfo());"]
        if chance.random() < 0.06:
            self.scalar = f"shift({whole})"
        if array.is_interop:
            return self.interop_parts(array, f"{dot}getDataBuffer()", f"{dot}shapeInfo()", f"{dot}offset()")
        if not array.may_be_arrays_storage or chance.random() < 0.1:
            return self.loose_parts(array, f"{dot}shapeInfo()", f"{dot}offset()")
        return self.own_parts(array, dot)

    def fitted(self, array: Pieces, parts: dict[str, str]) -> dict[str, str]:
        """With the casts and the variable that the parameters' types need."""
        if array.pointer == "char":
            parts["data"] = f"({array.data_type}){parts['data']}"
        if not array.const_shape and "shapeInfo" in parts["shape"]:
            parts["shape"] = f"const_cast<LongType*>({parts['shape']})"
        if array.is_interop:
            return parts
        if array.offset_type == "LongType&":
            self.setup += [f"LongType {array.stem}Cursor = {parts['offset']};"]
            self.afterwards += [f"show({array.stem}Cursor);"]
            parts["offset"] = f"{array.stem}Cursor"
        elif array.offset_type == "unsigned" and self.chance.random() < 0.4:
            parts["offset"] += " + (1LL << 32)"
        return parts

    def arguments_for(self, array: Pieces, in_locals: bool) -> dict[str, str]:
        chance, name = self.chance, array.stem
        parts = self.fitted(array, self.parts_of(array))
        for part, value in parts.items():
            if in_locals and value not in ("0", "nullptr", f"{name}Cursor") and chance.random() < 0.85:
                parts[part] = f"{name}{part.title()}Part"
                self.setup += [f"auto {parts[part]} = {value};"]
                if part == "offset" and array.unit != "bytes":
                    self.changes += chance.choice([[], [], [f"{parts[part]}++;"], [f"[&] {{ {parts[part]}++; }}();"]])
        if array.optional:
            parts["flag"] = f"{name}Given"
            self.setup += [f"const bool {name}Given = opaque({chance.randint(0, 1)});"]
            for part in chance.choice([["data", "shape"], ["data", "shape"], ["data"], ["shape"]]):
                parts[part] = f"({name}Given ? {parts[part]} : nullptr)"
        return parts

    def arguments(self, in_braces: bool, in_locals: bool) -> str:
        chance = self.chance
        parts = {array.stem: self.arguments_for(array, in_locals) for array in self.function.arrays}
        has_effects = chance.random() < (0.7 if in_braces else 0.12)
        values = []
        for step, (array, part) in enumerate(self.function.order, 1):
            value = parts[array.stem][part] if array else self.scalar
            if array and part == "offset" and array.has_default and chance.random() < 0.6:
                self.setup += ["const int kStart = 12;", "note(kStart);"]
                continue
            if array and part == "offset" and in_braces and array.offset_type != "LongType&":
                # Braces forbid narrowing.
                value = f"{array.offset_type.removeprefix('const ').removesuffix('&')}({value})"
            if has_effects and value != "nullptr" and not value.endswith("Cursor") and chance.random() < 0.8:
                value = f"noted({step}, {value})"
            if part == "offset" and not value.endswith("Cursor") and self.has_inactive_code and chance.random() < 0.1:
                value = "\n" + "\n".join(inactive("8", otherwise=value)) + "\n"
            values.append(value)
        return ", ".join(values)

    def statements(self, in_locals: bool) -> list[str]:
        function = self.function
        if function.kind != "constructor":
            call = f"{function.callee()}({self.arguments(False, in_locals)})"
            if function.gives_shape:
                return [f"const LongType* given = {call};", "show(*given);"]
            return [f"const double result = {call};", "show(result);"]
        in_braces = self.chance.random() < 0.6
        arguments = ("{{{}}}" if in_braces else "({})").format(self.arguments(in_braces, in_locals))
        made = self.chance.choice([f"{function.name} made{arguments};", f"auto made = {function.name}{arguments};"])
        return [made, f"show(made.result{' + *made.info' if function.gives_shape else ''});"]

    def lines(self) -> list[str]:
        in_locals = self.chance.random() < 0.3
        statements = self.statements(in_locals)
        call = [*self.routes, *statements]
        change = [self.chance.choice(self.changes)] if self.changes and in_locals else []
        ways = [
            *[change + call] * 3,
            call,
            *[(inactive(*change) if change else []) + call] * 8 * self.has_inactive_code,
            ["for (int round = 0; round < 2; round++) {", *call, *change, "}"],
            ["int round = 0;", "again: {", *call, *change, "}", "if (round++ == 0) goto again;"],
            ["switch (opaque(1)) {", "case 1:", *change, "default: {", *call, "}", "}"],
            ["auto later = [&] {", *call, "};", *change, "later();"],
        ]
        return self.setup + self.chance.choice(ways) + self.afterwards
