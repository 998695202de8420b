// Each work-item walks along a row of a tile. All rows start in the same bank.
kernel void weigh_rows(global const float* in, global float* out, int turns)
{
    local float tile[64][64];
    const int id = get_local_id(0);
    for (int row = 0; row < 64; ++row)
        tile[row][id] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = 0.0f;
    for (int turn = 0; turn < turns; ++turn)
        sum += tile[id][turn & 63];
    out[get_global_id(0)] = sum;
}
