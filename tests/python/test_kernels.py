"""Running, checking, profiling and tuning from Python, on a real driver."""

import json
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import cldeck

ROOT = Path(__file__).parents[2]
SAXPY = """
kernel void saxpy(float a, global const float* x, global float* y)
{
    y[get_global_id(0)] += a * x[get_global_id(0)];
}"""
ENDLESS = "kernel void k(global volatile int* o) { while (o[0] == 0) {} }"


def saxpy(count: int, a: float = 2) -> np.ndarray:
    x = np.arange(count, dtype=np.float32)
    return cldeck.run(SAXPY, "saxpy", [a, x, np.ones_like(x)], count).outputs["y"]


def helpers() -> list[str]:
    return [child for file in Path("/proc/self/task").glob("*/children") for child in file.read_text().split()]


def test_devices_are_a_list_that_prints_as_a_table() -> None:
    (device,) = devices = cldeck.devices()
    assert isinstance(devices, list)
    assert (device.id, device.platform) == ("0:0", "Portable Computing Language")
    assert device.properties["CL_DEVICE_MAX_COMPUTE_UNITS"] >= 1
    assert repr(devices).split()[:4] == ["id", "name", "platform", "0:0"]
    assert cldeck.run(SAXPY, device=device).json["device"] == device.name


@pytest.mark.parametrize("count", [3, 1 << 20])
def test_outputs_are_new_arrays(count: int) -> None:
    x = np.arange(count, dtype=np.float32)
    y = np.ones(count, np.float32)
    first = cldeck.run(SAXPY, "saxpy", [np.float32(2), x, y], (count,))
    second = cldeck.run(SAXPY, "saxpy", [3, y, x], count)
    assert list(first.outputs) == ["x", "y"]
    np.testing.assert_array_equal(first.outputs["x"], x)
    np.testing.assert_array_equal(first.outputs["y"], 2 * x + 1)
    np.testing.assert_array_equal(second.outputs["y"], x + 3)
    assert (y == 1).all()
    assert (first.agreement, first.launches[0].global_size) == ("unverified", [count])


def test_arrays_keep_their_shape_whatever_their_order_in_memory() -> None:
    grid = np.arange(24, dtype=np.float32).reshape(4, 6)
    for x in [grid.T, grid[:, ::2], grid.astype(">f4")]:
        y = cldeck.run(SAXPY, "saxpy", [1, x, np.zeros(x.shape, np.float32)], x.size).outputs["y"]
        np.testing.assert_array_equal(y, x)


def test_every_kind_of_argument_arrives() -> None:
    source = """typedef struct { int id; float mass; } Body;
        kernel void k(global Body* o, Body b, float2 c, long4 v, ulong big, float nan, global int* none, local int* t,
                      global const half* h) {
            t[0] = none == 0 && isnan(nan) && big == ULONG_MAX;
            o[0] = b;
            o[1].id = t[0] * v.w;
            o[1].mass = c.y + vload_half(1, h);
            printf("%d\\n", b.id);
        }"""
    body = np.dtype([("id", "i4"), ("mass", "f4")])
    values = [np.array((7, 0.5), body), 1 + 2j, (1, 2, 3, -4), 2**64 - 1, float("nan"), None, cldeck.Local(4)]
    result = cldeck.run(source, "k", [np.zeros(2, body), *values, np.array([0, 0.25], np.float16)], 1)
    assert result.outputs["o"].tolist() == [(7, 0.5), (-4, 2.25)]
    assert result.printed == "7\n"


def test_an_array_that_is_passed_twice_is_one_buffer() -> None:
    x = np.ones(4, np.float32)
    outputs = cldeck.run(SAXPY, "saxpy", [2, x, x], 4).outputs
    assert outputs["x"].tolist() == outputs["y"].tolist() == [3] * 4


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        ([2, np.ones(4), np.ones(4, np.float32)], "x: The memory holds 64-bit floats"),
        ([2, np.ones(4, np.int32), np.ones(4, np.float32)], "32-bit integers"),
        ([2, np.ones(0, np.float32), np.ones(4, np.float32)], "has 0 bytes"),
        ([2, np.array(["a"]), None], "array of numbers"),
        (["2", None, None], "cannot take a str"),
        ([2, None], "takes 3: a, x, y"),
    ],
)
def test_a_wrong_argument_is_named(args: list, complaint: str) -> None:
    with pytest.raises(cldeck.InputError, match=complaint):
        cldeck.run(SAXPY, "saxpy", args, 4)


