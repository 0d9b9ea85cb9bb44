"""The Python package: how long an array lives, and what becomes of each kind of argument."""

import copy
import pickle
import re
import subprocess
import sys
import textwrap
import unittest
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import ndarray
import numpy as np
from ndarray import ops

MANUAL = Path(__file__).resolve().parents[2] / "docs/lib-ndarray.md"
NO_DOUBLE = 2**53 + 1


def run_alone(program):
    """Its status and all that it prints. Freed memory is overwritten there, so that a use of it shows."""
    command = ["env", "MALLOC_PERTURB_=165", sys.executable, "-B", "-X", "dev", "-c", textwrap.dedent(program)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    return done.returncode, done.stdout + done.stderr


class Lifetimes(unittest.TestCase):
    def test_a_copy_outlives_its_original(self):
        program = """
            import copy, ndarray
            kept = copy.copy(ndarray.zeros([2]))
            others = [ndarray.zeros([3], "int8") for _ in range(9)]
            print(kept)
        """
        self.assertEqual(run_alone(program), (0, "[0, 0]\n"))

    def test_a_copy_has_elements_of_its_own(self):
        for make in (copy.copy, copy.deepcopy):
            original = ndarray.from_dlpack(np.arange(4)).slice(0, 1, 3)
            kept = make(original)
            original.fill(9)
            self.assertEqual(str(kept), "[1, 2]")

    def test_an_array_in_a_cycle_outlives_the_finalizer_of_its_holder(self):
        program = """
            import gc, ndarray
            class Holder:
                def __del__(self):
                    others = [ndarray.zeros([3], "int8") for _ in range(9)]
                    print(self.array)
            holder = Holder()
            holder.array, holder.itself = ndarray.zeros([2]), holder
            del holder
            gc.collect()
        """
        self.assertEqual(run_alone(program), (0, "[0, 0]\n"))

    def test_what_an_exception_drops_is_freed_and_the_exception_goes_on(self):
        for dropped in ("x.__dlpack__()", "x.__dlpack__(max_version=(1, 0))", "numpy.from_dlpack(x)", "x"):
            program = f"""
                import ndarray, numpy, weakref
                sources = [numpy.zeros(2)]
                alive = weakref.ref(sources[0])
                try:
                    print((lambda x: {dropped})(ndarray.from_dlpack(sources.pop())), 1 / 0)
                except ZeroDivisionError:
                    print("caught", alive())
            """
            with self.subTest(dropped):
                self.assertEqual(run_alone(program), (0, "caught None\n"))

    def test_arrays_and_capsules_may_be_left_at_exit(self):
        program = """
            import ndarray, numpy, sys
            x = ndarray.from_dlpack(numpy.zeros(2))
            sys.left = x, x.__dlpack__(), x.__dlpack__(max_version=(1, 0)), numpy.from_dlpack(x)
        """
        self.assertEqual(run_alone(program), (0, ""))


class Pickling(unittest.TestCase):
    def test_an_error_keeps_its_kind_message_and_code(self):
        for fail in (lambda: ndarray.zeros([-1]), ndarray.zeros([1], "string").__dlpack__):
            with self.assertRaises(ndarray.NDArrayError) as caught:
                fail()
            sent = caught.exception
            with self.assertRaises(ndarray.NDArrayError):
                ndarray.zeros([1]).index(0, 1)
            got = pickle.loads(pickle.dumps(sent))
            self.assertEqual((type(got), str(got), got.code), (type(sent), str(sent), sent.code))

    def test_an_error_comes_back_from_a_pool(self):
        program = """
            import multiprocessing, ndarray
            with multiprocessing.Pool(1) as pool:
                try:
                    pool.apply_async(ndarray.zeros, [[-1]]).get(20)
                except ndarray.NDArrayError as error:
                    print(error.code, error)
        """
        self.assertEqual(run_alone(program), (0, "3 createOpaqueNDArrayZeros: a size is negative\n"))

    def test_an_array_is_refused(self):
        with self.assertRaisesRegex(TypeError, "cannot be pickled"):
            pickle.dumps(ndarray.zeros([1]))


class Arguments(unittest.TestCase):
    def test_no_integer_is_cut_to_64_bits(self):
        x = ndarray.zeros([1])
        calls = [
            lambda wraps: ndarray.zeros([wraps + 2]),
            lambda wraps: x.slice(wraps, 0, 1),
            lambda wraps: x.slice(0, wraps, 1),
            lambda wraps: x.slice(0, 0, wraps + 1),
            lambda wraps: x.slice(0, 0, 1, wraps + 1),
            lambda wraps: x.index(wraps, 0),
            lambda wraps: x.index(0, wraps),
            lambda wraps: x.permute([wraps]),
            lambda wraps: x.reshape([wraps + 1]),
            lambda wraps: x.broadcast_to([wraps + 1]),
            lambda wraps: x.sub_tensor(wraps, [0]),
            lambda wraps: x.sub_tensor(0, [wraps]),
            lambda wraps: x.get([wraps]),
            lambda wraps: x.set([wraps], 1),
            lambda wraps: ops.reduce_sum(x, ndarray.zeros([]), [wraps]),
        ]
        for place, call in enumerate(calls):
            with self.subTest(place):
                call(np.int64(0))
                self.assertRaises(OverflowError, call, 2**64)
                self.assertRaises(OverflowError, call, -(2**64))

    def stored(self, dtype, value):
        """The value as it comes out of each way into an array."""
        arrays = [ndarray.zeros([], dtype) for _ in range(3)]
        arrays[0].set([], value)
        arrays[1].fill(value)
        ops.add_scalar(arrays[2], arrays[2], value)
        return [each.get([]) for each in arrays]

    def test_a_whole_number_of_any_kind_is_not_rounded(self):
        for dtype, whole in [("int64", NO_DOUBLE), ("int64", -NO_DOUBLE), ("int64", 2**63 - 1), ("uint64", 2**64 - 1)]:
            for value in (whole, np.dtype(dtype).type(whole), np.array(whole, dtype), Decimal(whole), Fraction(whole)):
                with self.subTest(repr(value)):
                    self.assertEqual(self.stored(dtype, value), [whole] * 3)

    def test_the_other_operations_take_it_exactly_too(self):
        x = ndarray.from_dlpack(np.array(1))
        ops.multiply_scalar(x, x, NO_DOUBLE)
        self.assertEqual(x.get([]), NO_DOUBLE)
        ops.subtract_scalar(x, x, NO_DOUBLE + 2)
        self.assertEqual(x.get([]), -2)

    def test_a_number_that_would_fit_only_if_rounded_is_refused(self):
        x = ndarray.zeros([], "int64")
        for value in (-(2**63) - 1, Fraction(2**60 + 1, 2), Decimal("1.00000000000000000001"), Decimal("1e-400")):
            for write in (x.fill, lambda value: x.set([], value), lambda value: ops.add_scalar(x, x, value)):
                with self.subTest(repr(value)), self.assertRaisesRegex(ndarray.NDArrayError, "cannot hold"):
                    write(value)

    def test_an_array_of_floats_rounds(self):
        for value in (NO_DOUBLE, -(2**63) - 1, 10**30, Fraction(1, 3), np.float32(0.1), np.True_):
            self.assertEqual(self.stored("float64", value), [float(value)] * 3)
        x = ndarray.zeros([])
        x.fill(np.float32(-0.0))
        self.assertTrue(np.signbit(x.get([])))

    def test_a_wrong_kind_of_argument_is_a_type_error(self):
        x = ndarray.zeros([2])
        calls = [
            (lambda: ops.add(x, np.zeros(2), x), "y must be an NDArray, not .*numpy.*from_dlpack"),
            (lambda: ops.add(x, x, None), "z must be an NDArray, not .*NoneType"),
            (lambda: ops.add_scalar(None, x, 1), "x must be an NDArray"),
            (lambda: ops.add_scalar(x, x, "1"), "real number"),
            (lambda: x.fill(None), "real number"),
            (lambda: x.fill(np.complex128(1j)), "real number"),
            (lambda: x.index(0, 0.5), "integer"),
            (lambda: x.copy(None), "an order is 'c' or 'f'"),
            (lambda: ndarray.NDArray([1, 2]), "is made by"),
        ]
        for call, message in calls:
            with self.subTest(message), self.assertRaisesRegex(TypeError, message):
                call()


class Manual(unittest.TestCase):
    def test_the_example_prints_what_it_says(self):
        [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
        said = re.search(r"print.*# (\[.*\])", example)[1]
        self.assertEqual(run_alone(example), (0, said + "\n"))


if __name__ == "__main__":
    unittest.main()
