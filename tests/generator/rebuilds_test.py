"""What is rebuilt after each kind of change, on each build tool."""

from harness import CMAKE, GENERATOR, TOOLS, run, tool
from projects import ProjectScenario, cmake_lists, edit, output_of, printing_app

SEARCHING = "SOURCES a.cl INCLUDE_DIRECTORIES first second CHECK OFF"
NESTED = {
    "a.cl": "#include <outer.h>\n#ifdef X\n#include <optional.h>\n#endif\nbody1\n",
    "first/unrelated.h": "",
    "second/outer.h": '#include "inner 核.h"\n',
    "second/inner 核.h": "inner1\n",
}
EVERY_TOOL = [
    ("Ninja", CMAKE),
    ("Unix Makefiles", CMAKE),
    ("Ninja Multi-Config", TOOLS / "cmake-oldest/bin/cmake"),
    ("Unix Makefiles", TOOLS / "cmake-oldest/bin/cmake"),
    ("Ninja Multi-Config", TOOLS / "cmake-newest/bin/cmake"),
    ("Unix Makefiles", TOOLS / "cmake-newest/bin/cmake"),
]


class Rebuilds(ProjectScenario):
    def assert_follows(self, project, files, expected):
        edit(project, files)
        log = project.build().text
        self.assertIn(expected, output_of(project))
        self.assertNotIn("main.c", log)
        self.assert_idle(project)

    def live_through_changes(self, project):
        self.assert_idle(project)
        self.assert_follows(project, {"a.cl": NESTED["a.cl"].replace("body1", "body2")}, "body2")
        self.assert_follows(
            project, {"second/inner 核.h": '#include "new.h"\n', "second/new.h": "new1\n"}, "new1"
        )
        self.assert_follows(project, {"second/new.h": "new2\n"}, "new2")
        self.assert_follows(project, {"second/optional.h": "appeared\n"}, "appeared")

        (project.source / "second/new.h").unlink()
        for _ in range(2):
            self.assertIn('cannot find "new.h"', project.build(status="fail").text)
        self.assert_follows(project, {"second/inner 核.h": "inner3\n"}, "inner3")
        self.assert_follows(project, {"first/outer.h": "shadow\n"}, "shadow")
        (project.source / "first/outer.h").unlink()
        self.assert_follows(project, {}, "inner3")

        header = next(project.binary.rglob("a.cl.h"))
        header.unlink()
        project.build()
        self.assertTrue(header.exists())
        self.assert_idle(project)

    def test_each_change_rebuilds_the_kernels_and_no_host_source(self):
        for index, (generator, cmake) in enumerate(EVERY_TOOL):
            with self.subTest(generator=generator, cmake=cmake):
                files = {**printing_app(SEARCHING), **NESTED}
                self.live_through_changes(
                    self.built(files, name=f"app{index}", generator=generator, cmake=cmake)
                )

    def test_launchers_follow_a_signature_and_not_a_body(self):
        body = "add_library(app OBJECT)\nopenclkit_add_kernels(app SOURCES a.cl CHECK OFF)\n"
        kernel = '#include "real.h"\nkernel void a(global REAL* x) { x[0] = 1; }\n'
        files = {"CMakeLists.txt": cmake_lists(body, "CXX"), "a.cl": kernel, "real.h": "#define REAL float\n"}
        project = self.built(files)
        headers = sorted(project.binary.rglob("a.cl.h*"))
        times = [header.stat().st_mtime_ns for header in headers]
        edit(project, {"a.cl": "// A new line.\n" + kernel.replace("= 1", "= 2")})
        self.assertIn("Building", project.build().text)
        self.assertEqual([header.stat().st_mtime_ns for header in headers], times)
        self.assertNotIn("double", headers[1].read_text())
        edit(project, {"real.h": "#define REAL double\n"})
        project.build()
        self.assertIn("double", headers[1].read_text())

    def test_a_touched_kernel_compiles_nothing(self):
        project = self.built({**printing_app(), "a.cl": "x\n"}, cmake=TOOLS / "cmake-oldest/bin/cmake")
        edit(project, {"a.cl": "x\n"})
        self.assertNotRegex(project.build().text, "Building|Linking")

    def test_changes_to_the_call_take_effect(self):
        project = self.built({**printing_app("SOURCES a.cl b.cl CHECK OFF"), "a.cl": "a\n", "b.cl": "b\n"})
        self.assert_follows(
            project,
            {"CMakeLists.txt": printing_app("SOURCES a.cl DEFINITIONS N=2 CHECK OFF")["CMakeLists.txt"]},
            "#define N 2",
        )
        self.assertEqual(list(project.binary.rglob("b.cl.h")), [])

    def test_the_header_of_a_call_that_is_gone_hides_no_other(self):
        head = "add_executable(app main.c)\nopenclkit_add_kernels(app SOURCES b.cl CHECK OFF)\n"
        own = head + "openclkit_add_kernels(app SOURCES a.cl CHECK OFF)\n"
        linked = head + "add_library(library STATIC)\ntarget_link_libraries(app PRIVATE library)\n"
        linked += "openclkit_add_kernels(library PUBLIC SOURCES a.cl DEFINITIONS MOVED CHECK OFF)\n"
        files = {**printing_app(), "CMakeLists.txt": cmake_lists(own), "a.cl": "", "b.cl": ""}
        for index, (generator, cmake) in enumerate(EVERY_TOOL[1:3]):
            with self.subTest(generator):
                project = self.built(files, name=f"app[{index}]", generator=generator, cmake=cmake)
                edit(project, {"CMakeLists.txt": cmake_lists(linked)})
                project.build()
                self.assertIn("#define MOVED", output_of(project))
                project.configure()
                self.assert_idle(project)

    def test_a_link_that_now_leads_to_an_older_file(self):
        files = {"a.cl": "#include <h.h>\n", "far/one/h.h": "one\n", "far/two/h.h": "two\n"}
        for generator in ("Ninja", "Unix Makefiles"):
            with self.subTest(generator):
                project = self.project(
                    {**printing_app("SOURCES a.cl INCLUDE_DIRECTORIES near/lib CHECK OFF"), **files},
                    name=generator,
                    generator=generator,
                )
                current = project.source / "far/current"
                current.symlink_to("one")
                (project.source / "near").mkdir()
                (project.source / "near/lib").symlink_to("../far/current")
                project.configure()
                project.build()
                edit(project, {})
                current.unlink()
                current.symlink_to("two")
                self.assert_follows(project, {}, "two")

    def test_a_header_that_is_reached_by_going_up_from_a_link(self):
        files = {"a.cl": "#include <h.h>\n", "far/sub/h.h": '#include "../v.h"\n', "far/v.h": "", "v.h": ""}
        project = self.project({**printing_app("SOURCES a.cl INCLUDE_DIRECTORIES near CHECK OFF"), **files})
        (project.source / "near").symlink_to("far/sub")
        project.configure()
        project.build()
        self.assert_follows(project, {"far/v.h": "edited\n"}, "edited")

    def test_each_configuration_has_its_own_text(self):
        arguments = (
            'SOURCES a.cl INCLUDE_DIRECTORIES $<LOWER_CASE:$<CONFIG>> DEFINITIONS "$<$<CONFIG:Debug>:A;B=2>"'
        )
        files = {"a.cl": "#include <c.h>\n", "debug/c.h": "// slow\n", "release/c.h": "#define fast\n"}
        project = self.built({**printing_app(arguments), **files}, generator="Ninja Multi-Config")
        project.build("--config", "Release")
        self.assertRegex(output_of(project, "Debug"), r"(?s)#define A 1.*#define B 2.*slow")
        self.assertRegex(output_of(project, "Release"), r"(?s)^#line 1 \"a.cl\".*fast")
        self.assert_idle(project, "--config", "Debug")

    def test_generated_sources_and_headers(self):
        rules = """
            foreach(name a.cl made.h made.cl)
              add_custom_command(OUTPUT ${name} DEPENDS ${name}.in
                COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in ${name} VERBATIM)
            endforeach()
            """
        arguments = "SOURCES a.cl made.h DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/made.cl CHECK OFF"
        inputs = {
            "a.cl.in": '#include "made.h"\n#include "made.cl"\n',
            "made.h.in": "one\n",
            "made.cl.in": "two\n",
        }
        for generator in ("Ninja", "Unix Makefiles"):
            with self.subTest(generator):
                project = self.built(
                    {**printing_app(arguments, rules), **inputs}, name=generator, generator=generator
                )
                self.assertIn('#line 1 "made.h"\none\n', output_of(project))
                self.assert_follows(project, {"made.h.in": "three\n"}, "three")
                self.assert_follows(project, {"made.cl.in": "four\n"}, "four")

    def test_a_call_from_another_directory(self):
        files = {
            **printing_app(),
            "CMakeLists.txt": cmake_lists("add_executable(app main.c)\nadd_subdirectory(gpu)\n"),
            "gpu/CMakeLists.txt": """
                openclkit_add_kernels(app SOURCES a.cl CHECK OFF)
                get_target_property(folder app_kernels0 FOLDER)
                file(WRITE ${CMAKE_BINARY_DIR}/ide-folder ${folder})
                """,
            "gpu/a.cl": '#include "b.h"\n',
            "gpu/b.h": "one\n",
        }
        for generator in ("Ninja", "Unix Makefiles", "Ninja Multi-Config"):
            with self.subTest(generator):
                project = self.built(files, name=generator, generator=generator)
                self.assert_follows(project, {"gpu/b.h": "two\n"}, '#line 1 "gpu/b.h"\ntwo')
                self.assertEqual((project.binary / "ide-folder").read_text(), "OpenCLKit")

    def test_a_killed_run_is_repeated(self):
        clang = self.folder / "clang"
        clang.write_text('#!/bin/sh\nif [ -n "$KILL" ]; then kill -KILL $PPID; fi\n')
        clang.chmod(0o755)
        files = {**printing_app("SOURCES a.cl"), "a.cl": "one\n"}
        project = self.built(files, f"-DOpenCLKit_CLANG={clang}", generator="Unix Makefiles")
        edit(project, {"a.cl": "two\n"})
        project.build(env={"KILL": "1"}, status="fail")
        self.assertEqual(list(project.binary.rglob("stamp")), [])
        project.build()
        self.assertIn("two", output_of(project))

    def test_a_run_that_fails_leaves_no_part_of_the_data_and_is_repeated(self):
        project = self.built({**printing_app(), "a.cl": "one\n"})
        edit(project, {"a.cl": "// two\n" * 20000})
        job = next(project.binary.rglob("job.txt"))
        log = run("sh", "-c", 'trap "" XFSZ; ulimit -f 64; "$0" "$1"', GENERATOR, job, status=1).stderr
        self.assertRegex(log, "cannot write .*Is the disk full")
        self.assertEqual(list(project.binary.rglob("data/*.bin")), [])
        self.assert_follows(project, {}, "// two\n" * 20000)

        edit(project, {"a.cl": '#include "none.h"\n'})
        project.build(status="fail")
        self.assertEqual(list(project.binary.rglob("data/*.bin")), [])
        self.assert_follows(project, {"a.cl": "three\n"}, "three")

    def test_ccache_does_not_keep_an_old_text(self):
        for mode in ("CCACHE_DIRECT", "CCACHE_DEPEND"):
            env = {"CCACHE_DIR": self.folder / "cache", mode: "1"}
            files = {**printing_app(), "a.cl": "one\n"}
            project = self.built(files, f"-DCMAKE_C_COMPILER_LAUNCHER={tool('ccache')}", name=mode, env=env)
            self.assert_follows(project, {"a.cl": "two\n"}, "two")

    def test_the_output_is_the_same_from_any_folder(self):
        body = "add_library(app OBJECT)\n"
        body += "openclkit_add_kernels(app SOURCES a.cl INCLUDE_DIRECTORIES second CHECK OFF)\n"
        files = {**NESTED, "CMakeLists.txt": cmake_lists(body, "CXX")}
        outputs = []
        for name in ("one", "deeper/two"):
            folder = self.built(files, name=name).binary / "openclkit/app"
            paths = [*folder.glob("private/*"), *folder.glob("data/*")]
            outputs.append({path.name: path.read_bytes() for path in paths})
        self.assertEqual(len(outputs[0]), 5)
        self.assertEqual(outputs[0], outputs[1])
        self.assertNotIn(self.folder.parent.name.encode(), b"".join(outputs[0].values()))