def test_rows_of_three_are_not_taken_for_padded_vectors() -> None:
    source = "kernel void k(global float3* v) { v[get_global_id(0)] *= 2; }"
    with pytest.raises(cldeck.InputError, match="needs 4 numbers and not 3"):
        cldeck.run(source, "k", [np.ones((4, 3), np.float32)], 4)


def test_a_project_takes_and_gives_arrays() -> None:
    Path("k.cl").write_text(SAXPY + "kernel void v(global int3* p) { p[get_global_id(0)] = (int3)(1, 2, 3); }")
    variables = {
        "x": {"type": "float", "shape": [3, 2], "fill": "index"},
        "y": {"type": "float", "shape": [3, 2], "expect": {"expression": "A * i"}},
        "p": {"type": "int3", "count": 2},
    }
    launches = [
        {"kernel": "saxpy", "global": [6], "args": [2, "x", "y"]},
        {"kernel": "v", "global": [2], "args": ["p"]},
    ]
    project = {"format": 1, "sources": ["k.cl"], "parameters": {"A": 2}, "variables": variables, "launches": launches}
    Path("p.cldeck").write_text(json.dumps(project))
    own = cldeck.run("p.cldeck")
    assert own.agreement == "identical"
    assert own.outputs["y"].tolist() == [[0, 2, 4], [6, 8, 10]]
    assert own.outputs["p"].tolist() == [[1, 2, 3]] * 2
    given = cldeck.run(Path("p.cldeck"), inputs={"x": np.ones((2, 3), np.float32)})
    assert (given.agreement, given.outputs["y"].tolist()) == ("unverified", [[2] * 3] * 2)
    with pytest.raises(cldeck.InputError, match="number of elements is 5, but the variable has 6"):
        cldeck.run("p.cldeck", inputs={"x": np.ones(5, np.float32)})
    with pytest.raises(cldeck.KernelError, match=r"y\[1\] is 2 instead of 3") as mismatch:
        cldeck.run("p.cldeck", parameters={"A": 3})
    assert mismatch.value.result.outputs["y"][0, 1] == 2


def test_a_build_error_has_its_diagnostics() -> None:
    for function in [cldeck.run, cldeck.check, cldeck.profile, cldeck.tune]:
        with pytest.raises(cldeck.BuildError, match="undeclared identifier 'q'") as error:
            function("kernel void k(global int* o) {\n o[0] = q; }", "k", [np.zeros(1, np.int32)], 1)
        assert error.value.diagnostics[0].line == 2


def test_a_crash_an_overrun_and_a_hang_cost_an_exception() -> None:
    one = [np.zeros(1, np.int32)]
    with pytest.raises(cldeck.DriverError, match="SIGSEGV"):
        cldeck.run("kernel void k(global int* o) { o[1L << 40] = 1; }", "k", one, 1)
    with pytest.raises(cldeck.KernelError, match="to element 1"):
        cldeck.run("kernel void k(global int* o) { o[1] = 1; }", "k", one, 1)
    with pytest.raises(cldeck.DriverError):
        cldeck.run(ENDLESS, "k", one, 1, timeout=2)
    assert saxpy(2).tolist() == [1, 3]


def test_ctrl_c_ends_a_kernel_while_other_threads_run() -> None:
    cldeck.release()

    def interrupt() -> None:
        while not helpers():
            time.sleep(0.01)
        time.sleep(1)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        cldeck.run(ENDLESS, "k", [np.zeros(1, np.int32)], 1, timeout=0)
    assert helpers() == []


def test_calls_share_a_worker_but_threads_and_forks_do_not() -> None:
    cldeck.release()
    saxpy(8)
    warm = helpers()
    if (child := os.fork()) == 0:
        is_right = saxpy(2, 5).tolist() == [1, 6]
        cldeck.release()
        os._exit(0 if is_right else 1)
    assert os.waitpid(child, 0)[1] == 0
    saxpy(16)
    assert len(warm) == 1
    assert helpers() == warm
    with ThreadPoolExecutor(3) as pool:
        assert [y[-1] for y in pool.map(lambda a: saxpy(100_000, a), range(6))] == [99_999 * a + 1 for a in range(6)]
    cldeck.release()
    assert helpers() == []


