// Two kernels in a row: the first counts how often each byte occurs, the second adds the counts up.
kernel void count_bytes(global const uchar* bytes, global uint* counts)
{
    atomic_inc(&counts[bytes[get_global_id(0)]]);
}

kernel void running_total(global const uint* counts, global uint* totals)
{
    uint total = 0;
    for (size_t bin = 0; bin <= get_global_id(0); ++bin)
        total += counts[bin];
    totals[get_global_id(0)] = total;
}
