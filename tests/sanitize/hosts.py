"""Runs hosts that are written with plain_opencl.py, and reads what `openclkit sanitize` says of them."""

import re
import sys
import textwrap
from pathlib import Path

import harness

PREAMBLE = """\
import os
from ctypes import *
from plain_opencl import *
TEXT = "kernel void poke(global int* x, int i) { x[i] = 1; }"
"""


def run_host(folder, host, *before, env=None, **how):
    harness.write(folder, {"host.py": PREAMBLE + textwrap.dedent(host)})
    env = {"PYTHONPATH": Path(__file__).parent, **(env or {})}
    return harness.run(*before, sys.executable, "-B", "host.py", cwd=folder, env=env, **how)


def sanitize(folder, host, **how):
    return run_host(folder, host, harness.OPENCLKIT, "sanitize", "--", **how)


def findings(result):
    return re.findall(r"(?m)^.*: (?:error|not checked): .*$", result.stderr)
