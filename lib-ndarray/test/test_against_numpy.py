"""Seeded random chains of views and operations, done by the library and by NumPy, and compared through DLPack."""

import gc
import itertools
import json
import random
import unittest
import weakref
from pathlib import Path

import ndarray
import numpy as np
from ndarray import ops

CHAINS = 3000
FLOATS = ["float32", "float64"]
SIGNED = [*FLOATS, "int8", "int16", "int32", "int64"]
NUMBERS = [*SIGNED, "uint8", "uint16", "uint32", "uint64"]


def pairwise(ours, theirs, result_type=None):
    def step(chain):
        shape = [size if chain.random.random() < 0.7 else 1 for size in chain.shape]
        other, other_twin = chain.fresh(shape[chain.random.randint(0, len(shape)) :])
        z, z_twin = chain.output(chain.shape, result_type)
        ours(chain.array, other, z)
        z_twin[...] = theirs(chain.twin, other_twin)
        return z, z_twin

    return step


def transform(ours, theirs, *arguments):
    def step(chain):
        z, z_twin = chain.output(chain.shape)
        ours(chain.array, z, *arguments)
        z_twin[...] = theirs(chain.twin, *arguments)
        return z, z_twin

    return step


def reduction(ours, theirs):
    def step(chain):
        axes = [axis - chain.random.choice([0, len(chain.shape)]) for axis in chain.some_axes()]
        keep = chain.random.random() < 0.5
        try:
            expected = theirs(chain.twin, tuple(axes) or None, keep)
        except ValueError:  # the extreme of nothing
            return None
        z, z_twin = chain.fresh(expected.shape)
        ours(chain.array, z, axes, keep)
        z_twin[...] = expected
        return z, z_twin

    return step


