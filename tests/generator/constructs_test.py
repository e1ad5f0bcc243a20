"""What acts on files or lines from outside #include: it is kept, or refused by name."""

from flattening import FlatteningScenario, embedded_tokens, preprocess, tokens
from harness import OPENCLKIT, run, write

GUARDED = "#ifndef G\n#define G\ng\n#endif\n"


class Kept(FlatteningScenario):
    def test_trigraphs_start_directives_and_continue_lines(self):
        main = '// c ??/\n#include "none.h"\n??=include "a.h"\nx ??\' y /* \' */ __LINE__\n'
        text = self.flatten({"main.cl": main, "a.h": "a\n"}).stdout
        self.assertEqual(embedded_tokens(text), ["a", "x", "^", "y", "4"])
        self.assertEqual(tokens(preprocess("-trigraphs", "main.cl", cwd=self.folder)), embedded_tokens(text))

    def test_the_operator_for_pragma_once(self):
        files = {
            "main.cl": '#include "a.h"\n#include "a.h"\n',
            "a.h": ' _Pragma ("once") // note\na __LINE__\n',
        }
        self.assert_faithful(files)

    def test_a_guard_that_the_operator_pops(self):
        push, pop = (f'_Pragma("{verb}_macro(\\"G\\")")' for verb in ("push", "pop"))
        for main in (
            f'{push}\n#include "g.h"\n{pop}\n#include "g.h"\n',
            f'#define POP {pop}\n{push}\n#include "g.h"\nPOP\n#include "g.h"\n#include "g.h"\n',
        ):
            text = self.flatten({"main.cl": main, "g.h": GUARDED}).stdout
            self.assertEqual(embedded_tokens(text).count("g"), 2)

    def test_has_include_within_macros(self):
        main = """
            #ifdef OLD
            #define HAS(x) 0
            #else
            #define HAS(x) __has_include(x)
            #endif
            #define AGAIN(name) (HAS(name))
            #define HAS_A __has_include("a.h")
            #if HAS("a.h") && !AGAIN("none.h") && HAS_A
            #include "a.h"
            #endif
            __LINE__
            """
        self.assert_faithful({"main.cl": main, "a.h": "a\n"}, under=["", "-DOLD"])

    def test_has_include_in_a_macro_is_answered_where_the_macro_is_used(self):
        use = '#if TUNED\nyes\n#elif HAS("own.h")\nown\n#else\nno\n#endif\n__LINE__\n'
        files = {
            "main.cl": f'#include "lib/features.h"\n{use}#include "lib/use.h"\n{use}',
            "lib/features.h": f'#define TUNED __has_include("tuning.h")\n#define HAS __has_include\n{use}',
            "lib/use.h": use,
            "lib/own.h": "",
            "tuning.h": "",
        }
        words = [word for word in embedded_tokens(self.assert_faithful(files)) if word.isalpha()]
        self.assertEqual(words, ["own", "yes", "own", "yes"])

    def test_a_warning_opens_no_comment(self):
        main = '#warning see lib/*.cl\n#include "a.h"\n#if A\n#pragma mark /*\n#endif\n/* c */ __LINE__\n'
        self.assertEqual(embedded_tokens(self.flatten({"main.cl": main, "a.h": "a\n"}).stdout), ["a", "6"])

    def test_pragma_once_in_any_spelling(self):
        for once in ("#pragma once;", '_Pragma(" once ")'):
            files = {"main.cl": '#include "a.h"\n#include "a.h"\n', "a.h": f"{once}\na\n"}
            self.assertEqual(embedded_tokens(self.flatten(files).stdout), ["a"])

    def test_a_line_directive_gets_the_form_that_build_logs_are_mapped_by(self):
        text = self.assert_faithful({"main.cl": '  #  line 70 "made.tpl"\n__LINE__\n# 9\n__LINE__\n'})
        self.assertIn('\n#line 70 "made.tpl"\n__LINE__\n#line 9 "made.tpl"\n', text)

    def test_a_line_that_only_the_driver_follows_is_fine_where_nothing_can_tell(self):
        self.assert_faithful({"main.cl": '#define N 9\n#line N\n#include "a.h"\nx\n', "a.h": "a\n"})
        main = '#include "a.h"\n#ifdef A\n#line 90\n#endif\n__LINE__\n'
        self.assert_faithful({"main.cl": main, "a.h": "a\n"}, under=["", "-DA"])

    def test_the_include_level_of_the_source_itself(self):
        self.assert_faithful({"main.cl": "__INCLUDE_LEVEL__\n"})


