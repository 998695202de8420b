"""Recording a PyOpenCL program from Python, and reading its calls and its memory."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cldeck

APPLICATION = Path(__file__).with_name("diffusion.py")
INITIAL = np.arange(20, 12, -1, dtype=np.float32)


@pytest.fixture(scope="module", params=["inputs", "data"])
def trace(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> cldeck.Trace:
    path = tmp_path_factory.mktemp("traces") / "app.cltrace"
    return cldeck.record([sys.executable, APPLICATION], path, stacks=True, data=request.param == "data")


def line_of(text: str) -> int:
    return next(number for number, line in enumerate(APPLICATION.read_text().splitlines(), 1) if text in line)


def test_calls_have_typed_arguments(trace: cldeck.Trace) -> None:
    assert trace.status == 0
    buffers = [call for call in trace if call.function == "clCreateBuffer"]
    assert [(call.arguments["size"], call.status) for call in buffers] == [(32, 0), (64, 0)]
    launch = trace.launches[3]
    assert (launch.number, launch.kernel, launch.global_size, launch.local_size) == (3, "decay", [8], [4])
    assert launch.arguments == {"heat": "buffer#1", "step": 2.0}
    assert launch.buffer_names == ["heat"]
    assert trace.launches[-1].number == 80
    assert "81 in all" in repr(trace.launches)


def test_columns_agree_with_the_calls(trace: cldeck.Trace) -> None:
    columns = trace.columns()
    assert columns["function"].tolist() == [call.function for call in trace]
    assert columns["duration_ns"].tolist() == [call.duration_ns for call in trace]
    launches = columns["function"] == "clEnqueueNDRangeKernel"
    assert columns["device_ns"][launches].tolist() == [launch.device_ns for launch in trace.launches]


def test_any_buffer_can_be_read_at_any_launch(trace: cldeck.Trace) -> None:
    for step, launch in enumerate(trace.launches[1::2], 1):
        np.testing.assert_array_equal(launch.after("heat"), INITIAL - step * (step + 1) / 2)
    np.testing.assert_array_equal(trace.launches[3].before("heat"), INITIAL - 1)
    other = trace.launches[5].after("buffer#2")
    np.testing.assert_allclose(other, np.sqrt(np.stack([INITIAL - 3] * 2, axis=1)), rtol=1e-6)
    with pytest.raises(cldeck.InputError, match='Did you mean "heat"'):
        trace.launches[1].after("heats")


def test_a_replay_finds_the_first_nan(trace: cldeck.Trace) -> None:
    replayed = trace.replay()
    assert replayed.first_difference is None
    assert (replayed.first_nan.launch, replayed.first_nan.argument, replayed.first_nan.index) == (10, "v", 6)


def test_ranges_and_stacks_show_the_python_code(trace: cldeck.Trace) -> None:
    ranges = {one["name"]: one for one in trace.report().json["ranges"]}
    assert ranges.keys() == {"set-up", "solve"}
    assert sum(command["count"] for command in ranges["solve"]["commands"]) == 81
    finish = next(call for call in trace if call.function == "clFinish")
    for call, text in [(trace.launches[1].call, "decay(queue"), (finish, "queue.finish()")]:
        own = [(frame.function, frame.line) for frame in call.stack if frame.file == str(APPLICATION)]
        assert own[:2] == [("solve", line_of(text)), ("main", line_of("solve(queue, program"))]


def test_the_script_in_the_manual_finds_the_first_nan() -> None:
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text()
    script = next(block for block in re.findall("```python\n(.*?)```", manual, re.DOTALL) if "isnan" in block)
    assert script.count("\n") < 20
    ran = subprocess.run([sys.executable, "-c", script, sys.executable, APPLICATION], capture_output=True, text=True)
    assert ran.stdout.startswith("Launch 10, of speed, makes the first NaN, in v[6, 0]"), ran.stderr


def test_a_sanitized_recording_has_its_findings() -> None:
    findings = cldeck.record([sys.executable, APPLICATION], "t.cltrace", sanitize=True).report().findings
    assert (findings[0].kernel, findings[0].launch, findings[0].line) == ("speed", 10, 3)


def test_what_is_missing_is_an_exception() -> None:
    with pytest.raises(cldeck.InputError, match="no-such-program"):
        cldeck.record("no-such-program", "t.cltrace")
    Path("notes.txt").write_text("This is no trace, though it is long enough for one. " * 100)
    with pytest.raises(cldeck.InputError, match=r"notes\.txt"):
        cldeck.Trace("notes.txt")
    bare = cldeck.record([sys.executable, APPLICATION], "t.cltrace", inputs=False)
    with pytest.raises(cldeck.InputError, match="Record the inputs"):
        bare.launches[0].after("v")


def test_a_program_from_a_binary_is_not_taken_for_one_without_nans() -> None:
    subprocess.run([sys.executable, APPLICATION], check=True)  # This fills PyOpenCL's cache.
    trace = cldeck.record([sys.executable, APPLICATION], "t.cltrace", from_source=False)
    assert "No NaN was looked for in kernels whose types the trace lacks: decay, speed." in repr(trace.replay())
    with pytest.warns(UserWarning, match="does not tell the type of arg1"):
        assert trace.launches[0].after("arg1").dtype == np.uint8


def test_launches_that_the_host_never_looks_at(tmp_path: Path) -> None:
    program = """
import numpy as np, pyopencl as cl
context = cl.create_some_context(False)
first, second = cl.CommandQueue(context), cl.CommandQueue(context)
add = cl.Program(context, "kernel void add(global float* y, float a) { y[0] += sqrt(a); }").build().add
y = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=np.zeros(1, "f4"))
gate = cl.UserEvent(context)
add(first, (1,), None, y, np.float32(1), wait_for=[gate])
add(second, (1,), None, y, np.float32(100)).wait()
gate.set_status(0)
add(first, (1,), None, y, np.float32(-1)).wait()"""
    recorded = cldeck.record([sys.executable, "-c", program], tmp_path / "t.cltrace")
    assert [launch.before("y")[0] for launch in recorded.launches] == [10, 0, 11]
    nan = recorded.replay().first_nan
    assert nan is not None
    assert nan.launch == 2
    cldeck.record(["true"], recorded.path)
    with pytest.raises(cldeck.InputError, match="replaced"):
        recorded.report()
