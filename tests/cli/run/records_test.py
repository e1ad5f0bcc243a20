# ctest: LABELS device
"""openclkit run compares the fields of NumPy's records with the members of the kernel's struct."""

import numpy as np
from run_scenario import RunScenario

BODY = [("id", "i4"), ("mass", "f4")]


def cell_type(part=BODY, offset_of_at=16):
    formats = ["i1", ("f4", 3), (part, 2), "u4"]
    offsets = [0, offset_of_at, 32, 48]
    return np.dtype(
        {"names": ["kind", "at", "parts", "now"], "formats": formats, "offsets": offsets, "itemsize": 64}
    )


class Records(RunScenario):
    def weigh(self, array, words="", status=0):
        self.save("in.npy", array)
        return self.openclkit_run(f"records.cl weigh bodies=in.npy {words}", status)

    def sum_cell(self, dtype, status=0):
        self.save("in.npy", np.array((1, (0, 0, 20), [(0, 0), (0, 300)], 1), dtype))
        return self.openclkit_run("records.cl sum_cell cell=in.npy out=zeros:1", status)

    def test_other_fields_of_the_same_size_are_refused_with_the_difference(self):
        for dtype, difference in [
            (BODY[::-1], "in the file id is int32 at byte 4, and in the struct id is int32 at byte 0"),
            ([("id", "i4"), ("mass", "i4")], "mass is int32 at byte 4, and in the struct mass is float32"),
            ([("id", "u4"), ("mass", "f4")], "id is uint32 at byte 0, and in the struct id is int32"),
            ([("both", "i8")], "both is int64 at byte 0"),
            ("f8", "the file holds only float64"),
        ]:
            with self.subTest(dtype):
                message = self.weigh(np.zeros(2, dtype), status=2).stderr
                self.assertIn(difference, message)
                self.assertIn("body: id is int32 at byte 0, mass is float32 at byte 4", message)
        self.assertIn("big-endian", self.weigh(np.zeros(2, [("id", ">i4"), ("m", ">f4")]), status=1).stderr)

    def test_other_names_and_plain_bytes_pass(self):
        bodies = np.array([(7, 1.5)], [("number", "i4"), ("kg", "f4")])
        for array in [bodies, bodies.view(np.uint8)]:
            self.assertEqual(self.weigh(array, "--save bodies=out.npy").stderr, "")
            self.assertEqual(np.load(self.folder / "out.npy").view(BODY).ravel().tolist(), [(7, 3)])

    def test_nested_structs_vectors_enums_and_padding(self):
        self.assertIn("  322\n", self.sum_cell(cell_type()).stdout)
        self.assertIn("at is float32[3] at byte 4", self.sum_cell(cell_type(offset_of_at=4), 2).stderr)
        self.assertIn("parts[0].id is int32 at byte 36", self.sum_cell(cell_type(BODY[::-1]), 2).stderr)

    def test_expected_records_are_compared_field_by_field(self):
        bodies = np.array([(1, 1.5), (2, 50)], BODY)
        self.save("want.npy", np.array([(1, 3), (2, 100.0001)], BODY))
        self.weigh(bodies, "--expect bodies=want.npy")
        self.save("want.npy", np.array([(1, 3), (2, 101)], BODY))
        self.assertIn(
            "bodies[1].mass is 100 expected 101", self.weigh(bodies, "--expect bodies=want.npy", 1).text
        )
        self.save("want.npy", np.zeros(2, BODY[::-1]))
        self.assertIn("in the struct id is", self.weigh(bodies, "--expect bodies=want.npy", 2).stderr)

    def test_saved_structs_carry_their_layout(self):
        members = "char größe; float3 at, rows[2]; struct { short a[2][3]; } parts[2]; union { int i; } u;"
        kernel = "typedef struct { MEMBERS FIRST; SECOND; } S; kernel void k(global S* s) { s[1].id += 7; }"
        for name, first, second in (("a", "int id", "float mass"), ("b", "float mass", "int id")):
            text = kernel.replace("MEMBERS", members).replace("FIRST", first).replace("SECOND", second)
            (self.folder / f"{name}.cl").write_text(text)
        self.assertIn("s: S[2] saved", self.openclkit_run("a.cl s=zeros:2 --global 1 --save s=1.npy").stdout)
        self.openclkit_run("a.cl s=1.npy --global 1 --save s=2.npy")
        self.openclkit_run("a.cl s=1.npy --global 1 --expect s=2.npy")
        saved = np.load(self.folder / "2.npy")
        self.assertEqual((saved["id"].tolist(), saved.itemsize), ([0, 14], 112))
        self.assertEqual(saved.dtype.names, ("größe", "at", "rows", "parts", "u", "id", "mass"))
        self.assertEqual((saved["at"].shape, saved["parts"]["a"].shape), ((2, 3), (2, 2, 2, 3)))
        self.assertIn("in the struct mass is", self.openclkit_run("b.cl s=1.npy --global 1", 2).stderr)

    def test_small_fields_are_not_judged_by_large_ones(self):
        self.save("want.npy", np.array([(1000, 0)], BODY))
        self.weigh(np.array([(1000, 1e-9)], BODY), "--expect bodies=want.npy", 1)

    def test_records_are_no_numbers(self):
        self.save("x.npy", np.zeros(2, BODY))
        self.assertIn("array['id']", self.launch("saxpy a=1 x=x.npy y=zeros:2", status=2).stderr)
