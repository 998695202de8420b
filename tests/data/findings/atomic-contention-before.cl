// Sums a buffer. Every work-item adds each of its values to the one total.
kernel void sum(global const uint* values, global uint* total, int n)
{
    for (int i = get_global_id(0); i < n; i += get_global_size(0))
        atomic_add(total, values[i]);
}
