// Faulty on purpose. The sum does not start at zero.
kernel void running_sum(global const float* in, global float* out)
{
    const int i = get_global_id(0);
    float sum;
    for (int k = max(i - 3, 0); k <= i; ++k)
        sum += in[k];
    out[i] = sum;
}
