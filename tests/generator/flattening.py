"""Flattens sources, and compares the result with what a real preprocessor makes of the original files."""

import os
import re

from harness import Scenario, run, write

FLATTEN_TOOL = os.environ["OPENCLKIT_TEST_FLATTEN_TOOL"]
TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|\w+|\S')


def flatten(folder, *arguments, source="main.cl", **how):
    return run(FLATTEN_TOOL, *arguments, source, cwd=folder, **how)


def preprocess(*arguments, **how):
    flags = ["-E", "-P", "-undef", "-nostdinc", "-w", "-Wfatal-errors", "-x", "c"]
    return run("cc", *flags, *arguments, status="any", **how)


def tokens(result):
    """The tokens that a preprocessor gave, with file names tidied, or None if it failed."""
    if result.status != 0:
        return None
    found = TOKEN.findall(result.stdout)
    return [f'"{os.path.normpath(token[1:-1])}"' if token[0] == '"' else token for token in found]


def embedded_tokens(text, *options):
    return tokens(preprocess(*options, "-", stdin=text, cwd="/"))


class FlatteningScenario(Scenario):
    def flatten(self, files, *arguments, **how):
        write(self.folder, files)
        return flatten(self.folder, *arguments, **how)

    def assert_faithful(self, files, *arguments, under=("",)):
        """Under each string of run-time options, the embedded text and the files give the same tokens."""
        text = self.flatten(files, *arguments).stdout
        for options in under:
            with self.subTest(options=options):
                original = preprocess(*arguments, *options.split(), "main.cl", cwd=self.folder)
                self.assertEqual(original.stderr, "")
                self.assertEqual(embedded_tokens(text, *options.split()), tokens(original))
        return text

    def assert_refused(self, files, *arguments, saying):
        message = self.flatten(files, *arguments, status=1, timeout=60).text
        for part in saying:
            self.assertIn(part, message)
        return message

    def assert_driver_refuses(self, text, options, saying):
        result = preprocess(*options.split(), "-", stdin=text)
        self.assertNotEqual(result.status, 0)
        for part in saying:
            self.assertIn(part, result.text)
