"""A task of run_stack.py: computes, and compares with the exact answer."""

from __future__ import annotations

import os
import random
import time
from functools import partial
from typing import Any, Callable, Iterator

Script = Any  # The globals of a stack's verify.py.
SIDE, CHANNELS, FILTERS, IMAGE, KERNEL = 96, 3, 4, 16, 3
# The inputs are small whole numbers, so only cuDNN's transform-based convolutions round at all.
TOLERANCE = 0.01
TIMED_SIDE, TIMED_RUNS, TIMING_SECONDS = 2048, 5, 0.3

# In TF32 those would round by more than the tolerance. NVIDIA's libraries obey this.
os.environ["NVIDIA_TF32_OVERRIDE"] = "0"


def numbers(seed: int, *shape: int) -> Any:
    generator = random.Random(seed)

    def fill(size: int, *rest: int) -> Any:
        return [fill(*rest) if rest else float(generator.randint(-4, 4)) for _ in range(size)]

    return fill(*shape)


def flat(nested: Any) -> Iterator[float]:
    if isinstance(nested, list):
        for item in nested:
            yield from flat(item)
    else:
        yield float(nested)


def require_close(computed: Any, exact: list[float]) -> None:
    values = list(flat(computed))
    if len(values) != len(exact):
        raise ArithmeticError(f"{len(values)} numbers came back, not {len(exact)}")
    for value, wanted in zip(values, exact):
        if not abs(value - wanted) <= TOLERANCE:  # Written so that NaN fails.
            raise ArithmeticError(f"got {value} where the answer is {wanted}")


def check_matrix_product(framework: Script, device: Any) -> None:
    left, right = numbers(1, SIDE, SIDE), numbers(2, SIDE, SIDE)
    columns = list(zip(*right))
    exact = [sum(a * b for a, b in zip(row, column)) for row in left for column in columns]
    require_close(framework["matrix_product"](device, left, right), exact)


def check_convolution(framework: Script, device: Any) -> None:
    image = numbers(3, CHANNELS, IMAGE, IMAGE)
    filters = numbers(4, FILTERS, CHANNELS, KERNEL, KERNEL)
    positions = range(IMAGE - KERNEL + 1)
    taps = [(c, i, j) for c in range(CHANNELS) for i in range(KERNEL) for j in range(KERNEL)]
    exact = [
        sum(image[c][y + i][x + j] * weights[c][i][j] for c, i, j in taps)
        for weights in filters
        for y in positions
        for x in positions
    ]
    require_close(framework["convolution"](device, image, filters), exact)


def run_checks(trial: Any) -> list[dict[str, str]]:
    framework = trial.scripts[0]
    checks: dict[str, Callable[[Any], None]] = {}
    # Only a framework with checks of its own may do without these.
    if "matrix_product" in framework or "own_checks" not in framework:
        checks["matrix product"] = partial(check_matrix_product, framework)
        checks["convolution"] = partial(check_convolution, framework)
    for script in trial.scripts:
        checks.update(script.get("own_checks", dict)())

    def run(check: Callable[[Any], None]) -> None:
        check(trial.device)

    return [{"name": name, **trial.attempt(partial(run, check))} for name, check in checks.items()]


def time_product(framework: Script, device: Any) -> int | None:
    """The best of a few runs, in microseconds. Not having a time is no reason to fail."""
    try:
        multiply = framework["timed_product"](device, TIMED_SIDE)
        multiply()  # The first run also loads libraries.
        times: list[float] = []
        while len(times) < TIMED_RUNS and sum(times) < TIMING_SECONDS:
            start = time.perf_counter()
            multiply()
            times.append(time.perf_counter() - start)
    except Exception:
        return None
    return max(1, round(min(times) * 1e6))


def examine(trial: Any) -> dict[str, Any]:
    return {
        "checks": run_checks(trial),
        "product_microseconds": time_product(trial.scripts[0], trial.device),
    }
