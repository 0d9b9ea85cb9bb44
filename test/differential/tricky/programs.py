"""Makes up a tricky program from a seed. After each call it prints the result and all that the call could change."""

from __future__ import annotations

from pathlib import Path
from random import Random

from programs import Program

from .bodies import body
from .calls import Call
from .signatures import Function, make_function

SUPPORT = {name: (Path(__file__).parent / "support" / name).read_text() for name in ("support.h", "support.cpp")}
HEADER = '#pragma once\n#include "support.h"\n\nusing defaults::kStart;\n'
UNIT = '#include "ops.h"\n'
# With more units than this, the tool chooses by their tokens which to parse, and skips bodies.
FEW_UNITS = 32


def attribute_of(chance: Random, function: Function) -> str:
    """One that numbers parameters."""
    shapes = [
        at for at, (array, part) in enumerate(function.order, 1) if array and part == "shape" and not array.optional
    ]
    return f"__attribute__((nonnull({shapes[-1]}))) " if shapes and chance.random() < 0.1 else ""


def place(chance: Random, function: Function, callees: list[Function], files: dict[str, str]) -> None:
    def definition(scope: str = "", is_first: bool = False) -> str:
        return function.signature(scope, with_defaults=is_first) + body(chance, function, callees)

    name, kind, declaration = function.name, function.kind, function.signature()
    if kind == "static":
        files["main.cpp"] += f"\nstatic {definition(is_first=True)}"
    elif kind in ("inline", "template"):
        files["ops.h"] += f"\n{'inline' if kind == 'inline' else 'template <typename T>'} {definition(is_first=True)}"
    elif kind == "included":
        included = f"{name}.{chance.choice(['inl', 'ipp', 'tpp', 'inc'])}"
        files["ops.h"] += f'\n#include "{included}"\n'
        files[included] = f"{chance.choice(['inline', 'static'])} {definition(is_first=True)}"
    elif kind == "constructor":
        files["ops.h"] += f"\nstruct {name} {{\n  {declaration};\n  double result;\n  const LongType* info;\n}};\n"
        files["ops.cpp"] += f"\n{definition(name + '::')}"
    elif kind == "method":
        files["ops.h"] += f"\nstruct {name}Kernel {{\n  {declaration};\n}};\n"
        files["ops.cpp"] += f"\n{definition(name + 'Kernel::')}"
    elif kind == "virtual":
        files["ops.h"] += f"\nstruct {name}Base {{\n  virtual {declaration} = 0;\n}};\n{name}Base& {name}Kernel();\n"
        files["ops.cpp"] += f"\nstruct {name}Derived : {name}Base {{\n{definition()}}};\n"
        files["ops.cpp"] += f"{name}Base& {name}Kernel() {{\n  static {name}Derived kernel;\n  return kernel;\n}}\n"
    else:
        linkage = 'extern "C" ' if kind == "extern" else ""
        files["ops.h"] += f"\n{linkage}{attribute_of(chance, function)}{declaration};\n"
        files["ops.cpp"] += f"\n{definition()}"


def old_client(functions: list[Function]) -> str:
    """The start of a unit that the tool never sees. It stands for a binary that was built before the migration."""
    linkages = {"free": "", "extern": 'extern "C" '}
    prototypes = [f"{linkages[each.kind]}{each.signature()};\n" for each in functions if each.kind in linkages]
    return HEADER.removeprefix("#pragma once\n") + "".join(prototypes)


def make_program(seed: int) -> Program:
    chance = Random(f"tricky {seed}")
    compat = "shim" if chance.random() < 0.12 else "none"
    has_inactive_code = chance.random() < 0.2
    is_large, has_standard_library = chance.random() < 0.2, chance.random() < 0.02
    files = {
        **SUPPORT,
        "ops.h": HEADER,
        "ops.cpp": UNIT,
        "main.cpp": "#include <memory>\n" * has_standard_library + UNIT,
    }
    functions: list[Function] = []
    for number in range(chance.randint(2, 4)):
        function = make_function(chance, f"op{number}", has_inactive_code)
        place(chance, function, [each for each in functions if each.kind != "static"], files)
        functions.append(function)

    if is_large:
        files["far.cpp"] = UNIT
        files |= {f"idle{number}.cpp": f"int idle{number};\n" for number in range(FEW_UNITS)}
    if compat == "shim":
        files["client.unseen"] = old_client(functions)
    trials = []
    for function in functions:
        units = ["main.cpp"] + ["far.cpp"] * (is_large and function.kind != "static")
        chosen = [chance.choice(units) for _ in range(chance.randint(1, 2))]
        for unit in chosen + ["client.unseen"] * (compat == "shim" and function.kind in ("free", "extern")):
            lines = Call(chance, function, has_standard_library and unit == "main.cpp", has_inactive_code).lines()
            trials.append(f"trial{len(trials)}()")
            files[unit] += f"\nvoid {trials[-1]} {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n"
    files["main.cpp"] += f"\nvoid {', '.join(trials)};\nint main() {{\n  fill();\n  {', '.join(trials)};\n}}\n"

    flags = ("-DBORROWABLE",) if chance.random() < 0.4 else ()
    return Program(files, [each.name for each in functions], compat, flags, ("-DSECOND",) * has_inactive_code)
