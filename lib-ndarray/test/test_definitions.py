"""usage: test_definitions.py COMPILER

Each mistake in a definition stops the compiler, which names the broken rule.
"""

import subprocess
import sys
import unittest
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[1]
COMPILER = sys.argv.pop(1)

PRELUDE = """
#include "dsl/Definition.h"
using namespace sd;
using namespace sd::dsl;
struct Scale {
  template <typename T> void operator()(In<T>, Out<T>, double, bool) const {}
};
struct FloatsOnly {
  void operator()(In<float>, Out<float>, double, bool) const {}
};
"""
RIGHT = """
constexpr auto kScale = operation<Scale, Floats>("scale", "Scales x.", input("x", "in"), output("z", "out"),
    argument<double>("k", "factor"), argument<bool>("round", "whether to round").byDefault(false));
constexpr auto kAll = operations(kScale);
"""
MISTAKES = [
    ('"z"', '"x"', "each parameter has a name of its own"),
    ('"k"', '"lambda"', "is no keyword"),
    ('"scale"', '"scale-x"', "a name is in camelCase"),
    ('"factor"', '""', "everything is documented"),
    ('"Scales x."', '"Scales */ x."', "plain text"),
    ("byDefault(false)", "byDefault(0)", "a default must have its argument's type"),
    (
        '"factor"), argument<bool>("round", "whether to round").byDefault(false)',
        '"f").byDefault(1.0), argument<bool>("r", "r")',
        "come last",
    ),
    ('input("x", "in"), output("z", "out")', 'output("z", "out"), input("x", "in")', "inputs come first"),
    ('output("z"', 'input("z"', "an operation has an output"),
    ('argument<double>("k"', 'argument<LongType>("k"', "the kernel must take exactly"),
    ("<Scale,", "<FloatsOnly,", "the kernel must take exactly"),
    ("argument<double>", "argument<float>", "an argument is a double"),
    ("argument<bool>", "argument<Element>", "an Element has no default"),
    ('argument<double>("k"', 'argument<Element>("j", "j"), argument<Element>("k"', "at most one Element"),
    ("operations(kScale)", "operations(kScale, kScale)", "each operation has a name of its own"),
]


def compile_errors(definitions):
    includes = [f"-I{LIBRARY / folder}" for folder in ("include", "src", "ops")]
    command = [COMPILER, "-std=c++17", "-fsyntax-only", *includes, "-xc++", "-"]
    done = subprocess.run(command, input=PRELUDE + definitions, capture_output=True, text=True, check=False)
    return done.stderr if done.returncode != 0 else None


class Definitions(unittest.TestCase):
    def test_a_right_one_compiles(self):
        self.assertIsNone(compile_errors(RIGHT))

    def test_mistakes_do_not(self):
        for right, wrong, rule in MISTAKES:
            with self.subTest(wrong):
                self.assertIn(rule, compile_errors(RIGHT.replace(right, wrong)) or "it compiles")


if __name__ == "__main__":
    unittest.main()
