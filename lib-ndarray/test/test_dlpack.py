"""Python's DLPack protocol, against NumPy, against the bytes of a tensor, and against PyTorch where it is installed."""

import contextlib
import ctypes
import gc
import itertools
import struct
import sys
import unittest
import weakref
from types import SimpleNamespace

import ndarray
import numpy as np
from ndarray import ops

try:
    import torch
except ImportError:
    torch = None

READ_ONLY, IS_COPIED = 1, 2
STATUS_READ_ONLY = 7

content_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def fields_of(capsule, name):
    """Reads the tensor as a consumer does. Raises ValueError if the capsule has another name."""
    address, fields = content_of(capsule, name), SimpleNamespace()
    if name.endswith(b"_versioned"):
        fields.major, _, _, _, fields.flags = struct.unpack("IIPPQ", ctypes.string_at(address, 32))
        address += 32
    fields.data, *_, fields.byte_offset = struct.unpack("PiiiBBHPPQ", ctypes.string_at(address, 48))
    return fields


def giving(capsule):
    return SimpleNamespace(__dlpack__=lambda **_: capsule)


def unversioned(array):
    """A producer from before DLPack 1.0."""
    return SimpleNamespace(__dlpack__=lambda stream=None: array.__dlpack__())


def inner_view(whole):
    """whole[1:, 1::2].T of a 4 by 6 array, as a view of the library's with an offset."""
    return ndarray.from_dlpack(whole).slice(0, 1, 4).slice(1, 1, 6, 2).permute([1, 0])


class Sharing(unittest.TestCase):
    def test_a_view_goes_to_numpy_and_back_and_each_sees_the_others_writes(self):
        whole = np.zeros((4, 6))
        view = inner_view(whole)
        theirs = np.from_dlpack(view)
        back = ndarray.from_dlpack(theirs)
        theirs[2, 0] = 1
        view.set([0, 1], 2)
        back.set([1, 2], 3)
        for each in (theirs, np.from_dlpack(view), np.from_dlpack(back), whole[1:, 1::2].T):
            self.assertEqual(each.tolist(), [[0, 2, 0], [0, 0, 3], [1, 0, 0]])

    def test_the_version_is_the_consumers_and_the_offset_is_in_the_pointer(self):
        whole = np.zeros((4, 6))
        old, new = b"dltensor", b"dltensor_versioned"
        for version, name in [(None, old), ((0, 8), old), ((1, 0), new), ((1, 9), new), ((2, 0), new)]:
            with self.subTest(version):
                capsule = inner_view(whole).__dlpack__(**({"max_version": version} if version else {}))
                tensor = fields_of(capsule, name)
                self.assertEqual((tensor.data, tensor.byte_offset), (whole[1:, 1:].ctypes.data, 0))
                if name == new:
                    self.assertEqual((tensor.major, tensor.flags), (1, 0))

    def test_an_empty_view_has_no_data(self):
        capsule = ndarray.zeros([4]).slice(0, 2, 2).__dlpack__()
        self.assertEqual(fields_of(capsule, b"dltensor").data, 0)

    def test_a_copy_is_made_only_on_request(self):
        for copy in (None, False, True):
            whole = np.zeros((4, 6))
            view = inner_view(whole)
            results = [np.from_dlpack(view, device="cpu", copy=copy)]
            for source in (whole, view, unversioned(whole)):
                results.append(np.from_dlpack(ndarray.from_dlpack(source, device="cpu", copy=copy)))
            results.append(np.from_dlpack(giving(view.__dlpack__(copy=copy))))
            self.assertEqual([np.shares_memory(each, whole) for each in results], [not copy] * 5)
            capsule = view.__dlpack__(max_version=(1, 0), copy=copy)
            self.assertEqual(fields_of(capsule, b"dltensor_versioned").flags, IS_COPIED if copy else 0)

    def test_only_a_device_that_was_named_is_asked_for(self):
        asked = []
        source = SimpleNamespace(
            __dlpack__=lambda **given: asked.append(given["dl_device"]) or np.zeros(1).__dlpack__()
        )
        ndarray.from_dlpack(source)
        ndarray.from_dlpack(source, device="cpu")
        self.assertEqual(asked, [None, (1, 0)])

    def test_an_interrupt_at_any_call_or_return_gives_the_source_back(self):
        def interrupt(*_):
            if next(steps, None) is None:
                raise KeyboardInterrupt

        for moment in itertools.count():
            source, steps, finished = np.zeros(4), iter(range(moment)), False
            alive = weakref.ref(source)
            with contextlib.suppress(KeyboardInterrupt):
                sys.setprofile(interrupt)
                np.from_dlpack(ndarray.from_dlpack(source).slice(0, 0, 2))
                sys.setprofile(None)
                finished = True
            del source
            self.assertIsNone(alive(), moment)
            if finished:
                break


