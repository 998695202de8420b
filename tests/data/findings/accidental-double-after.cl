// The constants are floats.
kernel void relax(global float* x, int turns)
{
    float value = x[get_global_id(0)];
    for (int turn = 0; turn < turns; ++turn)
        value = value * 0.9f + 0.1f;
    x[get_global_id(0)] = value;
}
