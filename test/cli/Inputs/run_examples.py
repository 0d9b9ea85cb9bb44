"""usage: run_examples.py PAGES FLAG...

Requires a page for each check, a finding of that check in its Bad block, and no finding in its Good block.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

PRELUDE = """#include <fixture.h>
#include <array/InteropDataBuffer.h>
#include <array/OpaqueNDArray.h>
extern "C" OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer*, OpaqueDataBuffer*, OpaqueDataBuffer*, sd::LongType);
extern "C" void deleteNDArray(OpaqueNDArray);
"""

pages, *flags = sys.argv[1:]


def explain(*arguments):
    return subprocess.check_output(["ndmigrate", "explain", *arguments], text=True)


def findings(name, page, heading):
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    (block,) = re.findall(r"^```cpp\n(.*?)^```", section, re.M | re.S)
    source = Path(f"{name}-{heading}.cpp")
    source.write_text('#include "prelude.h"\n' + block)
    done = subprocess.run(["ndmigrate", "check", "--format=json", source, "--", *flags], stdout=subprocess.PIPE)
    assert done.returncode in (0, 1), f"{source} does not compile"
    return {finding["check"] for finding in json.loads(done.stdout)["findings"]}


Path("prelude.h").write_text(PRELUDE)
checks = re.findall(r"^nd4j-\S+", explain(), re.M)
assert checks and checks == sorted(page.stem for page in Path(pages).glob("nd4j-*.md")), "a page for each check"
for check in checks:
    page = explain(check)
    assert page == Path(pages, f"{check}.md").read_text(), check
    assert page.startswith(f"# {check}\n\n"), check
    assert re.findall(r"^## (.*)", page, re.M) == ["Bad", "Good", "Why", "Options"], check
    assert check in findings(check, page, "Bad"), f"{check} does not report its Bad block"
    assert not findings(check, page, "Good"), f"the Good block of {check} is reported"
