// The elements with the long calculation go to the first work-items of each group of 256.
kernel void refine(global float* x, int turns)
{
    const int id = get_global_id(0);
    const int i = (id & ~255) + (id & 31) * 8 + (id & 255) / 32;
    float value = x[i];
    if (i % 8 == 0) {
        for (int turn = 0; turn < turns; ++turn)
            value = 0.5f * (value + 4.0f / value);
    }
    x[i] = value;
}