class ReadOnly(unittest.TestCase):
    def setUp(self):
        self.memory = bytes(range(4))
        self.view = ndarray.from_dlpack(np.frombuffer(self.memory, "uint8")).slice(0, 1, 3)

    def test_it_is_read_and_never_written(self):
        total = ndarray.zeros([], "uint8")
        ops.reduce_sum(self.view, total)
        self.assertEqual((total.get([]), self.view.read_only, total.read_only), (3, True, False))
        for write in (lambda x: x.fill(9), lambda x: x.set([0], 9), lambda x: ops.add(x, x, x)):
            with self.assertRaisesRegex(ndarray.NDArrayError, "is read-only") as caught:
                write(self.view)
            self.assertEqual(caught.exception.code, STATUS_READ_ONLY)
            write(self.view.copy())
        self.assertEqual(list(self.memory), [0, 1, 2, 3])

    def test_it_is_exported_as_such_or_as_a_copy(self):
        capsule = self.view.__dlpack__(max_version=(1, 0))
        self.assertEqual(fields_of(capsule, b"dltensor_versioned").flags, READ_ONLY)
        self.assertFalse(np.from_dlpack(self.view).flags.writeable)
        self.assertTrue(np.from_dlpack(self.view, copy=True).flags.writeable)
        self.assertRaisesRegex(BufferError, "read-only", self.view.__dlpack__)
        self.assertEqual(np.from_dlpack(giving(self.view.__dlpack__(copy=True))).tolist(), [1, 2])


class Refusals(unittest.TestCase):
    def test_each_is_a_buffer_error(self):
        x = ndarray.zeros([2])
        taken = giving(x.__dlpack__())
        ndarray.from_dlpack(taken)
        calls = [
            (ndarray.zeros([1], "string").__dlpack__, "no strings"),
            (lambda: x.__dlpack__(dl_device=(2, 0)), r"not to device \(2, 0\)"),
            (lambda: x.__dlpack__(stream=1), "no streams"),
            (lambda: ndarray.from_dlpack(x, device="cuda"), "only device"),
            (lambda: ndarray.from_dlpack(np.zeros(1, "complex64")), "no element type"),
            (lambda: ndarray.from_dlpack(np.zeros([1] * 33)), "rank"),
            (lambda: ndarray.from_dlpack(np.zeros(9, "uint8")[1:].view("float64")), "not aligned"),
            (lambda: ndarray.from_dlpack(taken), "nobody has taken"),
            (lambda: ndarray.from_dlpack(giving(None)), "must give a capsule"),
        ]
        for call, message in calls:
            with self.subTest(message), self.assertRaisesRegex(BufferError, message):
                call()

    def test_a_tensor_of_an_unknown_version_goes_back_to_its_producer(self):
        source = np.zeros(2)
        alive, capsule = weakref.ref(source), source.__dlpack__(max_version=(1, 0))
        ctypes.c_uint32.from_address(content_of(capsule, b"dltensor_versioned")).value = 2
        self.assertRaisesRegex(BufferError, "DLPack 2, not 1", ndarray.from_dlpack, giving(capsule))
        del source, capsule
        gc.collect()
        self.assertIsNone(alive())


class Windows(unittest.TestCase):
    def test_those_that_overlap_are_an_input_but_no_output(self):
        memory = np.arange(7.0)
        windows = np.lib.stride_tricks.sliding_window_view(memory, 3, writeable=True)
        for view in (windows, windows[::2], windows[::-2, ::-1].T):
            x, z = ndarray.from_dlpack(view), ndarray.zeros(view.shape)
            self.assertRaisesRegex(ndarray.NDArrayError, "cannot be an output", ops.add_scalar, x, x, 1)
            ops.add_scalar(x, z, 1)
            np.testing.assert_array_equal(np.from_dlpack(z), view + 1)
        apart = ndarray.from_dlpack(windows[::-3])
        ops.add_scalar(apart, apart, 10)
        self.assertEqual(memory.tolist(), [0, 11, 12, 13, 14, 15, 16])


@unittest.skipUnless(torch, "PyTorch is not installed")
class WithPyTorch(unittest.TestCase):
    def test_a_view_goes_there_and_back_and_each_sees_the_others_writes(self):
        for dtype in ("float32", "float64", "int8", "int64", "uint8"):
            whole = ndarray.zeros([4, 6], dtype)
            view = inner_view(whole)
            theirs = torch.from_dlpack(view)
            back = ndarray.from_dlpack(theirs)
            theirs[2, 0] = 1
            view.set([0, 1], 2)
            back.set([1, 2], 3)
            expected = [[0, 2, 0], [0, 0, 3], [1, 0, 0]]
            self.assertEqual(theirs.tolist(), expected)
            self.assertEqual(torch.from_dlpack(whole)[1:, 1::2].T.tolist(), expected)
            for each in (view, back):
                self.assertEqual([[each.get([row, column]) for column in range(3)] for row in range(3)], expected)


if __name__ == "__main__":
    unittest.main()
