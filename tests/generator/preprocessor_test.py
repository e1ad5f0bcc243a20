"""What the host's preprocessor can and cannot read does not change a launcher in silence."""

from harness import OPENCLKIT, Scenario, run, write

# Stands in for Microsoft's: it refuses a named `rest...`, and knows _Pragma only in C11.
CL = r"""#!/bin/bash
input=${*: -1}
line=$(grep -Enm1 '^ *# *define +\w+\([^)]*\w *\.\.\.\)|^#if REFUSED' "$input" | cut -d: -f1)
[ -z "$line" ] || { echo "$input($line): error C2608: not here" >&2; exit 2; }
expand() { cc -E -P -undef -nostdinc -w -x c -; }
case "$* $TOO_OLD" in
  */std:c11*" ") expand <"$input" ;;
  *) sed 's/\b_Pragma/kept_Pragma/g' "$input" | expand | sed 's/kept_Pragma/_Pragma/g' ;;
esac
"""
PACKED = """
    #define PRAGMA(x) _Pragma(#x)
    PRAGMA(pack(push, 1))
    typedef struct { int count; } Header;
    typedef struct { char tag; int value; } Pair;
    PRAGMA(pack(pop))
    typedef struct { char tag; int value; } Plain;
    kernel void packed(global Pair* x) {}
    kernel void plain(global Plain* x) {}
    """


class HostPreprocessor(Scenario):
    def header(self, text, preprocessor="cl", **how):
        write(self.folder, {"cl": CL, "k.cl": text})
        (self.folder / "cl").chmod(0o755)
        program = self.folder / "cl" if preprocessor == "cl" else preprocessor
        options = ["-o", "out", "--check", "off", "--preprocessor", program]
        run(OPENCLKIT, "embed", "k.cl", *options, cwd=self.folder, **how)
        return (self.folder / "out/k.cl.hpp").read_text()

    def test_the_pragma_operator_packs(self):
        header = self.header(PACKED)
        self.assertRegex(header, "packed has no launcher.*#pragma pack")
        self.assertNotIn("plain has no launcher", header)

    def test_it_packs_even_where_the_preprocessor_leaves_it(self):
        self.assertRegex(self.header(PACKED, env={"TOO_OLD": "1"}), "packed has no launcher.*#pragma pack")

    def test_a_macro_may_name_its_variable_arguments(self):
        header = self.header(
            "#define HEAD(name, rest...) kernel void name(rest)\nHEAD(k, int first, int last) {}"
        )
        self.assertIn("last", header)
        self.assertNotIn("has no launcher", header)

    def test_an_error_is_passed_on_with_its_line_and_no_path(self):
        text = "#if REFUSED(1)\n#define T int\n#endif\nkernel void k(T x) {}\n"
        for preprocessor, words in (("cl", "error C2608: not here"), ("cc", "error: ")):
            header = self.header(text, preprocessor)
            self.assertRegex(header, rf"k has no launcher.*{words}.*at: #if REFUSED\(1\)")
            self.assertNotIn("input.c", header)
