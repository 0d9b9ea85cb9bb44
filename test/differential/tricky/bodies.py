"""Makes up the body of a function. None reaches more than two elements before its first, or grows a shape."""

from __future__ import annotations

from random import Random

from .signatures import Function, Pieces

# Statements that prepare, and the expression for the element whose place is @.
Reach = tuple[list[str], str]


def inactive(*lines: str, otherwise: str = "") -> list[str]:
    return ["#ifdef SECOND", *lines, *(["#else", otherwise] if otherwise else []), "#endif"]


def reach_elements(array: Pieces, start: str, at_byte: str, element: str) -> list[Reach]:
    offset, local = array.name("offset"), f"{array.stem}Values"
    ways: list[Reach] = [
        *[([f"auto {local} = {start} + {offset};"], f"{local}[@]")] * 3,
        *[([], f"{start}[{offset} + @]")] * 3,
        ([], at_byte.replace("#", f"{offset} * sizeof({element})") + "[@]"),
    ]
    if array.offset_type.endswith(("LongType", "&")):
        ways += [([f"const LongType zero = 0, &first = larger({offset}, zero);"], f"{start}[first + @]")]
        # Without a signed 64-bit term these sums would wrap.
        ways += [(["unsigned pad = 2;"], f"{start}[{offset} + int(@) - pad]")] * 2
        ways += [(["unsigned pad = 1;"], f"{start}[{offset} - pad + unsigned(@)]")]
    if "&" not in array.offset_type:
        ways += [([f"{offset} *= sizeof({element});"], at_byte.replace("#", offset) + "[@]")] * 2
        ways += [([f"auto& cursor = {offset};", "cursor++;"], f"{start}[{offset} + @]")]
    return ways


def reach(chance: Random, array: Pieces, element: str) -> Reach:
    pointer, data = f"{array.const}{element}*", array.name("data")
    if array.is_interop:
        if array.unit == "odd":
            return [], f"load<{element}>(static_cast<char*>({data}->primary()) + (@) * sizeof({element}))"
        return [], f"static_cast<{pointer}>({data}->primary())[@]"
    offset, local = array.name("offset"), f"{array.stem}Values"
    start = data if array.pointer == "typed" else f"(({pointer}){data})"
    as_bytes = data if array.pointer == "char" else f"({array.const}char*){data}"
    at_byte = f"reinterpret_cast<{pointer}>({as_bytes} + #)"
    if array.unit == "odd":
        return [f"const char* bytes = {as_bytes} + {offset};"], f"load<{element}>(bytes + (@) * sizeof({element}))"
    if array.unit == "elements":
        return chance.choice(reach_elements(array, start, at_byte, element))
    if array.unit == "bytes":
        ways = [
            ([f"auto {local} = {at_byte.replace('#', offset)};"], f"{local}[@]"),
            ([], f"{start}[{offset} / sizeof({element}) + @]"),
        ]
        if "&" not in array.offset_type:
            ways += [([f"{offset} /= sizeof({element});"], f"{start}[{offset} + @]")]
        return chance.choice(ways)
    ways = [
        ([f"{element} row[2];"], at_byte.replace("#", f"{offset} * sizeof(row)") + "[@]"),
        ([f"size_t step = sizeof({element});", "step *= 2;"], at_byte.replace("#", f"{offset} * step") + "[@]"),
        ([f"struct Pair {{ {element} a, b; }};"], at_byte.replace("#", f"{offset} * sizeof(Pair)") + "[@]"),
        ([f"auto {local} = {start} + {offset} + {offset};"], f"{local}[@]"),
        ([], f"{start}[2 * {offset} + @]"),
    ]
    return chance.choice(ways)


def walk(chance: Random, array: Pieces, place: str) -> list[str]:
    shape, label = array.name("shape"), array.stem
    item = place.replace("@", f"shape::getIndexOffset(i, {shape})")
    step = f"total += ({item} = (static_cast<int>({item}) * 3 + k) % 97) * (i + 1);"
    step = step if array.written else f"total += {item} * (i + k);"
    loop = f"for (LongType i = 0; i < shape::length({shape}); i++)"
    more = f"i < shape::length({shape})"
    ways = [
        *[[f"{loop} {step}"]] * 5,
        ["switch (k % 2) {", "case 0:", "total++;", "case 1:", f"{loop} {step}", "}"],
        [f"if (k == 2) goto {label}Loop;", "total *= 2;", f"{label}Loop:", f"{loop} {step}"],
        ["LongType i = 0;", f"{label}Again:", f"if ({more}) {{ {step} i++; goto {label}Again; }}"],
        ["LongType i = 0;", f"goto {label}Test;", f"do {{ {step} i++; {label}Test:; }} while ({more});"],
        ["LongType i = 0;", f"if ({more}) switch (k % 2) do {{ case 0: total++; default: {step} }} while (++{more});"],
        ["if (k == 2)", f"{loop} {step}", "else", f"{loop} {{ {step} total++; }}"],
        ["#pragma GCC unroll 2", f"{loop} {step}"],
        [f"auto visit = [&](LongType i) {{ {step} }};", f"{loop} visit(i);"],
    ]
    return chance.choice(ways)


def into_shape(chance: Random, array: Pieces) -> str:
    ways = ["@", "@", "shape::stride(@)", "shape::shapeOf(@)", "@ + 1", "&@[1]", "same(@)", "(k > 0 ? @ : nullptr)"]
    return chance.choice(ways).replace("@", array.name("shape"))


