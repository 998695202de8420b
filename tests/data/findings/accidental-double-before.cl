// The constants are doubles, so each step converts to double and back.
kernel void relax(global float* x, int turns)
{
    float value = x[get_global_id(0)];
    for (int turn = 0; turn < turns; ++turn)
        value = value * 0.9 + 0.1;
    x[get_global_id(0)] = value;
}
