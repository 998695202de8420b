// Each work-item sums its values by itself, and each group adds to the total once.
kernel void sum(global const uint* values, global uint* total, int n)
{
    local uint share;
    uint mine = 0;
    for (int i = get_global_id(0); i < n; i += get_global_size(0))
        mine += values[i];
    if (get_local_id(0) == 0)
        share = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&share, mine);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        atomic_add(total, share);
}
