"""An application for the tests to record. Its time step grows, until launch 10 takes the root of a negative number."""

import numpy as np
import pyopencl as cl

import cldeck

SOURCE = """
kernel void decay(global float* heat, float step) { heat[get_global_id(0)] -= step; }
kernel void speed(global const float* heat, global float2* v) { v[get_global_id(0)] = sqrt(heat[get_global_id(0)]); }
"""


@cldeck.range("solve")
def solve(queue: cl.CommandQueue, program: cl.Program, heat: cl.Buffer, v: cl.Buffer) -> None:
    decay, speed = program.decay, program.speed
    speed(queue, (8,), None, heat, v)
    for step in range(1, 41):
        decay(queue, (8,), (4,), heat, np.float32(step))
        speed(queue, (8,), None, heat, v)
    queue.finish()


def main() -> None:
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    with cldeck.range("set-up"):
        program = cl.Program(context, SOURCE).build()
        initial = np.arange(20, 12, -1, dtype=np.float32)
        heat = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=initial)
        v = cl.Buffer(context, cl.mem_flags.READ_WRITE, 64)
    solve(queue, program, heat, v)
    cl.enqueue_copy(queue, np.empty(16, np.float32), v)


if __name__ == "__main__":
    main()
