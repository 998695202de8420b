"""Times cldeck.run beside PyOpenCL, and Trace.columns beside `cldeck-cli report`.

Usage: python.py BUILD/bin [DEVICE]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyopencl as cl

import cldeck

SOURCE = (
    "kernel void k(float a, global const float* x, global float* y) { y[get_global_id(0)] += a * x[get_global_id(0)]; }"
)


def race(ours: Callable[[], object], peer: Callable[[], object], rounds: int) -> tuple[float, float]:
    """Both medians in seconds, from interleaved rounds after one that warms up."""
    times: dict[Callable[[], object], list[float]] = {ours: [], peer: []}
    for number in range(rounds + 1):
        for work in (ours, peer) if number % 2 else (peer, ours):
            start = time.perf_counter()
            work()
            times[work].append(time.perf_counter() - start)
    return statistics.median(times[ours][1:]), statistics.median(times[peer][1:])


def bench_run(wanted: str) -> None:
    count = 32 << 20
    x, y = np.random.default_rng(1).random((2, count), np.float32)
    name = cldeck.run(SOURCE, device=wanted).json["device"]
    context = cl.Context(
        [next(one for platform in cl.get_platforms() for one in platform.get_devices() if one.name == name)]
    )
    queue = cl.CommandQueue(context)
    kernel = cl.Program(context, SOURCE).build().k

    def ours() -> np.ndarray:
        return cldeck.run(SOURCE, "k", [2, x, y], count, device=wanted).outputs["y"]

    def peer() -> np.ndarray:
        buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array) for array in (x, y)]
        kernel(queue, (count,), None, np.float32(2), *buffers)
        result = np.empty_like(y)
        cl.enqueue_copy(queue, result, buffers[1])
        return result

    kept = [cl.Buffer(context, cl.mem_flags.READ_WRITE, array.nbytes) for array in (x, y)]
    results = np.empty((2, count), np.float32)

    def peer_without_allocating() -> np.ndarray:
        for buffer, array in zip(kept, (x, y), strict=True):
            cl.enqueue_copy(queue, buffer, array)
        kernel(queue, (count,), None, np.float32(2), *kept)
        for buffer, result in zip(kept, results, strict=True):
            cl.enqueue_copy(queue, result, buffer)
        return results[1]

    for label, other in (("new buffers", peer), ("kept buffers and arrays", peer_without_allocating)):
        np.testing.assert_array_equal(ours(), other())
        mine, theirs = race(ours, other, 15)
        print(f"{name}: {mine * 1e3:.0f} ms; PyOpenCL, {label}: {theirs * 1e3:.0f} ms; ratio {mine / theirs:.2f}")


def bench_columns(programs: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "calls.cltrace"
        calls = len(cldeck.record([programs / "bench-host", "mixed", "3000000"], path, inputs=False).calls)
        report = [programs / "cldeck-cli", "report", path]
        mine, theirs = race(
            lambda: cldeck.Trace(path).columns(), lambda: subprocess.run(report, check=True, capture_output=True), 5
        )
    rates = f"{calls / mine / 1e6:.1f} M/s; report: {calls / theirs / 1e6:.1f} M/s"
    print(f"columns of {calls} calls: {rates}; ratio {theirs / mine:.2f}")


if __name__ == "__main__":
    bench_run(sys.argv[2] if len(sys.argv) > 2 else "")
    bench_columns(Path(sys.argv[1]))
