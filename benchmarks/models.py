"""Time every model beside its peers, and print Markdown: ``python -m benchmarks.models``.

A family is a module with `real_sets()`, a list of Data, and `tasks(data)`, which yields Tasks.
"""

import argparse
import importlib
import time
from collections.abc import Iterator
from statistics import geometric_mean
from types import ModuleType

from threadpoolctl import threadpool_limits

from benchmarks.datasets import SHAPES, Data, simulated
from benchmarks.harness import OURS, Clock, Race, Task, peak_bytes, race, timed

FAMILIES = ("regression", "lasso", "classification")
SIZEABLE_SECONDS = 0.002


def inputs(family: ModuleType, shapes: list[tuple[int, int]] | None, dense: bool) -> Iterator[Data]:
    if not shapes:
        yield from family.real_sets()
    for n, p in shapes or SHAPES.values():
        for correlated in (False, True):
            yield simulated(n, p, correlated, dense)


def chosen_tasks(family: ModuleType, data: Data, words: list[str]) -> Iterator[Task]:
    for task in family.tasks(data):
        label = f"{family.__name__} {task.name} {data.shape} {data.name}".lower()
        if all(word.lower() in label for word in words):
            yield task


def warm_up(family: ModuleType, name: str, clock: Clock) -> None:
    """Run a task on a small input, so that no timing includes an import or a compilation."""
    for task in family.tasks(simulated(*SHAPES["classroom"], False)):
        if task.name == name:
            for call in (task.ours, *task.peers.values()):
                timed(call, clock)


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def print_race(task: Task, data: Data, result: Race) -> None:
    def milliseconds(name: str) -> str:
        return f"{1000 * result.seconds[name]:,.2f}" if name in result.seconds else "-"

    peak = peak_bytes(task.ours)
    print_row(
        task.name,
        "{:,} × {:,}, {}".format(*data.X.shape, data.name),
        milliseconds(OURS),
        result.best_peer or "none",
        milliseconds(result.best_peer or ""),
        f"{result.ratio:.2f}" if result.ratio else "-",
        f"{peak / 1e6:.1f} ({peak / data.X.nbytes:.1f})",
        ", ".join(f"{name}: {why}" for name, why in result.out.items()),
    )


def print_summary(fits: list[Race]) -> None:
    rated = [(r.ratio, r.seconds[r.best_peer]) for r in fits if r.ratio and r.best_peer]
    sizeable = [ratio for ratio, seconds in rated if seconds > SIZEABLE_SECONDS]
    print_header("fits, paths and leave-one-out", "rows", "geometric mean", "lowest", "below 1")
    for label, ratios in (("all", [ratio for ratio, _ in rated]), ("peer over 2 ms", sizeable)):
        if ratios:
            mean, losses = geometric_mean(ratios), sum(ratio < 1 for ratio in ratios)
            print_row(label, str(len(ratios)), f"{mean:.2f}", f"{min(ratios):.2f}", str(losses))
    print(f"\nRows left out because one side had no accurate answer: {len(fits) - len(rated)}.")


def print_growth(families: list[ModuleType], words: list[str], clock: Clock) -> None:
    print_header("from 10,000 to 100,000 rows", "time grows by", "memory grows by")
    sizes = [simulated(n, 100, False) for n in (10_000, 100_000)]
    for family in families:
        for pair in zip(*(chosen_tasks(family, data, words) for data in sizes), strict=True):
            if not pair[0].is_prediction:
                seconds = [min(timed(task.ours, clock)[0] for _ in range(2)) for task in pair]
                peaks = [peak_bytes(task.ours) for task in pair]
                print_row(pair[0].name, *(f"{big / small:.1f}" for small, big in (seconds, peaks)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time every model beside its peers.")
    parser.add_argument("words", nargs="*", help="run only rows that match all, as in: ridge tall")
    parser.add_argument("--family", choices=FAMILIES, action="append", help="default: all")
    parser.add_argument(
        "--shape", type=int, nargs=2, action="append", metavar=("N", "P"), help="in place of ours"
    )
    parser.add_argument("--dense", action="store_true", help="y depends on every column, not ten")
    parser.add_argument("--threads", type=int, default=1, help="for every library (default: 1)")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter
    families = [importlib.import_module(f"benchmarks.{n}") for n in options.family or FAMILIES]
    threadpool_limits(options.threads)

    print_header(
        "task", "input", "ours, ms", "fastest peer", "peer, ms", "ratio",
        "our peak MB (copies of X)", "not counted",
    )  # fmt: skip
    fits, warm = [], set()
    for family in families:
        for data in inputs(family, options.shape, options.dense):
            for task in chosen_tasks(family, data, options.words):
                if task.name not in warm:
                    warm_up(family, task.name, clock)
                    warm.add(task.name)
                result = race(task, clock)
                print_race(task, data, result)
                if not task.is_prediction:
                    fits.append(result)
    print_summary(fits)
    if not options.shape:
        print_growth(families, options.words, clock)


if __name__ == "__main__":
    main()
