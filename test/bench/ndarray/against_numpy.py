"""Times fill, add and sum in lib-ndarray and in NumPy, turn by turn and on the same memory, and prints the ratios."""

import itertools
import statistics
import time

import ndarray
import numpy as np
from ndarray import ops

ROUNDS = 5
SECONDS_FOR_EACH = 0.05
FEWEST_TURNS = 11
SIDES = [500, 4000]
LAYOUTS = {
    "contiguous": lambda whole, side: whole.reshape(-1)[: side * side].reshape(side, side),
    "sliced rows": lambda whole, side: whole[1:, 3 : side + 3],
    "every other": lambda whole, side: whole[1:, 1::2],
    "transposed": lambda whole, side: whole.reshape(-1)[: side * side].reshape(side, side).T,
}


def ratio(ours, theirs):
    """The median, over turns, of our time divided by NumPy's."""
    ratios, deadline = [], time.perf_counter() + SECONDS_FOR_EACH
    while len(ratios) < FEWEST_TURNS or time.perf_counter() < deadline:
        times = {}
        for call in (ours, theirs) if len(ratios) % 2 else (theirs, ours):
            start = time.perf_counter()
            call()
            times[call] = time.perf_counter() - start
        ratios.append(times[ours] / times[theirs])
    return statistics.median(ratios)


def ratios_for(dtype, side, layout):
    x, y, z = (layout(np.ones((side + 1, 2 * side), dtype), side) for _ in range(3))
    total, line, plain = np.zeros((), dtype), np.zeros(side, dtype), np.ones((side, side), dtype)
    our_x, our_y, our_z, our_total, our_line, our_plain = map(ndarray.from_dlpack, (x, y, z, total, line, plain))
    return [
        ratio(lambda: our_z.fill(1.5), lambda: z.fill(1.5)),
        ratio(lambda: ops.add(our_x, our_y, our_z), lambda: np.add(x, y, out=z)),
        ratio(lambda: ops.add(our_x, our_plain, our_z), lambda: np.add(x, plain, out=z)),
        ratio(lambda: ops.reduce_sum(our_x, our_total), lambda: np.add.reduce(x, None, out=total)),
        ratio(lambda: ops.reduce_sum(our_x, our_line, [0]), lambda: np.add.reduce(x, 0, out=line)),
    ]


def main():
    print(f"NumPy {np.__version__}\n")
    print("| Layout | Size | Type | fill | add | add a contiguous array | sum | sum along axis 0 |")
    print("|---" * 8 + "|")
    cases = list(itertools.product(LAYOUTS, SIDES, ("float32", "float64")))
    # Each round has fresh memory, since where an array happens to lie can decide a whole measurement.
    rounds = [[ratios_for(dtype, side, LAYOUTS[name]) for name, side, dtype in cases] for _ in range(ROUNDS)]
    for (name, side, dtype), *rows in zip(cases, *rounds):
        cells = " | ".join(f"{statistics.median(column):.2f}" for column in zip(*rows))
        print(f"| {name} | {side}² | {dtype} | {cells} |")


if __name__ == "__main__":
    main()