def mean(x, axes, keep):
    total = x.sum(axes, keepdims=keep)
    return total / x.dtype.type(x.size // max(total.size, 1))


def matmul(chain):
    if len(chain.shape) != 2:
        return None
    columns = chain.random.randint(0, 4)
    b, b_twin = chain.fresh([chain.shape[1], columns])
    c, c_twin = chain.fresh([chain.shape[0], columns])
    ops.matmul(chain.array, b, c, beta=2)
    c_twin[...] = chain.twin @ b_twin + 2 * c_twin
    return c, c_twin


OPERATIONS = {
    "add": (NUMBERS, pairwise(ops.add, np.add)),
    "subtract": (NUMBERS, pairwise(ops.subtract, np.subtract)),
    "multiply": (NUMBERS, pairwise(ops.multiply, np.multiply)),
    "divide": (FLOATS, pairwise(ops.divide, np.divide)),
    "maximum": (NUMBERS, pairwise(ops.maximum, np.maximum)),
    "minimum": (NUMBERS, pairwise(ops.minimum, np.minimum)),
    "greater": (NUMBERS, pairwise(ops.greater, np.greater, "bool")),
    "addScalar": (NUMBERS, transform(ops.add_scalar, np.add, 100)),
    "subtractScalar": (NUMBERS, transform(ops.subtract_scalar, np.subtract, 3)),
    "multiplyScalar": (NUMBERS, transform(ops.multiply_scalar, np.multiply, 7)),
    "divideScalar": (FLOATS, transform(ops.divide_scalar, np.divide, 0.3)),
    "negate": (SIGNED, transform(ops.negate, np.negative)),
    "abs": (SIGNED, transform(ops.abs, np.abs)),
    "sqrt": (FLOATS, transform(ops.sqrt, np.sqrt)),
    "exp": (FLOATS, transform(ops.exp, np.exp)),
    "tanh": (FLOATS, transform(ops.tanh, np.tanh)),
    "leakyRelu": (FLOATS, transform(ops.leaky_relu, lambda x: np.where(x < 0, x * 0.01, x))),
    "reduceSum": (NUMBERS, reduction(ops.reduce_sum, lambda x, axes, keep: x.sum(axes, x.dtype, keepdims=keep))),
    "reduceMax": (NUMBERS, reduction(ops.reduce_max, lambda x, axes, keep: x.max(axes, keepdims=keep))),
    "reduceMin": (NUMBERS, reduction(ops.reduce_min, lambda x, axes, keep: x.min(axes, keepdims=keep))),
    "reduceMean": (FLOATS, reduction(ops.reduce_mean, mean)),
    "matmul": (FLOATS, matmul),
}


class Chain:
    """An array of the library's, and its twin in memory of NumPy's own."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = np.random.default_rng(seed)
        self.dtype = self.random.choice([*NUMBERS, *FLOATS * 3])
        sizes = [0] + [1, 2, 3, 4, 5] * 6
        shape = [self.random.choice(sizes) for _ in range(self.random.randint(0, 5))]
        if shape and self.random.random() < 0.1:
            shape = [shape[0], self.random.choice([70, 2500])]
        self.array, self.twin = self.fresh(shape)

    @property
    def shape(self):
        return self.twin.shape

    def fresh(self, shape, dtype=None):
        """A view at an offset with odd strides, made by NumPy and imported."""
        steps = [self.random.choice([1, 1, 1, 2, -1]) for _ in shape]
        values = self.numbers.integers(-9, 10, [size * abs(step) + 1 for size, step in zip(shape, steps)])
        whole = np.array(values, order=self.random.choice("CF")).astype(dtype or self.dtype)
        view = whole[(*[slice(1, None) for _ in shape], ...)][(*[slice(None, None, step) for step in steps], ...)]
        return ndarray.from_dlpack(view), view.copy()

    def output(self, shape, dtype=None):
        repeats = 0 in np.from_dlpack(self.array).strides
        if dtype is None and not repeats and self.random.random() < 0.3:
            return self.array, self.twin.copy()
        return self.fresh(shape, dtype)

    def some_axes(self):
        return self.random.sample(range(len(self.shape)), self.random.randint(0, len(self.shape)))

    def sliced(self):
        axis = self.random.randrange(len(self.shape))
        size, step = self.shape[axis], self.random.choice([1, 2, 3, -1, -2])
        low, high = self.random.randint(0, size // 3), size - self.random.randint(0, size // 3)
        begin, end = (low, high) if step > 0 else (high - 1, low - 1)
        return self.array.slice(axis, begin, end, step), self.twin.take(np.arange(begin, end, step), axis)

    def sub_tensor(self):
        axes = self.some_axes()
        places = list(
            itertools.product(*([slice(None)] if axis in axes else range(size) for axis, size in enumerate(self.shape)))
        )
        if not places:
            return None
        number = self.random.randrange(len(places))
        return self.array.sub_tensor(number, axes), self.twin[(*places[number], ...)]

    def indexed(self):
        at = self.random.randrange(self.shape[-1] or 1)
        return (self.array.index(-1, at), self.twin[..., at]) if self.shape[-1] else None

    def permuted(self):
        axes = self.random.sample(range(len(self.shape)), len(self.shape))
        return self.array.permute(axes), self.twin.transpose(axes)

    def broadcast(self):
        shape = [2, *(3 if size == 1 else size for size in self.shape)]
        return self.array.broadcast_to(shape), np.broadcast_to(self.twin, shape)

    def reshaped(self):
        """The library must give a view exactly where NumPy can."""
        factor = self.random.choice([size for size in range(1, 7) if self.twin.size % size == 0])
        shape, order = self.random.choice([[factor, -1], [-1, 1, factor], [-1]]), self.random.choice("cf")
        try:
            np.reshape(np.from_dlpack(self.array), shape, order=order, copy=False)
        except ValueError:
            with np.testing.assert_raises(ndarray.NDArrayError):
                self.array.reshape(shape, order)
            return None
        return self.array.reshape(shape, order), self.twin.reshape(shape, order=order)

    def step(self):
        """Takes one step, and gives its name; None if the step did not fit the array."""
        if self.shape and self.random.random() < 0.55:
            view = self.random.choice(
                [self.sliced, self.sub_tensor, self.indexed, self.permuted, self.broadcast, self.reshaped]
            )
            name, result = view.__name__, view()
        else:
            name = self.random.choice([name for name, (types, _) in OPERATIONS.items() if self.dtype in types])
            result = OPERATIONS[name][1](self)
        if result is None:
            return None
        got = np.from_dlpack(result[0])
        if name in {"exp", "tanh", "reduceSum", "reduceMean", "matmul"} and self.dtype in FLOATS:
            # Another order of additions, or another libm, rounds in another way.
            scale = np.abs(self.twin[np.isfinite(self.twin)]).sum(dtype="float64") if name[0] in "rm" else 0
            epsilon = np.finfo(self.dtype).eps
            np.testing.assert_allclose(got, result[1], rtol=8 * epsilon, atol=64 * epsilon * scale + 1e-37, strict=True)
        else:
            np.testing.assert_array_equal(got, result[1], strict=True)
        if name != "greater":
            self.array, self.twin = result[0], got.copy()
        return name


class AgainstNumpy(unittest.TestCase):
    def test_chains(self):
        taken = set()
        for seed in range(CHAINS):
            with self.subTest(seed=seed), np.errstate(all="ignore"):
                chain = Chain(seed)
                taken.update(chain.step() for _ in range(8))
        described = json.loads((Path(ndarray.__file__).parents[2] / "operations.json").read_text())["operations"]
        self.assertEqual(
            {each["name"]: sorted(each["types"]) for each in described},
            {name: sorted(types) for name, (types, _) in OPERATIONS.items()},
        )
        self.assertEqual(len(taken - {None}), len(OPERATIONS) + 6)

    def test_memory_is_shared_both_ways(self):
        whole = np.arange(24.0).reshape(4, 6)
        view = ndarray.from_dlpack(whole[3:0:-1, 1::2]).slice(1, 1, 3)
        view.fill(-1)
        back = np.from_dlpack(view)
        self.assertEqual(back.ctypes.data, whole[3:, 3:].ctypes.data)
        self.assertEqual(np.flatnonzero(whole == -1).tolist(), [9, 11, 15, 17, 21, 23])

    def test_memory_lives_as_long_as_any_user(self):
        source = np.arange(5)
        alive = weakref.ref(source)
        view = ndarray.from_dlpack(source).slice(0, 1, 4)
        untaken, back = view.__dlpack__(), np.from_dlpack(view)
        del source, view, untaken
        gc.collect()
        self.assertEqual((alive() is not None, back.tolist()), (True, [1, 2, 3]))
        del back
        self.assertIsNone(alive())

    def test_a_long_sum_of_floats_stays_accurate(self):
        total = ndarray.zeros([], "float32")
        ops.reduce_sum(ndarray.from_dlpack(np.full(20_000_000, 0.1, "float32")), total)
        self.assertAlmostEqual(total.get([]) / 2e6, 1, delta=2e-6)

    def test_elements_and_errors(self):
        words = ndarray.zeros([2], "string")
        words.set([1], "Zürich")
        self.assertEqual(
            (str(words), words.get([1]), words.dtype, words.shape), ('["", "Zürich"]', "Zürich", "string", (2,))
        )
        large = ndarray.zeros([], "uint64")
        large.fill(2**64 - 1)
        self.assertEqual(large.get([]), 2**64 - 1)
        with self.assertRaisesRegex(ndarray.NDArrayError, "DLPack has no strings"):
            np.from_dlpack(words)
        with self.assertRaisesRegex(ndarray.NDArrayError, "code 2 with 16 bits"):
            ndarray.from_dlpack(np.zeros(2, "float16"))


if __name__ == "__main__":
    unittest.main()
