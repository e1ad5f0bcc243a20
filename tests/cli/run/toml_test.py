"""openclkit run --config reads TOML, all of it and nothing else."""

from harness import write
from run_scenario import RunScenario

KERNEL = """
    #ifndef V
    #define V 0
    #endif
    kernel void add(global long* x, global ulong* big) { x[get_global_id(0)] += V; }
    """
START = 'file = "add.cl"\nglobal = 1\nprint = ["x", "big"]\n'
ARGUMENTS = '[arguments]\nbig = "zeros:1"\nx = [1, 2]\n'


class Toml(RunScenario):
    def setUp(self):
        super().setUp()
        write(self.folder, {"add.cl": KERNEL})

    def read(self, contents, status=0):
        (self.folder / "k.toml").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return self.openclkit_run("--config k.toml", status)

    def test_every_way_to_write_a_setting_means_the_same(self):
        big = 'big = "zeros:1"'
        for text in [
            f'include = ["a",\n  "b"] # headers\ndefine = ["V=4"]\n{ARGUMENTS}',
            f'define = [\n  "W=1", # a ] in a comment\n  "V=4",\n]\n{ARGUMENTS}',
            f'"define" = \'V=4\'\n[ arguments ] # inputs\n{big}\n"x" = [0b1, 0o2]',
            f'define = """\nV=\\u0034"""\narguments = {{x = [1, 2], {big}}}',
            f'define = "V=max(4, 3)"\narguments.x = [[1], [2]]\narguments.{big}',
            f'[default]\ndefine = "V=0x4"\n[[arguments]]\nx = [+1, 2.0]\n[[arguments]]\n{big}',
        ]:
            with self.subTest(text):
                self.assertIn("x: long[2]\n  5 2\n", self.read(START + text).stdout)

    def test_text_keeps_what_looks_like_syntax(self):
        self.read(f'{START}{ARGUMENTS}[save] # results\nx = "out #1; [a,b] = 数据.npy"\n')
        self.assertTrue((self.folder / "out #1; [a,b] = 数据.npy").is_file())

    def test_integers_stay_exact(self):
        lists = "x = [-9_007_199_254_740_993]\nbig = [18446744073709551615, 0xFFFF_FFFF_FFFF_FFFE]"
        output = self.read(f"{START}[arguments]\n{lists}").stdout
        self.assertIn("  -9007199254740993\n", output)
        self.assertIn("  18446744073709551615 18446744073709551614\n", output)
        alone = self.read(f"{START}[arguments]\nx = [1]\nbig = [18446744073709551615]").stdout
        self.assertIn("  18446744073709551615\n", alone)

    def test_a_swept_real_stays_one(self):
        write(self.folder, {"half.cl": "kernel void half_of(global float* x) { x[0] = 1 / V; }"})
        self.read('file = "half.cl"\narguments.x = "zeros:1"\nexpect.x = 0.5\nsweep.V = [2.0]')

    def test_comments_decide_nothing(self):
        comments = '# define = "V=1"\n# [expect]\n# "größe\n'
        for encoding in ["utf-8", "cp1252"]:
            self.assertIn("  1 2\n", self.read((START + comments + ARGUMENTS).encode(encoding)).stdout)
        legacy_path = f'{START}{ARGUMENTS}[save]\nx = "größe.npy"'.encode("cp1252")
        self.assertIn("Save it as UTF-8", self.read(legacy_path, status=1).stderr)

    def test_a_line_that_is_not_toml_is_shown_with_the_cause(self):
        for wrong, cause in [
            ("kernel = add", "could not determine value type"),
            ("kernel: add", "expected '=', saw ':'"),
            ("kernel = “add”", "column 10 is a curly quote"),
            ('"größe"\u00a0= 1', "is a no-break space"),
            ("größe = 1", "not ASCII stands outside quotes"),
            ("[expect", "expected ']'"),
        ]:
            with self.subTest(wrong):
                message = self.read(f"{START}{wrong}\n{ARGUMENTS}", status=2).stderr
                self.assertIn("k.toml:4: this is not TOML", message)
                self.assertIn(cause, message)
                self.assertTrue(message.endswith(f"\n  {wrong}\n"), message)
        self.assertIn("CR alone", self.read(START.replace("\n", "\r"), status=2).stderr)

    def test_keys_that_are_not_ascii_are_told_apart(self):
        write(self.folder, {"k.cl": "kernel void k(global ulong* x, int α, ulong β) { *x = β - α; }"})
        start = 'file = "k.cl"\nexpect.x = 18446744073709551611\n[arguments]\nx = "zeros:1"\n"α" = 4\n'
        self.read(start + '"β" = 18446744073709551615\n')
        for twin in ("α", "\\u03b1"):
            self.assertRegex(self.read(start + f'"{twin}" = 2\n', status=2).stderr, "k.toml:6: .*redefine")

    def test_other_mistakes_name_their_line(self):
        for text, cause in [
            ('define = "V=1"\ndefine = "W=1"', "5: .*cannot redefine"),
            ('define = ["V=1"\nseed = 1', "5: .*expected comma or closing"),
            ("seed = 2024-01-02", "4: a date or a time is no value"),
            ('include = "src\\new"', "4: between double quotes, a backslash"),
            ("[arguments]\nx = [[1, 2], [3]]", "5: the rows of this list differ"),
            ("[[expect]]\nx = 1\n[[expect]]\nx = 2", "7: x is given twice"),
            ("[default]\nglobal = 2", "5: global is given twice"),
            ("[arguments.x]\nsize = 1", "4: a table is no value"),
        ]:
            with self.subTest(text):
                self.assertRegex(self.read(START + text, status=2).stderr, "k.toml:" + cause)
        self.assertIn("k.toml names no .cl file", self.read("", status=2).stderr)
