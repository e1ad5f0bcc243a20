"""Runs hosts that are written with plain_opencl.py, and reads what `openclkit sanitize` says of them."""

import re
import sys
import textwrap
from pathlib import Path

import harness

IMPORTS = "import ctypes, os\nfrom ctypes import *\nfrom plain_opencl import *\n"


def run_host(folder, host, *before, env=None, **how):
    harness.write(folder, {"host.py": IMPORTS + textwrap.dedent(host)})
    env = {"PYTHONPATH": Path(__file__).parent, **(env or {})}
    return harness.run(*before, sys.executable, "-B", "host.py", cwd=folder, env=env, **how)


def sanitize(folder, host, **how):
    return run_host(folder, host, harness.OPENCLKIT, "sanitize", "--", **how)


def findings(result):
    return re.findall(r"(?m)^.*: (?:error|not checked): .*$", result.stderr)
