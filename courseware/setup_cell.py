"""The folded cell in which a notebook carries the course packages that it imports."""

import base64
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from courseware.paths import ROOT, checks_file

# How Colab, Kaggle and Jupyter each mark a cell's code as folded.
FOLDED = {"cellView": "form", "_kg_hide-input": True, "jupyter": {"source_hidden": True}}

TEMPLATE = """\
# @title Set-up: run this cell first
# It holds a zip of the course's code, so that the notebook needs no download.
import base64, importlib.util, io, sys, tempfile, zipfile

COURSE_CODE = "{archive}"
if {condition}:
    course_folder = tempfile.mkdtemp(prefix="course-")
    zipfile.ZipFile(io.BytesIO(base64.b64decode(COURSE_CODE))).extractall(course_folder)
    sys.path.insert(0, course_folder)
    for module in [name for name in sys.modules if name.split(".")[0] in {packages}]:
        del sys.modules[module]"""


def files_used_by(code: str) -> dict[str, bytes]:
    """Return the course's source files that this code needs, by their path in a zip."""
    paths = list((ROOT / "lecture_code").glob("*.py"))
    if "lecture_checks" in code:
        paths += (ROOT / "lecture_checks").glob("*.py")
        ids = re.findall(r"""(?:check|judge|exercise_data)\(\s*["']([\w-]+)""", code)
        paths += filter(Path.is_file, map(checks_file, {"__init__", *ids}))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sorted(paths)}


def setup_cell(files: Mapping[str, bytes], always: bool = False) -> NotebookNode:
    """Return the cell. Installed packages take precedence, unless ``always`` is set."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    packages = sorted({name.split("/")[0] for name in files})
    missing = f"not all(map(importlib.util.find_spec, {packages}))"
    code = TEMPLATE.format(
        archive=base64.b64encode(archive.getvalue()).decode(),
        packages=packages,
        condition='"course_folder" not in globals()' if always else missing,
    )
    return new_code_cell(code, metadata=dict(FOLDED))
