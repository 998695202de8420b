// Every eighth element needs a long calculation, for which the other lanes of its sub-group wait.
kernel void refine(global float* x, int turns)
{
    const int id = get_global_id(0);
    const int i = id;
    float value = x[i];
    if (i % 8 == 0) {
        for (int turn = 0; turn < turns; ++turn)
            value = 0.5f * (value + 4.0f / value);
    }
    x[i] = value;
}
