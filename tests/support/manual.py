"""The manual's fenced blocks. The comment on the line before a block says how it is tested:

    <!-- example: NAME/FILE -->     it is that file of the project NAME, which is built, and its tests run.
                                    Its first line or the paragraph before it shows FILE to the reader
    <!-- commands: NAME [fail] -->  its lines that start with `$ ` are typed in the folder of that project,
                                    and must print its other lines, in which <words> stand for any text
    <!-- tutorial: STEP -->         see tests/docs/tutorial_test.py
    <!-- tested: FILE -->           that test, given by its path in the checkout, runs this very text. It
                                    unpacks blocks_tested_by(__file__) into a name for each block, and uses
                                    each. A script or workflow must instead hold each line as a command
    <!-- not run: REASON -->        nothing here can run it

Only a block of the language `text`, which is output or a synopsis, needs none.
"""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from harness import CMAKE, PREFIX, SOURCE, run

BLOCK = re.compile(
    r"^(?: *<!-- ([a-z ]+): ([^\n]*?) -->\n+)?( *)```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE
)


@dataclass
class Block:
    page: Path
    mark: str
    subject: str
    language: str
    text: str


def pages(root=SOURCE):
    return [root / "README.md", root / "CONTRIBUTING.md", *sorted((root / "docs").glob("*.md"))]


def blocks(mark=None):
    return [
        Block(page, its_mark, subject, language, re.sub(f"(?m)^{indent}", "", text))
        for page in pages()
        for its_mark, subject, indent, language, text in BLOCK.findall(page.read_text())
        if mark in (None, its_mark)
    ]


def blocks_tested_by(test_file):
    return [block.text for block in blocks("tested") if SOURCE / block.subject == Path(test_file).resolve()]


def examples():
    projects = defaultdict(dict)
    for block in blocks("example"):
        name, file = block.subject.split("/", 1)
        if file in projects[name]:
            raise ValueError(
                f"{block.page.name}: two examples are named {block.subject}. Rename one project."
            )
        projects[name][file] = block.text
    return projects


def type_in(test, text, folder, status=0, env=None):
    """Runs a console block in `folder`, and returns the folder in which it ends."""
    path = os.pathsep.join([str(PREFIX / "bin"), str(CMAKE.parent), os.environ["PATH"]])
    env = {"PATH": path, "OPENCLKIT_REQUIRE_DEVICE": "1", **(env or {})}
    for line in text.replace("\\\n", "").splitlines():
        if line.startswith("$ cd "):
            folder /= line[5:]
        elif line.startswith("$ "):
            result = run("sh", "-c", line[2:], cwd=folder, env=env, status=status)
        else:
            words = re.sub(" +", " ", line)
            pattern = ".*".join(map(re.escape, re.split("<[a-z ]+>", words)))
            test.assertRegex(re.sub(" +", " ", result.stdout + result.stderr), f"(?m)^{pattern}$")
    return folder
