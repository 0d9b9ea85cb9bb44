"""usage: profile_texts.py PROFILE KEY...

Prints the block texts of a profile, each named by its dotted key, such as support.pointerView.definition.
"""

import itertools
import sys
import textwrap
from pathlib import Path


def text_at(profile: str, key: str) -> str:
    for name in key.split("."):
        lines = profile.splitlines()
        start = [line.split(":")[0] for line in lines].index(name) + 1
        profile = textwrap.dedent("\n".join(itertools.takewhile(lambda line: not line[:1].strip(), lines[start:])))
    return profile


if __name__ == "__main__":
    for each in sys.argv[2:]:
        print(text_at(Path(sys.argv[1]).read_text(), each))
