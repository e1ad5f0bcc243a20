# ctest: LABELS device
"""A pointer keeps its own object while it is stored and moved, and loses it when it is set to null."""

import re

import harness
from hosts import findings, sanitize

HEAD = """\
typedef struct { local int *at, *end; } Span;
void advance(local int** p, int n) { *p += n; }
global int* maybe(global int* p, int wanted) { if (!wanted) return 0; else return p; }
"""
# Devices lay `a` and `b` side by side: each has 128 bytes, which is what they align them to.
KERNEL = "kernel void k{}(global int* x, local int* a, local int* b, int n) {{ {} }}\n"
HOST = """
    built = build(open("pointers.cl").read())
    for number in range(int(os.environ["KERNELS"])):
        launch(kernel(built, f"k{number}", buffer("i", [0] * 4), 128, 128, c_int(32)), [2], [2])
    """
NULL = "through p, which is null"

# A body, and what is reported of it.
CASES = [
    ("local int* both[] = {a, b}; *x = both[1][31 - n];", "reads b at index -1, but it has 32 "),
    ("local int* both[] = {a, b}; *x = both[0][n];", "reads a at index 32, but it has 32 "),
    ("local int c[32], d[32]; local int* both[] = {c, d}; both[1][31 - n] = 1;", "writes d at index -1,"),
    ("Span s = {a, a + n}; *s.end = 1;", "writes a at index 32,"),
    ("Span s = {a}; s.at += n + 8; *s.at = 1;", "writes a at index 40,"),
    ("Span s[] = {{a}, {b}}; s[n / 32].at -= 2; *s[1].at = 1;", "writes b at index -2,"),
    ("Span s = {a + n - 1}; *s.at++ = 1; *s.at++ = 2;", "writes a at index 32,"),
    ("Span s = {b}; *--s.at = 1;", "writes b at index -1,"),
    ("advance(&a, n + 1); *a = 1;", "writes a at index 33,"),
    ("Span s = {a, a + n}, t = {b, b + n}; s.end[-1] = t.at[0] = t.end[-1] = 1;", None),
    ("Span s = {a, a + n}; while (s.at != s.end) *s.at++ = 1; s.at -= n; *s.at = 2;", None),
    (
        "local Span s; Span own = {a, a + n}; if (get_local_id(0) == 0) { s.at = b; s.end = a + n; } "
        "barrier(CLK_LOCAL_MEM_FENCE); *s.at = s.end[-1] = *own.at = 1;",
        None,
    ),
    ("global int* p = x; p = 0; p[n] = 1;", NULL),
    ("global int *p = x, *q = x; p = q = NULL; *p = 1;", NULL),
    ("global int* p = maybe(x, 1); p = maybe(x, 0); *p = 1;", NULL),
    ("for (int i = 0; i < 2; ++i) { global int* p = i ? NULL : x; *p = 1; }", NULL),
    ("for (int i = 0; i < 2; ++i) { global int* const z = {0}, *p = NULL; if (i) *p = !z; p = x; }", NULL),
]


class Pointers(harness.Scenario):
    def test_each_report_names_the_right_object(self):
        text = HEAD + "".join(KERNEL.format(number, body) for number, (body, _) in enumerate(CASES))
        harness.write(self.folder, {"pointers.cl": text})
        found = findings(sanitize(self.folder, HOST, env={"KERNELS": len(CASES)}, status=1))
        for number, (body, expected) in enumerate(CASES):
            with self.subTest(body):
                own = [line for line in found if re.search(rf"kernel k{number}\b", line)]
                self.assertEqual(len(own), 1 if expected else 0, own)
                for line in own:
                    self.assertIn(expected, line)
