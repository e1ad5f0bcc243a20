# ctest: LABELS device
"""Overruns of every kind are planted at random in a right program. Exactly those must be reported."""

import os
import random
import re
from dataclasses import dataclass

import harness
from hosts import findings, run_host, sanitize

SEEDS = range(int(os.environ.get("OPENCLKIT_TEST_SEEDS", "1")))

HEAD = """\
#define AT(pointer, index) pointer[index]
typedef struct { float first, rest[3]; } Cell;
typedef struct { global float* data; } View;
typedef struct { float* data; } Own;
constant float table[5] = {1, 2, 3, 4, 5};
global float* row(global float* start, int index) { return start + index; }
"""
KERNEL = """\
kernel void {name}(global float* out, global float* g, constant float* c, local float* l, global int* n,
    global float* part, int zero) {{
  local float tile[4][6];
  local int counts[3];
  float own[7] = {{1, 2, 3, 4, 5, 6, 7}}, sum = 0;
  for (int i = 0; i < 24; ++i) tile[i / 6][i % 6] = l[i % 12] = i;
  counts[0] = counts[1] = counts[2] = 0;
"""
HOST = """
    built = build(open("seeded.cl").read(), os.environ["OPTIONS"])
    for name in os.environ["KERNELS"].split():
        out, g, c, n = buffer("f", [0]), buffer("f", range(40)), buffer("f", range(10)), buffer("i", range(9))
        whole = buffer("f", range(1024 + 20))
        part = create("clCreateSubBuffer", whole, 0, 0x1220, sizes([4096, 80]))
        launch(kernel(built, name, out, g, c, 48, n, part, c_int(0)), [1], [1])
        parent = "intact" if read(whole, "f")[:1024] == list(range(1024)) else "overwritten"
        print(read(out, "f"), read(g, "f"), read(n, "i"), read(part, "f"), parent)
    """

# The number of good indices, and a statement. What follows `//` is a helper, and has the access.
KINDS = [
    (40, "sum += g[I];"),
    (40, "g[I] = sum;"),
    (40, "g[I] += sum * 0.3f;"),
    (9, "n[I]++;"),
    (40, "sum += *(g + I);"),
    (40, "sum += (I)[g];"),
    (40, "sum += AT(g, I);"),
    (40, "sum += as_float(as_int(g[I]) & INT_MAX);"),
    (10, "sum += c[I];"),
    (5, "sum += table[I];"),
    (3, 'sum += "ab"[I];'),
    (12, "l[I] = sum;"),
    (12, "sum += l[I];"),
    (4, "sum += tile[I][5];"),
    (6, "tile[3][I] = sum;"),
    (24, "sum += (&tile[0][0])[I];"),
    (7, "sum += own[I];"),
    (7, "*(own + I) = sum;"),
    (1, "sum += (&zero)[I];"),
    (20, "part[I] = sum;"),
    (20, "sum += part[I];"),
    (10, "sum += ((global float4*)g)[I].w;"),
    (10, "((global float4*)g)[I].zw = sum;"),
    (36, "sum += ((global uchar*)n)[I];"),
    (10, "sum += ((global Cell*)g + I)->first;"),
    (10, "((global Cell*)g)[I].rest[2] = sum;"),
    (3, "sum += ((global Cell*)g)[9].rest[I];"),
    (10, "{ Cell cell = ((global Cell*)g)[I]; sum += cell.rest[1]; }"),
    (10, "sum += vload4(I, g).w;"),
    (13, "vstore3((float3)(sum), I, g);"),
    (3, "sum += vload2(I, own).y;"),
    (80, "vstore_half(0.0f, I, (global half*)g);"),
    (10, "sum += vloada_half3(I, (global half*)part).z > 0;"),
    (9, "sum += atomic_add(&n[I], 2);"),
    (9, "atomic_cmpxchg(n + I, 1, 2);"),
    (3, "sum += atomic_inc(counts + I);"),
    (40, "sum += fract(2.5f, g + I);"),
    (37, "{ event_t e = async_work_group_copy(l, g + I, 4, 0); wait_group_events(1, &e); }"),
    (34, "{ event_t e = async_work_group_strided_copy(l, g + I, 3, 3, 0); wait_group_events(1, &e); }"),
    (40, "{ global float* p = part; p = g + I; sum += *p++; }"),
    (20, "sum += (zero ? g : part)[I];"),
    (40, "sum += *row(g, I);"),
    (40, "{ View view = {g}; view.data[I] = sum; }"),
    (7, "{ Own held; held.data = own; sum += held.data[I]; }"),
    (40, "{ global float* p = g; global float** q = &p; sum += (*q)[I]; }"),
    (40, "sum += ((global float*)(size_t)g)[I];"),
    (40, "sum += F(g, I); // float F(global const float* p, int i) { return p[i]; }"),
    (7, "F(own + 2, I - 2); // void F(float* p, int i) { p[i] = 3; }"),
    (12, "F(l, I); // static inline void F(local float* p, int i) { local float* q = p + i; --*q; }"),
]


