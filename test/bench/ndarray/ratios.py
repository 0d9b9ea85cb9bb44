"""usage: ratios.py RESULTS

Prints the median times of Google Benchmark's or JMH's JSON results as a table, the handle beside the old signature.
"""

import json
import re
import statistics
import sys
from collections import defaultdict
from pathlib import Path


def samples_of(results):
    """Nanoseconds by (operation, length, form)."""
    samples = defaultdict(list)
    if isinstance(results, dict):
        for run in results["benchmarks"]:
            if run["run_type"] == "iteration":
                operation, form, length = run["run_name"].split("/")
                samples[operation, int(length), form].append(run["cpu_time"])
        return samples
    for run in results:
        operation, form = re.search(r"\.([a-z]+)(Handle|Unpacked)$", run["benchmark"]).groups()
        for fork in run["primaryMetric"]["rawData"]:
            samples[operation, int(run["params"]["length"]), form.lower()] += fork
    return samples


def main():
    samples = samples_of(json.loads(Path(sys.argv[1]).read_text()))
    print("| Operation | Elements | Handle, ns | Unpacked, ns | Ratio | Spread |\n|---|---|---|---|---|---|")
    for operation, length in sorted({key[:2] for key in samples}):
        handle = statistics.median(samples[operation, length, "handle"])
        low, unpacked, high = statistics.quantiles(samples[operation, length, "unpacked"])
        ratio, spread = handle / unpacked, (high - low) / unpacked
        print(f"| {operation} | {length:,} | {handle:,.0f} | {unpacked:,.0f} | {ratio:.2f} | {spread:.0%} |")


if __name__ == "__main__":
    main()
