"""Builds and runs the manual's examples, and follows its links."""

import ast
import re
import shlex

import manual
from harness import PREFIX, SOURCE, Scenario


def default_lists_file(files):
    language, main, target = (
        ("C", "main.c", "OpenCL") if "main.c" in files else ("CXX", "main.cpp", "Runtime")
    )
    kernels = " ".join(file for file in files if file.endswith(".cl"))
    return f"""
        cmake_minimum_required(VERSION 3.21)
        project(example {language})
        find_package(OpenCLKit REQUIRED)
        add_executable(example {main})
        {f"openclkit_add_kernels(example SOURCES {kernels})" if kernels else ""}
        target_link_libraries(example PRIVATE OpenCLKit::{target})
        enable_testing()
        openclkit_add_test(NAME example COMMAND example)
        {"openclkit_add_test(NAME races COMMAND example OCLGRIND)" if "barrier(" in str(files) else ""}
    """


def prose(page):
    return manual.BLOCK.sub("", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def names_for_blocks(test):
    """The names into which a test's code unpacks its blocks, as far as it then reads them."""
    nodes = list(ast.walk(ast.parse(test)))
    read = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    return [
        name.id
        for node in nodes
        if isinstance(node, ast.Assign) and "manual.blocks_tested_by(__file__)" in ast.unparse(node.value)
        for name in getattr(node.targets[0], "elts", [])
        if isinstance(name, ast.Name) and name.id in read - {"_"}
    ]


def has_commands(script, block):
    code = re.sub(r"(?m)(^| )#.*", "", script)
    lines = filter(None, (line.partition(" #")[0].strip() for line in block.splitlines()))
    return all(re.search(rf"(?m)(^|run:|&&) *{re.escape(line)} *($|&&|}})", code) for line in lines)


# ctest class:
class Examples(Scenario):
    def test_each_builds_and_passes(self):
        projects = manual.examples()
        commands = [(*block.subject.split(), block.text) for block in manual.blocks("commands")]
        self.assertIn("readme", projects)
        for name in [*projects, *{command[0] for command in commands} - set(projects)]:
            with self.subTest(name):
                files = projects.get(name, {})
                if files.keys() & {"main.c", "main.cpp"}:
                    files = {"CMakeLists.txt": default_lists_file(files), **files}
                project = self.project(files, name=name)
                project.source.mkdir(exist_ok=True)
                if "CMakeLists.txt" in files:
                    self.build_and_test(project)
                folder = project.source
                for its_name, *fails, text in commands:
                    if its_name == name:
                        folder = manual.type_in(self, text, folder, status="fail" if fails else 0)

    def test_the_kit_answers_in_an_unedited_project(self):
        (command,) = manual.blocks_tested_by(__file__)
        lists = "cmake_minimum_required(VERSION 3.21)\nproject(app C)\nfind_package(OpenCL REQUIRED)"
        project = self.project({"CMakeLists.txt": lists})
        typed = f"$ {command.replace('<prefix>', shlex.quote(str(PREFIX)))}-- OpenCLKit: using <an sdk>"
        manual.type_in(self, typed, project.source)

    def build_and_test(self, project):
        project.binary = project.source / "build"
        project.configure()
        project.build()
        if (project.binary / "CTestTestfile.cmake").exists():
            # An example may ask for a GPU, and is skipped without one.
            self.assertIn("Passed", project.ctest(env={"OPENCLKIT_REQUIRE_DEVICE": None}).text)


class Pages(Scenario):
    def test_each_block_says_how_it_is_tested(self):
        marks = {"example", "commands", "tutorial", "tested", "not run"}
        unmarked = [
            block for block in manual.blocks() if block.mark not in marks and block.language != "text"
        ]
        self.maxDiff = None
        self.assertEqual([f"{block.page.name}: {block.text[:40]}" for block in unmarked], [])

    def test_each_tested_block_is_taken_by_its_test(self):
        for file in {SOURCE / block.subject for block in manual.blocks("tested")}:
            with self.subTest(str(file.relative_to(SOURCE))):
                blocks, code = manual.blocks_tested_by(file), file.read_text()
                if file.name.endswith("_test.py"):
                    self.assertEqual(len(names_for_blocks(code)), len(blocks), blocks)
                else:
                    self.assertEqual([block for block in blocks if not has_commands(code, block)], [])

    def test_a_block_that_is_dropped_or_only_mentioned_is_not_taken(self):
        self.assertEqual(names_for_blocks("_, a, b = manual.blocks_tested_by(__file__)\nrun(_, b)"), ["b"])
        self.assertTrue(has_commands("- { run: make && make test }", "make test  # all\nmake\n"))
        self.assertFalse(has_commands("make test-all\n# make test", "make test\n"))

    def test_each_example_shows_its_file_name(self):
        for block in manual.blocks("example"):
            with self.subTest(block.subject):
                name = block.subject.split("/", 1)[1]
                before = block.page.read_text().partition(f"<!-- example: {block.subject} -->")[0]
                paragraph = re.split("\n\n|```", before.rstrip())[-1]
                self.assertTrue(f"`{name}`" in paragraph or block.text.split("\n")[0].endswith(f" {name}"))

    def test_links_lead_somewhere_in_the_checkout_and_in_an_install(self):
        for page in [*manual.pages(), *manual.pages(PREFIX / "share/doc/openclkit")]:
            text = re.sub(r"`[^`\n]*`", "", prose(page))
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(str(page), link=f"{file}#{anchor}"):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        readme, *others = manual.pages()
        self.assertEqual([page.name for page in others if f"{page.name})" not in readme.read_text()], [])
