# ctest: LABELS device
"""What `openclkit trace` reports about a program whose every call is known."""

import json
import re
from pathlib import Path

import harness

LINKED, DYNAMIC = (harness.BUILD / "tests/trace" / name for name in ("traced_OpenCL", "traced_Dynamic"))
NANOSECONDS = {"us": 1e3, "ms": 1e6, "s": 1e9}


def trace(*arguments, **how):
    return harness.run(harness.OPENCLKIT, "trace", *arguments, **how)


def place_of(marker):
    lines = Path(__file__).with_name("traced.c").read_text().splitlines()
    (number,) = (number for number, line in enumerate(lines, 1) if marker in line)
    return rf"\n    at .*traced\.c:{number} "


class Trace(harness.Scenario):
    def test_calls_and_launches_are_counted(self):
        for program in (LINKED, DYNAMIC):
            with self.subTest(program.name):
                result = trace("--", program, "launches")
                self.assertEqual(result.stdout, "1000\n")
                self.assertRegex(result.stderr, r"clEnqueueNDRangeKernel +1000 +- ")
                self.assertRegex(result.stderr, r"\n  quick +1000 +\d{3,4} ")
                self.assertNotIn("clReleaseEvent", result.stderr)
                self.assertTrue(result.stderr.endswith("No leaks.\n"))

    def test_launches_that_leave_only_tiny_groups_are_named(self):
        report = trace("--", LINKED, "sizes").stderr
        expected = (
            r"Launches with tiny groups:"
            rf"\n  photo: .* 526 x 2056 work-items divide only into groups of 16 or fewer"
            rf"{place_of('/* sizes')}.*"
            r"\n  prime: .* 100003 work-items divide only into groups of 1 \(the first of 2 such launches\)"
        )
        self.assertRegex(report, expected)
        self.assertIn("rounded_up()", report)
        self.assertIn("Keep each barrier", report)
        self.assertNotRegex(report, r"\breturn\b")
        self.assertNotIn("fine:", report)

    def test_exact_times_every_launch(self):
        self.assertRegex(trace("--exact", "--", LINKED, "launches").stderr, r"\n  quick +1000 +1000 +\d")

    def test_a_kernels_time_is_the_drivers_and_profiling_stays_hidden(self):
        result = trace("--", LINKED, "profiles")
        properties, status, nanoseconds = result.stdout.split()
        self.assertEqual((properties, status), ("0", "-7"))
        amount, unit = re.search(r"\n  slow +1 +1 +([\d.]+) (\w+)", result.stderr).groups()
        self.assertAlmostEqual(float(amount) * NANOSECONDS[unit] / float(nanoseconds), 1, delta=0.01)

    def test_exactly_the_planted_leaks_are_found(self):
        expected = (
            r"\n5 objects leaked:"
            rf"\n  3 buffers from clCreateBuffer\(context=context#1, flags=0x4, size=123, .*"
            rf"{place_of('leak: buffers')}.leaks."
            rf"\n  1 event from clEnqueueMarkerWithWaitList\(queue=queue#1\)"
            rf"{place_of('leak: event')}.*\n    retained 1 time .*"
            rf"\n  1 kernel from clCreateKernelsInProgram\(program=program#1, .*"
            rf"{place_of('leak: kernel')}.*\n\Z"
        )
        for program in (LINKED, DYNAMIC):
            self.assertRegex(trace("--", program, "leaks").stderr, expected)

    def test_failures_come_with_names_places_and_build_logs(self):
        report = trace("--", LINKED, "fails").stderr
        build = r'clBuildProgram\(program=program#2, .*options="-D N=4"\) = CL_BUILD_PROGRAM_FAILURE \(-11\)'
        self.assertRegex(report, build + place_of("failure: build"))
        self.assertRegex(report, "mine.cl:40:.*undeclared_name")
        self.assertRegex(report, r'name="misspelt"\) = CL_INVALID_KERNEL_NAME \(-46\), 5 times')
        self.assertRegex(report, "clCreateKernel +5 +5 ")

    def test_a_crash_keeps_the_failures_before_it(self):
        report = trace("--", LINKED, "crashes", status=139, cwd=self.folder).stderr
        for part in ("undeclared_name", "CL_INVALID_KERNEL_NAME", "Leaks are unknown", "signal 11"):
            self.assertIn(part, report)

    def test_threads(self):
        report = trace("--exact", "--", LINKED, "threads").stderr
        self.assertRegex(report, r"clReleaseEvent +200 +- ")
        self.assertRegex(report, r"\n  quick +201 +201 ")
        self.assertIn("No leaks.", report)

    def test_each_call_can_be_listed_in_a_file(self):
        result = trace("--calls", "--output", "调用 1.txt", "--", DYNAMIC, "launches", cwd=self.folder)
        self.assertNotIn("clFinish", result.stderr)
        lines = (self.folder / "调用 1.txt").read_text().splitlines()
        self.assertIn('clCreateKernel(program=program#1, name="quick") = kernel#1:quick', lines)
        launch = "(queue=queue#1, kernel=kernel#1:quick, dimensions=1, offset=NULL, global={4}, local=NULL)"
        self.assertEqual(lines.count(f"clEnqueueNDRangeKernel{launch} = CL_SUCCESS"), 1000)
        self.assertIn("clReleaseContext(context=context#1) = CL_SUCCESS", lines)
        self.assertEqual(lines[-1], "No leaks.")

    def test_the_timeline_has_calls_and_commands_on_one_clock(self):
        trace("--chrome", self.folder / "t.json", "--", LINKED, "launches")
        events = json.loads((self.folder / "t.json").read_text())["traceEvents"]
        tracks = {event["tid"]: event["args"]["name"] for event in events if event["name"] == "thread_name"}

        def bars(name, track):
            return [
                event for event in events if event["name"] == name and tracks[event["tid"]].startswith(track)
            ]

        calls, kernels = bars("clEnqueueNDRangeKernel", "thread 1"), bars("quick", "queue#1")
        self.assertEqual((len(calls), len(kernels), len(bars("ReadBuffer", "queue#1"))), (1000, 1000, 1))
        (finish,) = bars("clFinish", "thread 1")
        for call, kernel in zip(calls, kernels, strict=True):
            self.assertEqual(kernel["ph"], "X")
            self.assertTrue(
                call["ts"] <= kernel["ts"] <= finish["ts"] + finish["dur"], (call, kernel, finish)
            )
        # A viewer drops bars of one track that overlap in part.
        ends = {}
        for bar in sorted((event for event in events if event["ph"] == "X"), key=lambda event: event["ts"]):
            self.assertLessEqual(ends.get(bar["tid"], 0), bar["ts"] + 0.0005)
            ends[bar["tid"]] = bar["ts"] + bar["dur"]
