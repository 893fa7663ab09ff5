"""Build the site: ``python -m courseware.build``. A failed build leaves no site."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from courseware.editions import execute_book
from courseware.errors import BookError, exit_on_fault
from courseware.paths import BOOK, BUILD, ROOT, SITE
from courseware.plain import PlainWriter


def build() -> None:
    for folder in (SITE, BUILD / ".doctrees"):
        shutil.rmtree(folder, ignore_errors=True)
    # The extension would meet the same faults, but Sphinx buries them in a traceback.
    executed = execute_book()
    for page in executed.pages.values():
        PlainWriter(executed.book).write(page.blocks)

    command = [Path(sys.executable).with_name("jupyter-book"), "build", BOOK, "--path-output", ROOT]
    command += ["--config", ROOT / "_config.yml", "--toc", ROOT / "_toc.yml"]
    command += ["-W", "-n", "--keep-going", "-q"]
    print("Writing the site", flush=True)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    sphinx = subprocess.run(
        list(map(str, command)), env=environment, capture_output=True, text=True
    )
    if sphinx.returncode or sphinx.stderr:
        shutil.rmtree(SITE, ignore_errors=True)
        raise BookError(f"Jupyter Book failed:\n{sphinx.stderr or sphinx.stdout}")
    print(f"The site is in {SITE.relative_to(ROOT)}: open index.html, or run make serve.")


if __name__ == "__main__":
    with exit_on_fault():
        build()