class Refused(FlatteningScenario):
    def test_each_construct_is_named_with_its_line(self):
        for header, name in {
            '#import "g.h"': "#import",
            '#embed "g.h"': "#embed",
            '#if __has_embed("g.h")\n#endif': "__has_embed",
            '#pragma GCC dependency "g.h"': "#pragma GCC dependency",
            "int level = __INCLUDE_LEVEL__;": "__INCLUDE_LEVEL__",
            '#define ONCE _Pragma("once")': '_Pragma("once")',
            "PRAGMA(once)": '_Pragma("once")',
            "#if __has_include(NAME)\n#endif": "__has_include cannot be answered",
            "#define POP(x) PRAGMA(pop_macro(#x))": "a pop_macro",
            '#line N\n#include "g.h"\n__LINE__': "this #line",
        }.items():
            with self.subTest(name):
                files = {"main.cl": '#include "a.h"\n', "a.h": f"x\n{header}\n", "g.h": GUARDED}
                self.assert_refused(files, "-DPRAGMA(x)=_Pragma(#x)", saying=[f"a.h:2: error: {name}"])

    def test_a_line_under_a_condition(self):
        main = '#ifdef A\n#line 90\n#endif\n#include "g.h"\n__LINE__\n'
        self.assert_refused({"main.cl": main, "g.h": GUARDED}, saying=["main.cl:2: error: this #line"])

    def test_in_an_uncertain_branch_the_driver_is_left_to_refuse(self):
        header = '#ifdef A\n#import "g.h"\n#elif B\nx __INCLUDE_LEVEL__\n#endif\n__LINE__\n'
        text = self.assert_faithful({"main.cl": '#include "a.h"\n', "a.h": header})
        self.assert_driver_refuses(text, "-DA", saying=["a.h:2", "#import cannot be embedded"])
        self.assert_driver_refuses(text, "-DB", saying=["__INCLUDE_LEVEL__ cannot be embedded"])

    def test_the_driver_refuses_what_would_get_a_wrong_answer(self):
        files = {
            "a.h": "",
            "g.h": GUARDED,
            "outer.h": '#ifndef OUTER\n#define OUTER\n#include "g.h"\n#endif\n',
        }
        for main, options, saying in [
            ('#define HAS(x) (__has_include(x) && 1)\n#if HAS("a.h")\n#endif', "", "main.cl:2"),
            ("#if A\n#elif __has_include(STR(a.h))\n#endif", "-Da=b", "run-time macro changes the name"),
            ('#include "outer.h"\n#include "g.h"', "-DOUTER", "defines a header's guard"),
        ]:
            text = self.flatten({**files, "main.cl": main}, "-DQUOTE(x)=#x", "-DSTR(x)=QUOTE(x)").stdout
            self.assert_driver_refuses(text, options, saying=[saying])

    def test_no_branch_overrides_a_macro_that_the_program_chooses(self):
        default = "#ifndef TILE\n#define TILE 4\n#endif\n"
        limit = "#if TILE > 8\n#undef TILE\n#define TILE 8\n#endif\n"
        write(self.folder, {"k.cl": f"#ifdef SMALL\n#define TILE 2\n#endif\n{default}{limit}"})
        call = [OPENCLKIT, "embed", "k.cl", "-o", "out", "--runtime-define", "TILE=16", "--check", "on"]
        run(*call, cwd=self.folder)
        refusal = run(*call, "--assume-define", "SMALL", cwd=self.folder, status=1).text
        self.assertRegex(refusal, "k.cl:2:.*would override the value that the program chose for TILE")

    def test_a_file_that_is_wrapped_as_a_string(self):
        wrapped = 'R"(\nkernel void k() {}\n)"\n'
        for form in ["// licence\n\n{}", "#pragma once\n\n{}", "#ifndef G\n#define G\n{}#endif\n"]:
            write(self.folder, {"main.cl": form.format(wrapped)})
            text = run(OPENCLKIT, "flatten", "main.cl", cwd=self.folder).stdout
            self.assertIn("\nkernel void k() {}\n", text)
            self.assertNotRegex(text, r'R"|\)"')
        self.assert_refused({"main.cl": '//\nR"x(\n)"\n'}, saying=["main.cl:2: error:", "has no end"])
        self.assert_refused(
            {"main.cl": wrapped + "int x;\n"}, saying=["main.cl:4: error:", "outside the strings"]
        )
        self.assert_faithful({"main.cl": '#ifdef HOST\nR"(\n#endif\nint x;\n#ifdef HOST\n)"\n#endif\n'})

    def test_wrapped_pieces_are_joined_and_keep_their_lines(self):
        pieces = (
            '\ufeffR"(#define TWO 1 )" // joined\r\nR"cl(+ 1\r\ntypedef flo)cl" R"(at real;\r\n)"\r\n'
            '#include "part.opencl"\r\n'
            'R"(typedef char is_two[TWO == 2 ? 1 : -1];\r\n'
            'kernel void k(global real* x) { *x = half_of(later); })"'
        )
        part = '// licence\nR"(\nreal half_of(real x) { return earlier; }\n)"\n'
        write(self.folder, {"k.opencl": pieces, "part.opencl": part})
        call = [OPENCLKIT, "embed", "k.opencl", "-o", "out", "--check", "on"]
        errors = run(*call, cwd=self.folder, status=1).text
        self.assertRegex(errors, "(?s)part.opencl:3:31: error:.*earlier.*k.opencl:7:46: error:.*later")
        run(*call, "-D", "earlier=x/2", "-D", "later=1", cwd=self.folder)
        self.assertIn("Pointer<float>& x", (self.folder / "out/k.opencl.hpp").read_text())


class Advice(FlatteningScenario):
    def test_headers_that_are_guarded_already_are_not_told_to_be(self):
        twice = '#pragma once\n#if A{0}\n#include "h{0}.h"\n#elif B{0}\n#include "h{0}.h"\n#endif\n'
        files = {"main.cl": '#include "h0.h"\n', **{f"h{i}.h": twice.format(i + 1) for i in range(20)}}
        files["h20.h"] = "#pragma once\n" + "x" * 2**20
        message = self.assert_refused(files, saying=["only the driver can decide", "outside any #if"])
        self.assertNotIn("give it an include guard", message)

        files["main.cl"] = "".join(f'#include "h{i}.h"\n' for i in range(20, -1, -1))
        self.assertEqual(len(embedded_tokens(self.flatten(files).stdout)), 1)

    def test_a_pragma_once_that_comes_too_late(self):
        files = {"main.cl": '#include "a.h"\n', "a.h": '#include "a.h"\n#pragma once\n'}
        self.assert_refused(files, saying=["a.h includes itself before its #pragma once"])
