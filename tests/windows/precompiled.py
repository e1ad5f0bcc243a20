"""Precompiled standard headers. Reading them is otherwise a third of a build of the kit."""

import harness

NAMES = "algorithm array chrono filesystem fstream functional iostream map memory mutex optional set sstream"


def standard_headers(folder, compiler, *flags):
    """Returns the option that uses them. GCC ignores them unless the flags that set macros are the same."""
    header = folder / "standard.hpp"
    if not header.with_suffix(".hpp.gch").exists():
        harness.write(folder, {header.name: "".join(f"#include <{name}>\n" for name in NAMES.split())})
        harness.run(harness.tool(compiler), "-std=c++17", *flags, header)
    return f'-include "{header}"'
