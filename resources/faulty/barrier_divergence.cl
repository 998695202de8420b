// Faulty on purpose. The work-items beyond n leave early, so the rest of their group waits for them in vain.
kernel void subtract_first(global const float* in, global float* out, int n)
{
    local float first;
    const int i = get_global_id(0);
    if (i >= n)
        return;
    if (get_local_id(0) == 0)
        first = in[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = in[i] - first;
}
