#define GROUP 64

// Each work-group adds up its own part of the input.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void sum(global const int* in, global int* sums, uint n)
{
    local int shared[GROUP];
    const size_t own = get_local_id(0);
    shared[own] = get_global_id(0) < n ? in[get_global_id(0)] : 0;
    for (size_t reach = GROUP / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (own < reach)
            shared[own] += shared[own + reach];
    }
    if (own == 0)
        sums[get_group_id(0)] = shared[0];
}
