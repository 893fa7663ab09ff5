"""Build the site: ``python -m courseware.build``. A failed build leaves no site."""

import shutil
import sys

from jupyter_book.sphinx import build_sphinx

from courseware.paths import BOOK, BUILD, ROOT, SITE


def run_jupyter_book() -> bool:
    """Return whether it finished with no warning. Its command would add a page of banners."""
    toc = (ROOT / "_toc.yml").as_posix()
    return not build_sphinx(
        BOOK,
        SITE,
        noconfig=True,
        path_config=ROOT / "_config.yml",
        confoverrides={"external_toc_path": toc, "latex_individualpages": False, "nitpicky": True},
        warningiserror=True,
        keep_going=True,
        quiet=True,
    )


def build() -> None:
    for folder in (SITE, BUILD / ".doctrees"):
        shutil.rmtree(folder, ignore_errors=True)
    built = False
    try:
        built = run_jupyter_book()
    finally:
        if not built:
            shutil.rmtree(SITE, ignore_errors=True)
    if not built:
        sys.exit("Jupyter Book failed, for the reasons above.")
    print(f"The site is in {SITE.relative_to(ROOT)}: open index.html, or run make serve.")


if __name__ == "__main__":
    build()
