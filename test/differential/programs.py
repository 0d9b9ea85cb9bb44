"""Makes up a legacy program from a seed. It prints each result, and all its storage after each call."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from functions import KINDS, Array, Function, body, make_function

HEADER = """#pragma once
#include <array/InteropDataBuffer.h>

#define AS(type, value) static_cast<type>(value)
#define FOR_EACH(i, info) for (sd::LongType i = 0; i < shape::length(info); i++)
"""

MAIN = """#include "ops.h"

#define SHOW(call) show(call)

static float floats[40], floatsOnDevice[40];
static double doubles[40], doublesOnDevice[40];
static int ticks;

static int tick() { return ++ticks; }
static sd::NDArray& counted(sd::NDArray& array) {
  ticks++;
  return array;
}
static void show(double result) {
  double sum = 0;
  for (int i = 0; i < 40; i++) sum += (floats[i] + 3 * doubles[i]) * (i + 1);
  printf("%.17g %.17g %d\\n", result, sum, ticks);
}
"""

START = """
int main() {
  for (int i = 0; i < 40; i++) floats[i] = doubles[39 - i] = i;
  for (int i = 0; i < 40; i++) floatsOnDevice[i] = doublesOnDevice[39 - i] = 50 + i;
  sd::DataBuffer floatStorage(floats, floatsOnDevice, sizeof floats, sd::FLOAT32);
  sd::DataBuffer doubleStorage(doubles, doublesOnDevice, sizeof doubles, sd::DOUBLE);
"""

CLIENT = """#define nullptr 0
#define SHOW(call) show(call)
#define show(result) printf("%.17g\\n", result)
#define tick() 4
typedef long long LongType;
enum {{ FLOAT32 = 4, DOUBLE = 8 }};
int printf(const char* format, ...);
{prototypes}
void client(void) {{
  static float floats[40], floatsOnDevice[40];
  static double doubles[40], doublesOnDevice[40];
  for (int i = 0; i < 40; i++) floats[i] = doubles[39 - i] = floatsOnDevice[39 - i] = doublesOnDevice[i] = i;
{calls}}}
"""

# Sizes and strides: contiguous, strided, both orders of a matrix, and empty.
LAYOUTS = ["1, 5, 1", "1, 4, 3", "2, 2, 3, 3, 1", "2, 3, 2, 1, 4", "1, 0, 1"]


@dataclass
class Program:
    files: dict[str, str]
    # The functions that should be converted.
    names: list[str]
    compat: str
    flags: tuple[str, ...] = ("-fopenmp",)
    # Each of these flags makes another configuration, which the compile database does not hold.
    other_configurations: tuple[str, ...] = ()


class Caller:
    """Writes one call in a block of its own."""

    def __init__(self, chance: Random, in_c: bool = False) -> None:
        self.chance = chance
        self.in_c = in_c
        self.lines: list[str] = []

    def parts_of_view(self, array: Array, dot: str) -> dict[str, str]:
        chance, offset = self.chance, f"{dot}offset()"
        shape = f"{dot}shapeInfo()" if array.const_shape else f"const_cast<sd::LongType*>({dot}shapeInfo())"
        twin = shape.replace("shapeInfo", chance.choice(["shapeInfo", "specialShapeInfo"]))
        if array.form == "bytes":
            offset += chance.choice([f" * {dot}sizeOfT()", f" * sizeof({array.element})"])
        if array.is_interop:
            self.lines += [f"OpaqueDataBuffer {array.stem}Db({array.stem}.dataBuffer());"]
            # Without this the offset is dropped: a bug, which must be kept.
            if chance.random() < (0.8 if array.form == "interop" else 0.2):
                self.lines += [f"{array.stem}Db.setByteOffset({offset} * {dot}sizeOfT());"]
            parts = {"data": f"&{array.stem}Db", "shape": shape, "deviceShape": chance.choice(["nullptr", twin])}
            return parts | ({"offset": offset} if array.form == "shifted" else {})
        base, data = f"{dot}getDataBuffer()->primary()", f"{dot}buffer()"
        if array.form == "four":
            on_device = chance.choice([*[f"{dot}specialBuffer()"] * 4, f"{dot}getDataBuffer()->special()"])
            return {"data": data, "shape": shape, "deviceData": on_device, "deviceShape": twin}
        if array.form == "pair":
            return {"data": chance.choice([data, data, base]), "shape": shape}
        data, offset = chance.choice([*[(base, offset)] * 4, (data, "0"), (base, "0"), (data, offset)])
        return {"data": data, "shape": shape, "offset": offset}

    def arguments_for(self, array: Array) -> dict[str, str]:
        chance, name = self.chance, array.stem
        if array.optional and chance.random() < 0.4:
            return {"data": "nullptr", "shape": "nullptr", "offset": "0"}
        kind, start = "sd::FLOAT32" if array.element == "float" else "sd::DOUBLE", chance.randint(0, 7)
        self.lines += [f"sd::LongType {name}Layout[] = {{{chance.choice(LAYOUTS)}, {kind}}};"]
        if not array.is_interop and (self.in_c or chance.random() < 0.2):
            return {
                "data": f"{array.element}s + {chance.randint(0, 3)}",
                "deviceData": f"{array.element}sOnDevice + {start}",
                "offset": f"{start} * sizeof({array.element})" if array.form == "bytes" else str(start),
            } | dict.fromkeys(["shape", "deviceShape"], f"{name}Layout")
        self.lines += [f"sd::NDArray {name}(&{array.element}Storage, {name}Layout, nullptr, {start});"]
        dot = f"{name}."
        if chance.random() < 0.3:
            self.lines += [f"{chance.choice(['', array.const])}sd::NDArray* {name}Pointer = &{name};"]
            dot = f"{name}Pointer->"
        parts = self.parts_of_view(array, dot)
        for part, value in parts.items():
            if value not in ("0", "nullptr") and chance.random() < 0.15:
                self.lines += [f"auto {name}{part.title()}Part = {value};"]
                parts[part] = f"{name}{part.title()}Part"
            elif chance.random() < 0.06:
                # These only count, so the order in which arguments are evaluated does not show.
                parts[part] = value.replace(f"{name}.", f"counted({name}).", 1)
        if chance.random() < 0.1:
            self.lines += [f"{name} = sd::NDArray(&{array.element}Storage, {name}Layout, nullptr, {7 - start});"]
        return parts

    def block(self, function: Function) -> str:
        arguments = {array.stem: self.arguments_for(array) for array in function.arrays}
        is_pure = not any("counted" in value for parts in arguments.values() for value in parts.values())
        call = function.call(arguments, self.chance.choice(["2", "5", "tick()" if is_pure else "3"]))
        ways = [
            "show({});",
            "show({});",
            "SHOW({});",
            "for (int n = 0; n < 2; n++) show({});",
            "[&] {{ show({}); }}();",
        ]
        self.lines.append(self.chance.choice(ways[:-1] if self.in_c else ways).format(call))
        return "  {\n" + "".join(f"    {line}\n" for line in self.lines) + "  }\n"


def place(chance: Random, function: Function, callees: list[Function], files: dict[str, str]) -> None:
    def definition(scope: str = "") -> str:
        return function.signature(scope) + body(chance, function, callees)

    name, kind, unit = function.name, function.kind, chance.choice(["ops.cpp", "ops.cpp", "more.cpp"])
    if kind == "static":
        files["main.cpp"] += f"\nstatic {definition()}"
        return
    if kind in ("inline", "template"):
        files["ops.h"] += f"\n{'inline ' if kind == 'inline' else 'template <typename T> '}{definition()}"
        return
    files.setdefault(unit, '#include "ops.h"\n')
    if kind == "constructor":
        files["ops.h"] += f"\nstruct {name} {{\n  {function.signature()};\n  double result;\n}};\n"
        files[unit] += f"\n{definition(name + '::')}"
        return
    if kind == "method":
        files["ops.h"] += f"\nstruct {name}Kernel {{\n  {function.signature()};\n}};\n"
        files[unit] += f"\n{definition(name + 'Kernel::')}"
        return
    if kind == "virtual":
        files["ops.h"] += f"\nstruct {name}Base {{\n  virtual {function.signature()};\n}};\n"
        files["ops.h"] += f"struct {name}Derived : {name}Base {{\n  {function.signature()} override;\n}};\n"
        files["ops.h"] += f"{name}Base& {name}Kernel();\n"
        files[unit] += f"\n{definition(name + 'Base::')}\n{definition(name + 'Derived::')}"
        chosen = name + chance.choice(["Base", "Derived"])
        files[unit] += f"{name}Base& {name}Kernel() {{\n  static {chosen} kernel;\n  return kernel;\n}}\n"
        return
    linkage = 'extern "C" ' if kind == "extern" else ""
    files["ops.h"] += f"\n{linkage}{function.signature()};\n"
    files[unit] += f"\n{definition()}"
    if kind == "overloaded":
        other = chance.choice(["int k", "const void* label, int k", "sd::NDArray& whole, int k"])
        files["ops.h"] += f"inline double {name}({other}) {{ return -k; }}\n"


def client_in_c(chance: Random, functions: list[Function]) -> str:
    """Declares for itself what it calls, so only the linker ties it to the rest."""
    called = [each for each in functions if each.kind == "extern" and not any(x.is_interop for x in each.arrays)]
    prototypes = "".join(f"{each.signature()};\n" for each in called)
    calls = "".join(Caller(chance, in_c=True).block(each) for each in called)
    return CLIENT.format(prototypes=prototypes, calls=calls).replace("sd::", "")


def make_program(seed: int) -> Program:
    chance = Random(seed)
    compat = chance.choice(["none", "none", "none", "none", "shim"])
    # A virtual function gets no shim.
    kinds = [kind for kind in KINDS if (kind, compat) != ("virtual", "shim")]
    files = {"ops.h": HEADER, "main.cpp": MAIN}
    functions: list[Function] = []
    for number in range(chance.randint(3, 6)):
        function = make_function(chance, f"op{number}", kinds)
        place(chance, function, [each for each in functions if each.kind != "static"], files)
        functions.append(function)
    calls = [Caller(chance).block(each) for each in functions for _ in range(chance.randint(1, 3))]
    chance.shuffle(calls)
    if compat == "shim":
        files["client.c"] = client_in_c(chance, functions)
        files["main.cpp"] += '\nextern "C" void client();\n'
        calls.append("  client();\n")
    files["main.cpp"] += START + "".join(calls) + "}\n"
    return Program(files, [each.name for each in functions], compat)