@dataclass
class Seeded:
    text: str
    kernels: list
    planted: set  # line numbers
    unseen_by_oclgrind: set


def seeded(seed, with_faults):
    """Each kind is there twice: at its first or last good index, and at a bad one or another good one."""
    chance = random.Random(seed)
    cases = [(count, text, is_bad) for count, text in KINDS for is_bad in (False, with_faults)]
    chance.shuffle(cases)
    helpers, body, kernels = [], [], []
    for number, (count, text, is_bad) in enumerate(cases):
        if number % 50 == 0:
            kernels.append(f"k{len(kernels)}")
            body += [("  *out = sum; }", 0)] if number else []
            body += [(line, 0) for line in KERNEL.format(name=kernels[-1]).splitlines()]
        bad = [count, count, count + chance.randrange(1, 500), -1, -chance.randrange(2, 200)]
        index = chance.choice(bad if is_bad else [0, count - 1])
        text = re.sub(r"\bF\b", f"helper{number}", re.sub(r"\bI\b", f"(zero + {index})", text))
        statement, _, helper = text.partition(" // ")
        # Oclgrind checks a sub-buffer against its parent, and a member against its whole buffer.
        mark = (2 if index < 0 and re.search(r"part|\[9\]|\[3\]", statement) else 1) if is_bad else 0
        helpers += [(helper, mark)] if helper else []
        body.append(("  " + statement, 0 if helper else mark))
    lines = [(line, 0) for line in HEAD.splitlines()] + helpers + body + [("  *out = sum; }", 0)]
    return Seeded(
        "".join(line + "\n" for line, _ in lines),
        kernels,
        {number for number, (_, mark) in enumerate(lines, 1) if mark},
        {number for number, (_, mark) in enumerate(lines, 1) if mark == 2},
    )


class Planted(harness.Scenario):
    def prepare(self, program, options=""):
        harness.write(self.folder, {"seeded.cl": program.text})
        return {"KERNELS": " ".join(program.kernels), "OPTIONS": options}

    def reported_lines(self, program):
        result = sanitize(self.folder, HOST, env=self.prepare(program, "-cl-std=CL1.2"), status=1)
        self.assertEqual(result.stdout.count("intact"), len(program.kernels), result.stderr)
        lines = [re.match(r"seeded\.cl:(\d+):\d+: error: kernel k\d ", line) for line in findings(result)]
        self.assertNotIn(None, lines, result.stderr)
        return sorted(int(line[1]) for line in lines)

    def assert_same_lines(self, program, found, expected):
        text = program.text.splitlines()
        self.assertEqual(
            *([f"{number}: {text[number - 1]}" for number in lines] for lines in (found, expected))
        )


class OnTheDevice(Planted):
    maxDiff = None

    def test_each_planted_fault_is_reported_once_and_nothing_else(self):
        for seed in SEEDS:
            program = seeded(seed, with_faults=True)
            self.assert_same_lines(program, self.reported_lines(program), sorted(program.planted))

    def test_the_right_program_is_clean_and_gives_the_same_results(self):
        for seed in SEEDS:
            env = self.prepare(seeded(seed, with_faults=False), "-cl-std=CL1.2")
            checked = sanitize(self.folder, HOST, env=env)
            self.assertIn("Checked 2 launches of 1 program: no faults.", checked.stderr)
            self.assertEqual(checked.stdout, run_host(self.folder, HOST, env=env).stdout)


# ctest class:
class BesideOclgrind(Planted):
    maxDiff = None

    def test_the_reports_agree(self):
        for seed in SEEDS:
            program = seeded(seed, with_faults=True)
            env = self.prepare(program, "-cl-opt-disable")
            log = run_host(self.folder, HOST, harness.tool("oclgrind"), env=env).stderr
            theirs = {int(number) for number in re.findall(r"At line (\d+) ", log)}
            ours = set(self.reported_lines(program))
            self.assert_same_lines(
                program, sorted(ours - (program.unseen_by_oclgrind - theirs)), sorted(theirs)
            )
