"""Files as people save them, and what is said about those that cannot be embedded."""

import subprocess

from flattening import FLATTEN_TOOL, FlatteningScenario, embedded_tokens
from harness import write

MAIN = b'#include "a.h"\n// note\n#define TWO \\\n 2\nTWO __LINE__\n'
HEADER = b"#ifndef A\n#define A\na __LINE__\n#endif\n"


class SavedFiles(FlatteningScenario):
    def embedded_bytes(self, files):
        write(self.folder, files)
        return subprocess.run(
            [FLATTEN_TOOL, "main.cl"], cwd=self.folder, check=True, capture_output=True
        ).stdout

    def test_marks_and_line_ends_make_no_difference(self):
        clean = self.embedded_bytes({"main.cl": MAIN, "a.h": HEADER})
        for name, save in {
            "BOM": lambda text: b"\xef\xbb\xbf" + text,
            "CRLF": lambda text: text.replace(b"\n", b"\r\n"),
            "CR": lambda text: text.replace(b"\n", b"\r"),
            "no final newline": lambda text: text.rstrip(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.embedded_bytes({"main.cl": save(MAIN), "a.h": save(HEADER)}), clean)

    def test_comments_in_legacy_encodings_pass_through(self):
        for comment in ("// 向量加法".encode("gbk"), "/* größe ÿ */".encode("latin-1")):
            self.assertIn(b"\n" + comment + b"\nx\n", self.embedded_bytes({"main.cl": comment + b"\nx\n"}))

    def test_a_last_byte_that_is_a_backslash_swallows_no_code(self):
        for line in ("x // 表", "// 表 ", "#define A 1 // 表", "#pragma region 表", "// 表\n// 表"):
            number = 2 + line.count("\n")
            saying = [f"main.cl:{number}: error: this line's last byte is a backslash", "UTF-8"]
            self.assert_refused({"main.cl": f"x\n{line}\ny\n".encode("shift_jis")}, saying=saying)
        for harmless in ("// 表\n\n", "/* http://表\n a */\n", "// 表\n// b\n"):
            self.embedded_bytes({"main.cl": f"{harmless}y\n".encode("shift_jis")})

    def test_the_end_of_a_header_swallows_nothing(self):
        for ending in (b"// note", b"// note \\", b"#define X \\\n", b""):
            text = self.flatten({"main.cl": '#include "a.h"\n__LINE__ __FILE__\n', "a.h": ending}).stdout
            self.assertEqual(embedded_tokens(text), ["2", '"main.cl"'])

    def test_utf16_is_named_with_the_way_out(self):
        for encoding in ("utf-16", "utf-16-le", "utf-16-be"):
            files = {"main.cl": MAIN, "a.h": HEADER.decode().encode(encoding)}
            self.assert_refused(
                files, saying=["a.h:1: error:", "UTF-16", "Save it as UTF-8", "main.cl:1: note:"]
            )

    def test_other_letter_case_is_named(self):
        files = {"main.cl": '#include "Inc/Common.h"\n', "inc/common.H": ""}
        self.assert_refused(files, saying=['The file is spelled "inc/common.H": the letter case differs'])

    def test_awkward_file_names_stay_text(self):
        name = "a b'c 核 ??).h"
        text = self.flatten({"main.cl": f'#include "{name}"\n', name: "__FILE__\n"}).stdout
        self.assertEqual(embedded_tokens(text, "-trigraphs"), [f'"{name}"'])


class Faults(FlatteningScenario):
    def test_a_missing_include_gives_its_place_the_folders_and_the_chain(self):
        files = {"main.cl": 'x\n#include "sub/a.h"\n', "sub/a.h": '#pragma once\n\n#include "none.h"\n'}
        saying = [
            f'{self.folder}/sub/a.h:3: error: cannot find "none.h"',
            f"searched {self.folder}/sub searched {self.folder}/inc",
            f"{self.folder}/main.cl:2: note: included from here",
        ]
        self.assert_refused(files, "-Iinc", saying=saying)

    def test_angle_brackets_around_a_neighbour_are_pointed_out(self):
        self.assert_refused({"main.cl": "#include <a.h>\n", "a.h": ""}, saying=["only quotes look"])

    def test_a_missing_include_fails_in_each_branch_that_is_certainly_live(self):
        for condition in ("1", "defined N", "N > 2 || RUN_TIME", "N * N == 16", "!(0 && X)"):
            main = f'#if {condition}\n#include "none.h"\n#endif\n'
            self.assert_refused({"main.cl": main}, "-DN=4", saying=["main.cl:2: error: cannot find"])

    def test_a_missing_include_in_an_uncertain_branch_is_left_to_the_driver(self):
        text = self.assert_faithful({"main.cl": "#ifdef __cplusplus\n#include <vector>\n#endif\nx\n"})
        self.assertNotIn(str(self.folder), text)
        self.assert_driver_refuses(text, "-D__cplusplus", saying=["main.cl:2", "cannot find <vector>"])

    def test_a_header_cannot_leave_anything_open_for_its_includer(self):
        for header, saying in {
            "x\n/* note\n": "a.h:2: error: this comment has no closing */",
            "x\n#ifdef X\n": "a.h:2: error: this conditional has no #endif",
            "x\n#endif\n": "a.h:2: error: this directive has no #if",
            "#if X\n#else\n#elif Y\n#endif\n": "a.h:3: error: this directive comes after",
            "x\ny\nz\0\n": "a.h:3: error: this line holds a NUL byte",
            "\x7fELF\0": "A device's binary cannot be embedded",
            "\x03\x02\x23\x07\0": "end its name in .spv",
            "#include\n": "a.h:1: error: #include does not name a file",
        }.items():
            self.assert_refused(
                {"main.cl": '#if 1\n#include "a.h"\n#endif\n', "a.h": header}, saying=[saying]
            )

    def test_a_definition_cannot_spill_into_the_source(self):
        for definition in ("=1", "A B", "A=1\n#define B", "A=\\", "A=/*"):
            self.assert_refused({"main.cl": ""}, f"-D{definition}", saying=["the definition"])


class Limits(FlatteningScenario):
    def chain(self, length):
        files = {f"h{i}.h": f'#include "h{i + 1}.h"\n' for i in range(1, length)}
        return {"main.cl": '#include "h1.h"\n', **files, f"h{length}.h": "deepest\n"}

    def test_includes_nest_200_deep(self):
        self.assertEqual(embedded_tokens(self.flatten(self.chain(200)).stdout), ["deepest"])
        saying = [
            "h200.h:1: error: includes are nested more than 200 deep",
            "h199.h:1: note",
            "main.cl:1: note",
        ]
        self.assert_refused(self.chain(201), saying=saying)

    def test_an_endless_cycle_is_refused_with_a_short_chain(self):
        files = {"main.cl": '#include "a.h"\n', "a.h": '#include "b.h"\n', "b.h": '#include "a.h"\n' * 2}
        message = self.assert_refused(files, saying=["more than 200 deep", "a.h:1: note", "b.h:1:"])
        self.assertEqual(message.count("included from here"), 12)

    def doubling(self, bottom):
        files = {f"h{i}.h": f'#include "h{i + 1}.h"\n' * 2 for i in range(60)}
        return {"main.cl": '#include "h0.h"\n', **files, "h60.h": bottom}

    def test_exponential_growth_is_refused(self):
        self.assert_refused(self.doubling("x\n"), saying=["limit of 100000 times", "main.cl:1: note"])
        self.assert_refused(self.doubling("x" * 2**20), saying=["limit of 256 MB", "main.cl:1: note"])

    def test_a_huge_file_is_refused_unread(self):
        with open(self.folder / "huge.h", "wb") as sparse:
            sparse.truncate(2**40)
        self.assert_refused({"main.cl": '#include "huge.h"\n'}, saying=["huge.h: error:", "limit of 256 MB"])
