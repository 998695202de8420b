// Sums a buffer in two launches: every work-group reduces its share in local memory,
// then one group sums the shares.

// The local size must be a power of two. Work-item 0 gets the group's total.
uint sum_of_group(uint mine, local uint* scratch)
{
    const uint id = get_local_id(0);
    scratch[id] = mine;
    for (uint reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < reach)
            scratch[id] += scratch[id + reach];
    }
    return scratch[id];
}

kernel void sum_shares(global const uint* values, uint n, global uint* shares, local uint* scratch)
{
    uint mine = 0;
    for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
        mine += values[i];

    const uint share = sum_of_group(mine, scratch);
    if (get_local_id(0) == 0)
        shares[get_group_id(0)] = share;
}

kernel void sum_total(global const uint* shares, global uint* total, local uint* scratch)
{
    const uint sum = sum_of_group(shares[get_local_id(0)], scratch);
    if (get_global_id(0) == 0) {
        *total = sum;
        printf("The sum is %u\n", sum);
    }
}