def test_a_check_finds_the_line_and_says_what_it_covered() -> None:
    x = np.ones(64, np.float32)
    clean = cldeck.check(SAXPY, "saxpy", [2, x, x.copy()], 64)
    assert (bool(clean), clean.complete, clean.findings) == (True, True, [])
    short = cldeck.check(SAXPY, "saxpy", [2, x[:63].copy(), x], 64, engine="device")
    (finding,) = short.findings
    assert not short
    assert (finding.kind, finding.line, finding.argument, finding.index) == ("out-of-bounds", 4, "x", 63)


def test_a_profile_counts_the_given_launch() -> None:
    x = np.ones(4096, np.float32)
    (line,) = (one for one in cldeck.profile(SAXPY, "saxpy", [2, x, x.copy()], 4096).lines if one.flops)
    assert (line.line, line.executions, line.flops, line.global_bytes) == (4, 4096, 8192, 12 * 4096)


def test_a_wrong_candidate_never_wins() -> None:
    source = "kernel void k(global int* o) { o[get_global_id(0)] += STEP == 2 ? 5 : 1; }"
    tuned = cldeck.tune(source, "k", [np.zeros(4, np.int32)], 4, defines={"STEP": [1, 2]}, budget=30)
    assert str(tuned.best.defines["STEP"]) == "1"
    assert {one.status for one in tuned.candidates if str(one.defines["STEP"]) == "2"} == {"wrong"}


def test_text_stays_text_in_a_notebook() -> None:
    result = cldeck.run('kernel void k(global int* o) { printf("<b>&"); }', "k", [np.zeros(1, np.int32)], 1)
    assert "&lt;b&gt;&amp;" in result._repr_html_()
    assert "<td" in result._repr_html_()
    assert "median_ns" in repr(result)


@pytest.mark.parametrize("array", [np.zeros((8, 8), "f4", order="F"), np.zeros(128, "f4")[::2], np.zeros(64, ">f4")])
def test_an_array_passed_twice_is_one_buffer_whatever_its_order(array: np.ndarray) -> None:
    source = "kernel void k(global float* a, global float* b) { int i = get_global_id(0); a[i] += 1; b[i] += 10; }"
    assert (cldeck.run(source, "k", [array, array[:]], 64).outputs["a"] == 11).all()
    with pytest.raises(cldeck.InputError, match="0 and 1 overlap"):
        cldeck.run(source, "k", [array, array[:4]], 4)


def test_structs_and_bytes_are_not_misread() -> None:
    source = "typedef struct { char a; int b; } S; kernel void k(global S* all, S one, global int* o) { *o = one.b; }"
    fields = [("a", "i1"), ("b", ">i4")]
    aligned, out = np.dtype(fields, align=True), np.zeros(1, "i4")
    one = np.array((1, 7), aligned)
    assert cldeck.run(source, "k", [np.zeros(8, aligned), one, out], 1).outputs["o"] == 7
    assert cldeck.run(source, "k", [np.zeros(8, "V1"), one, out], 1).outputs["o"] == 7
    with pytest.raises(cldeck.InputError, match="5 bytes, but a S has 8"):
        cldeck.run(source, "k", [np.zeros(8, fields), one, out], 1)
    with pytest.raises(cldeck.InputError, match="8-bit integers"):
        cldeck.run(source, "k", [np.zeros(8, aligned), one, np.zeros(4, "u1")], 1)


@pytest.mark.parametrize(
    "source",
    [
        "global int c = 0; kernel void k(global int* y) {",
        "int c; kernel void k(global int* y) {",
        "kernel void k(global int* y) { static global int c = 0;",
    ],
)
def test_program_scope_variables_start_anew(source: str) -> None:
    for _ in range(2):
        ran = cldeck.run(source + " y[c++] = 5; }", "k", [np.zeros(1, "i4")], 1, options="-cl-std=CL2.0", repeats=None)
        assert ran.outputs["y"] == 5


def test_a_program_without_such_variables_keeps_its_helper() -> None:
    source = """struct A; struct A { int a; }; typedef struct { int b; } B; enum { c = 1 }; float f(int);
        constant int table[2] = {1, 2}; static inline int g(int x) { int y = x; return y; }
        kernel void k(global int* y) { static constant int z = 3; y[0] = g(table[1]) + z; }"""
    cldeck.run(source, options="-cl-std=CL2.0")
    before = helpers()
    cldeck.run(source, options="-cl-std=CL2.0")
    assert helpers() == before


def test_a_kernel_that_runs_alone_says_so() -> None:
    project = ROOT / "resources/examples/reduction.cldeck"
    assert "sum_total has run without the steps before it" in repr(cldeck.run(project, "sum_total"))
    assert "without the steps" not in repr(cldeck.run(project))
