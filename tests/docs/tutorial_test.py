"""Follows the tutorial, step by step, in an empty home folder.

A comment before a fenced block says what the reader does with it: `write`, `append` or `edit` a file, `try`
an edit that is undone after the next commands, or `run` commands that pass or `fail`.
"""

import re

import manual
from harness import SOURCE, Scenario
from PIL import Image, ImageChops


class Tutorial(Scenario):
    def edit(self, file, diff):
        old, new = ("".join(re.findall(f"(?m)^[{sign}](.*\n)", diff)) for sign in "-+")
        self.assertIn(old, file.read_text())
        file.write_text(file.read_text().replace(old, new))

    def test_every_step_gives_what_it_shows(self):
        self.here = self.folder
        to_undo = {}
        for step in manual.blocks("tutorial"):
            action, _, name = step.subject.partition(" ")
            block = step.text
            file = self.here / name
            if action in ("write", "append"):
                file.write_text((file.read_text() if action == "append" else "") + block)
            elif action in ("edit", "try"):
                to_undo = {file: file.read_text()} if action == "try" else {}
                self.edit(file, block)
            else:
                status = {"run": 0, "fail": "fail"}[action]
                self.here = manual.type_in(self, block, self.here, status, {"HOME": self.folder})
                while to_undo:
                    file, text = to_undo.popitem()
                    file.write_text(text)

        kept = [file for file in self.here.rglob("*") if file.is_file() and "build" not in file.parts]
        self.assertIn(self.here / "README.md", kept)
        self.assertEqual([file for file in kept if b"saxpy" in file.read_bytes()], [])

        missing = "$ build/default/edges nope.png out.png\nnope.png: No such file or directory"
        manual.type_in(self, missing, self.here, status=1)

        shown = Image.open(SOURCE / "docs/images/house-edges.png")
        for made in ("try.png", "house-edges.png"):
            difference = ImageChops.difference(Image.open(self.here / made), shown)
            self.assertLessEqual(difference.getextrema()[1], 1)
