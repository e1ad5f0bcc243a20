"""The ways that a project may call openclkit_add_test, and the calls that are refused."""

import harness
import projects
from projects import devices_used, machine

CHOOSER = """
    add_executable(chooser chooser.c)
    target_link_libraries(chooser PRIVATE OpenCLKit::OpenCL)
    """


class Calls(harness.Scenario):
    def built(self, body, *options, **settings):
        project = projects.project(self.folder, body, **settings)
        project.configure(*options)
        project.build()
        return project

    def test_wrong_calls_are_refused(self):
        calls = {
            "NAME a COMMAND a DEVICE gpu OCLGRIND": "cannot take DEVICE gpu with OCLGRIND",
            "NAME a COMMAND a EACH_DEVICE OCLGRIND": "cannot take EACH_DEVICE with OCLGRIND",
            "NAME a COMMAND a SANITIZE OCLGRIND": "cannot take SANITIZE with OCLGRIND",
            "NAME a COMMAND a DEVICE GPU": 'takes DEVICE any, gpu or cpu, not "GPU"',
            "NAME a COMMAND a DEVICE": "needs a value after DEVICE",
            "NAME a COMMAND a OCLGRIND --fast": 'does not know "--fast"',
            "a b": 'does not know "a b"',
            "NAME a": "needs NAME <name> and COMMAND",
        }
        for call, message in calls.items():
            with self.subTest(call):
                project = projects.project(self.folder, f"openclkit_add_test({call})")
                self.assertIn(message, project.configure(status="fail").text)

    def test_cache_variables_change_nothing(self):
        names = (
            "arg_DEVICE arg_LABELS arg_WORKING_DIRECTORY device labels program found written included section"
        )
        options = [
            f"-D{name}=gpu" for name in f"{names} arguments properties directory link empty stray".split()
        ]
        body = CHOOSER + "openclkit_add_test(NAME a COMMAND chooser)"
        result = self.built(body, *options).ctest("-LE", "gpu", env=machine("c"))
        self.assertIn("ran on <Device c0>\n", result.stdout)

    def test_arguments_stay_as_they_are(self):
        call = r"""
            openclkit_add_test(NAME "a 测试" COMMAND chooser "" "a;b" [=[x]]y]=] [[${CMAKE_VERSION} "q" \]]
                               --device=gpu -- 核 $<TARGET_FILE_NAME:chooser> DEVICE cpu)
            """
        result = self.built(CHOOSER + call).ctest(env=machine("c"))
        self.assertIn(
            r'[] [a;b] [x]]y] [${CMAKE_VERSION} "q" \] [--device=gpu] [--] [核] [chooser]', result.stdout
        )

    def test_a_later_target_in_a_cxx_project_builds_its_own_probe(self):
        body = """
            openclkit_add_test(NAME a COMMAND app::chooser)
            add_executable(chooser chooser.cpp)
            add_executable(app::chooser ALIAS chooser)
            target_link_libraries(chooser PRIVATE OpenCLKit::OpenCL)
            """
        project = projects.project(self.folder, body, language="CXX", generator="Ninja Multi-Config")
        project.configure("-DOpenCLKit_LINK=dynamic")
        self.assertIn("Build the project before", project.ctest("-C", "Release", status="fail").text)
        project.build("--config", "Release", "--target", "chooser")
        result = project.ctest("-C", "Release", env=machine("gg"))
        self.assertEqual(devices_used(result), ["Device g0"])
        self.assertTrue((project.binary / "openclkit-testing" / "resources.json").exists())

    def test_flags_that_suit_only_the_programs_language(self):
        for source, standard in {"chooser.c": "c99", "chooser.cpp": "c++11"}.items():
            with self.subTest(source):
                body = f"""
                    add_compile_options(-std={standard})
                    add_executable(chooser {source})
                    target_link_libraries(chooser PRIVATE OpenCLKit::OpenCL)
                    openclkit_add_test(NAME a COMMAND chooser LABELS ${{none}})
                    """
                project = projects.project(self.folder / source, body, language="C CXX")
                project.configure(env={"CC": "clang", "CXX": "clang++"})
                project.build()
                self.assertEqual(devices_used(project.ctest(env=machine("c"))), ["Device c0"])

    def test_from_source_the_runner_and_the_tracer_are_built_on_demand(self):
        project = projects.project(self.folder, CHOOSER, kit=f'add_subdirectory("{harness.SOURCE}" kit)')
        project.configure()
        self.assertNotIn("openclkit", project.build().stdout.replace(str(self.folder), ""))
        with (project.source / "CMakeLists.txt").open("a") as lists:
            lists.write("openclkit_add_test(NAME a COMMAND chooser NO_LEAKS)")
        project.build("--target", "chooser")
        self.assertEqual(len(devices_used(project.ctest())), 1)

    def test_no_leaks_is_refused_in_a_cross_build(self):
        project = projects.project(self.folder, "openclkit_add_test(NAME a COMMAND a NO_LEAKS)")
        refusal = project.configure("-DCMAKE_SYSTEM_NAME=Linux", status="fail")
        self.assertIn("cannot take SANITIZE or NO_LEAKS in a cross build", refusal.text)

    def test_the_emulator_runs_the_probe_and_the_target_only(self):
        body = CHOOSER + "openclkit_add_test(NAME a COMMAND chooser DEVICE gpu)\n"
        body += 'openclkit_add_test(NAME b COMMAND sh -c "echo host has $STAND_IN_DEVICES")'
        emulator = "-DCMAKE_CROSSCOMPILING_EMULATOR=env;STAND_IN_DEVICES=cg"
        result = self.built(body, "-DCMAKE_SYSTEM_NAME=Linux", emulator, "-DOpenCLKit_LINK=dynamic").ctest(
            env=machine("c")
        )
        self.assertEqual(devices_used(result), ["Device g1"])
        self.assertIn("host has c\n", result.stdout)

    def test_subdirectories_share_the_projects_own_resources_on_every_cmake(self):
        files = {
            "own.json": '{"version": {"major": 1, "minor": 0}, "local": [{"ports": [{"id": "8080"}]}]}',
            "tests/CMakeLists.txt": """
                openclkit_add_test(NAME a COMMAND chooser)
                openclkit_add_test(NAME b COMMAND chooser)
                add_test(NAME own COMMAND sh -c "echo port $CTEST_RESOURCE_GROUP_0_PORTS")
                set_tests_properties(own PROPERTIES RESOURCE_GROUPS ports:1)
                """,
        }
        body = (
            CHOOSER
            + 'set(CTEST_RESOURCE_SPEC_FILE "${PROJECT_SOURCE_DIR}/own.json")\nadd_subdirectory(tests)'
        )
        for age in ("oldest", "newest"):
            with self.subTest(age):
                cmake = harness.TOOLS / f"cmake-{age}" / "bin" / "cmake"
                project = projects.project(
                    self.folder / age, body, files=files, cmake=cmake, generator="Unix Makefiles"
                )
                project.configure()
                project.build()
                for devices, expected in {"gg": ["Device g0", "Device g1"], "c": ["Device c0"] * 2}.items():
                    result = project.ctest("-j3", env=machine(devices))
                    self.assertEqual(sorted(devices_used(result)), expected)
                    self.assertIn("port id:8080", result.stdout)
