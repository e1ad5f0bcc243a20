"""Usage: ide.py TEMPLATE_ZIP PROJECT_FOLDER

What Visual Studio does for File > New > Project, with the solution one folder up. The release workflow
runs it too, so it needs only the standard library.
"""

import re
import sys
import uuid
import zipfile
from pathlib import Path
from xml.etree import ElementTree


def new_project(template, folder):
    """Returns the .vcxproj. The package is left for NuGet to restore."""
    parameters = {
        "projectname": folder.name,
        "safeprojectname": re.sub(r"\W", "_", folder.name),
        "guid1": str(uuid.uuid4()),
    }

    def fill_in(text):
        return re.sub(r"\$(\w+)\$", lambda match: parameters[match[1]], text)

    def copy(element, name):
        contents = files.read(name)
        if element.get("ReplaceParameters") == "true":
            contents = fill_in(contents.decode()).encode()
        path = folder / fill_in(element.get("TargetFileName", name))
        path.write_bytes(contents)
        return path

    folder.mkdir(parents=True)
    with zipfile.ZipFile(template) as files:
        (name,) = (name for name in files.namelist() if name.endswith(".vstemplate"))
        root = ElementTree.fromstring(files.read(name))
        element = root.find("{*}TemplateContent/{*}Project")
        for item in element:
            copy(item, item.text)
        project = copy(element, element.get("File"))
    package = root.find("{*}WizardData/{*}packages/{*}package")
    add_package(project, package.get("id"), package.get("version"))
    return project


def add_package(project, name, version):
    """The edits that NuGet makes when it installs a native package."""
    package = f'<package id="{name}" version="{version}" targetFramework="native" />'
    project.with_name("packages.config").write_text(f"<packages>{package}</packages>\n")
    targets = rf"..\packages\{name}.{version}\build\native\{name}.targets"
    line = f"""<Import Project="{targets}" Condition="Exists('{targets}')" />"""
    project.write_bytes(project.read_bytes().replace(b"</Project>\n", f"{line}</Project>\n".encode()))


if __name__ == "__main__":
    new_project(*map(Path, sys.argv[1:]))
