// C = A * B in tiles. A work-group shares one tile of each matrix in local memory, which
// divides the reads from global memory by TILE. The naive kernel runs too, for comparison.
#ifndef TILE
#define TILE 16
#endif

kernel void matmul_tiled(global const float* a, global const float* b, global float* c, int n)
{
    local float tile_a[TILE][TILE];
    local float tile_b[TILE][TILE];

    const int x = get_local_id(0);
    const int y = get_local_id(1);
    const int column = get_global_id(0);
    const int row = get_global_id(1);

    float sum = 0.0f;
    for (int start = 0; start < n; start += TILE) {
        // Work-items beyond the edge still have to reach the barriers, so they load zeros.
        tile_a[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0.0f;
        tile_b[y][x] = column < n && start + y < n ? b[(start + y) * n + column] : 0.0f;
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int k = 0; k < TILE; ++k)
            sum += tile_a[y][k] * tile_b[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < n && column < n)
        c[row * n + column] = sum;
}