def escape(chance: Random, array: Pieces) -> list[str]:
    shape, pointer = array.name("shape"), into_shape(chance, array)
    ways = [
        [f"kept = {pointer};"],
        [f"keptOpaque = {pointer};"],
        [f"remember({pointer});"],
        [f"rememberStrides({shape});"],
        [f"Keeper().keep({pointer});"],
        [f"Keeper keeper = {{{pointer}}};", "kept = keeper.info;"],
        [f"const LongType* both[] = {{nullptr, {pointer}}};", "kept = both[1];"],
        [f"const LongType& first = *({pointer});", "kept = &first;"],
        [f"size_t address = reinterpret_cast<size_t>({pointer});", "kept = reinterpret_cast<LongType*>(address);"],
        [f"enqueue([=] {{ return shape::length({shape}) + k; }});"],
        [f"auto later = [{shape}] {{ return {shape}[1]; }};", "enqueue(later);"],
        [f"const LongType* inner = {pointer};", "enqueue([inner] { return *inner; });"],
        [f"try {{ throw same({shape}); }} catch (const LongType* thrown) {{ kept = thrown; }}"],
    ]
    return chance.choice(ways)


def write_shape(chance: Random, array: Pieces) -> list[str]:
    shape = f"const_cast<LongType*>({array.name('shape')})" if array.const_shape else array.name("shape")
    ways = [
        f"{shape}[1] -= {shape}[1] > 1;",
        f"shape::stride({shape})[0] = 0;",
        f"total += shape::setStep({shape}, 0);",
        f"shrink({shape});",
        f"LongType& step = *shape::stride({shape}); step /= 2;",
        f"__builtin_memset(shape::stride({shape}), 0, sizeof(LongType));",
    ]
    return [chance.choice(ways)]


def alias(chance: Random, array: Pieces) -> list[str]:
    ways = [
        "shiftCurrent();",
        "hook();",
        "if (current != nullptr) shift(*current);",
        "{ struct Guard { ~Guard() { shiftCurrent(); } } guard; }",
        "shrinkCurrent();",
        "if (currentShape != nullptr) currentShape[1] -= currentShape[1] > 1;",
        f"total += {array.name('shape')} == currentShape;",
    ]
    return [chance.choice(ways)]


def observe(chance: Random, array: Pieces) -> list[str]:
    shape, data = array.name("shape"), array.name("data")
    ways = [f"total += firstSize({shape});", f"total += Keeper().look({shape});", f"total += constness({shape});"]
    if not array.is_interop:
        offset = array.name("offset")
        ways += [
            f"total += widthOf({offset}) + sizeof({offset});",
            f"total += ({offset} - 1000) / 7 % 13;",
            f"total += {offset} == 0;",
            f"decltype({offset} + 0) below = -1; total += below > 0;",
            f"total += constness({data});",
            f"total += load<{array.element}>({data});",
        ]
    return [chance.choice(ways)]


def in_second_configuration(chance: Random, array: Pieces) -> list[str]:
    trick = chance.choice([escape, observe, alias])
    return inactive(*trick(chance, array), otherwise=chance.choice(["", "total++;"]))


TRICKS = {
    "escapes": escape,
    "writes": write_shape,
    "aliases": alias,
    "observes": observe,
    "inactive": in_second_configuration,
}


def forwarding(chance: Random, array: Pieces, callees: list[Function]) -> list[str]:
    """Hands the array on to a function that takes just one like it."""

    def fits(callee: Function) -> bool:
        other = callee.arrays[0]
        alike = all(getattr(other, key) == getattr(array, key) for key in ("pointer", "element", "unit"))
        allowed = other.written <= array.written and other.const_shape >= array.const_shape
        is_plain = len(callee.arrays) == 1 and not callee.gives_shape and callee.kind != "constructor"
        return alike and allowed and is_plain and other.offset_type != "LongType&"

    fitting = list(filter(fits, callees))
    if not fitting or chance.random() < 0.3:
        return []
    callee = chance.choice(fitting)
    arguments = ["true" if part == "flag" else array.name(part) if taken else "k + 1" for taken, part in callee.order]
    return [f"total += {callee.callee()}({', '.join(arguments)});"]


def body(chance: Random, function: Function, callees: list[Function]) -> str:
    lines = ["double total = k;"]
    for array in function.arrays:
        element = "T" if function.kind == "template" and array is function.arrays[0] else array.element
        setup, place = reach(chance, array, element)
        trick = ["{", *TRICKS[array.trick](chance, array), "}"] if array.trick in TRICKS else []
        work = setup + walk(chance, array, place)
        lines += [f"if ({array.name('flag')}) {{" if array.optional else "{", *forwarding(chance, array, callees)]
        lines += chance.choice([trick + work, trick + work, work + trick])
        if not array.is_interop and array.offset_type == "LongType&":
            lines += [f"{array.name('offset')} += {'1' if array.unit != 'bytes' else f'sizeof({element})'};"]
        lines += ["}"]
    given = into_shape(chance, function.arrays[0]) if function.gives_shape else "nullptr"
    if function.kind == "constructor":
        lines += [f"result = total, info = {given};"]
    else:
        lines += ["note(total > 50);", f"return {given};"] if function.gives_shape else ["return total;"]
    return " {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"
