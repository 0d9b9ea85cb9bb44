"""usage: dead_links.py FOLDER

Fails if a link in a Markdown page under FOLDER leads to no file in FOLDER, or to no heading of a page.
"""

import re
import sys
from pathlib import Path


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


top = Path(sys.argv[1]).resolve()
links = [
    (page, link)
    for page in top.rglob("*.md")
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    if "://" not in link
]
assert links, "no page has a link"
dead = []
for page, link in links:
    name, _, anchor = link.partition("#")
    target = (page.parent / name).resolve() if name else page
    if not target.is_relative_to(top) or not target.exists() or (anchor and anchor not in anchors(target)):
        dead.append(f"{page.relative_to(top)}: {link}")
sys.exit("\n".join(dead) or None)
