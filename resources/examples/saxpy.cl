// y = a * x + y, with one work-item for each element.
kernel void saxpy(float a, global const float* x, global float* y, uint n)
{
    const size_t i = get_global_id(0);

    // The global size is rounded up to whole work-groups, so some work-items may be idle.
    if (i < n)
        y[i] = a * x[i] + y[i];
}
