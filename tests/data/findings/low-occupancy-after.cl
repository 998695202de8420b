// Reverses each work-group's part of an array. The tile is as large as a group.
kernel void reverse(global const float* from, global float* to)
{
    local float tile[64];
    const int id = get_local_id(0);
    tile[id] = from[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    to[get_global_id(0)] = tile[get_local_size(0) - 1 - id];
}
