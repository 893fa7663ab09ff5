"""Check one page without building the site: ``python -m courseware.preview NAME``."""

import argparse
import base64
import difflib
import io
import os
from contextlib import suppress
from copy import deepcopy
from functools import cached_property, partial

from PIL import Image

from courseware.blocks import SLIDER_MIME, Cell, walk
from courseware.contents import Book
from courseware.errors import BookError, exit_on_fault
from courseware.execution import Outputs, Statement, execute, execute_cached
from courseware.filling import fill
from courseware.page import Page
from courseware.paths import BUILD
from courseware.plain import PlainWriter

FOLDER = BUILD / "preview"
SHEET_COLUMNS, SHEET_ROWS = 2, 3


class Draft(Book):
    """A book in which one broken page does not stop the preview of another."""

    @cached_property
    def pages(self) -> dict[str, Page]:
        pages = {}
        for name in self.names:
            with suppress(BookError):
                pages[name] = self.page(name)
        return pages


def run_with_stills(name: str, statements: list[Statement]) -> list[Outputs]:
    first = Statement("_backstage.keep_stills()", name)
    return execute_cached(f"{name}-preview", [first, *statements])[1:]


def write_contact_sheets(page: Page) -> None:
    encoded = []
    for cell in walk(page.blocks):
        for output in cell.outputs if isinstance(cell, Cell) else []:
            data = output.get("data", {})
            if slider := data.get(SLIDER_MIME):
                encoded += slider["pictures"]
            elif "image/png" in data:
                encoded.append(data["image/png"])
    pictures = [Image.open(io.BytesIO(base64.b64decode(text))) for text in encoded]
    per_sheet = SHEET_COLUMNS * SHEET_ROWS
    for first in range(0, len(pictures), per_sheet):
        batch = pictures[first : first + per_sheet]
        width, height = max(p.width for p in batch) + 20, max(p.height for p in batch) + 20
        rows = -(-len(batch) // SHEET_COLUMNS)
        sheet = Image.new("RGB", (SHEET_COLUMNS * width, rows * height), "lightgrey")
        for i, picture in enumerate(batch):
            sheet.paste(picture, (i % SHEET_COLUMNS * width, i // SHEET_COLUMNS * height))
        path = FOLDER / f"{page.name}-{first // per_sheet + 1}.png"
        sheet.save(path)
        print(path)


def preview(name: str, other_python: str | None) -> None:
    book = Draft()
    page = book.page(name)
    book.labels.require_unique(page)
    unfilled = deepcopy(page)
    FOLDER.mkdir(parents=True, exist_ok=True)
    faults = []
    try:
        fill(page, partial(run_with_stills, name))
    except BookError as error:
        if not any(isinstance(block, Cell) and block.outputs for block in walk(page.blocks)):
            raise
        faults.append(str(error))
    if (seconds := sum(os.times()[2:4])) > 1:
        print(f"{seconds:.0f} s of CPU time, claims included")
    write_contact_sheets(page)
    writer, pieces = PlainWriter(book), []
    for block in page.blocks:
        try:
            pieces.append(writer.block(block))
        except BookError as error:
            faults.append(str(error))
    text = "\n\n".join(filter(None, pieces))
    (FOLDER / f"{name}.md").write_text(f"# {page.heading}\n\n{text}\n", encoding="utf-8")
    print(FOLDER / f"{name}.md")
    if faults:
        raise BookError("\n".join(faults))
    if page.is_exercises:
        fill(book.notebook_page(name), partial(execute_cached, f"{name}-untouched"))
    if other_python:
        fill(unfilled, partial(execute, python=other_python))
        theirs = writer.write(unfilled.blocks).split("\n")
        if changes := list(difflib.unified_diff(text.split("\n"), theirs, n=0, lineterm="")):
            raise BookError("\n".join([f"Differences under {other_python}:", *changes[2:]]))
    print("Every check holds.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a page of book/, such as 05-ridge")
    parser.add_argument("--compare", metavar="PYTHON", help="also run under this interpreter")
    arguments = parser.parse_args()
    with exit_on_fault():
        preview(arguments.name.removeprefix("book/").removesuffix(".md"), arguments.compare)
