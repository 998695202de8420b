// C = A * B, with five defines for the tuner to choose. A work-group of GROUP_X by GROUP_Y
// work-items shares DEPTH columns of A and rows of B in local memory, and each work-item
// keeps ITEM_X by ITEM_Y sums in registers. n must be a multiple of 256.
#ifndef GROUP_X
#define GROUP_X 16
#define GROUP_Y 16
#define ITEM_X 1
#define ITEM_Y 1
#define DEPTH 16
#endif

#define WIDTH (GROUP_X * ITEM_X)
#define HEIGHT (GROUP_Y * ITEM_Y)
#define ITEMS (GROUP_X * GROUP_Y)

// Where a work-item's i-th row or column lies in the tile. Runs of up to four let
// the compiler load them as one vector, while neighbours still read neighbouring banks.
inline int place(int item, int i, int each, int group)
{
    const int run = min(each, 4);
    return (i / run * group + item) * run + i % run;
}

__attribute__((reqd_work_group_size(GROUP_X, GROUP_Y, 1)))
kernel void matmul_tunable(global const float* restrict a, global const float* restrict b,
                           global float* restrict c, int n)
{
    local float tile_a[DEPTH][HEIGHT + 4] __attribute__((aligned(16)));
    local float tile_b[DEPTH][WIDTH] __attribute__((aligned(16)));

    const int x = get_local_id(0);
    const int y = get_local_id(1);
    const int item = y * GROUP_X + x;
    const int left = get_group_id(0) * WIDTH;
    const int top = get_group_id(1) * HEIGHT;

    float sums[ITEM_Y][ITEM_X] = {{0.0f}};
    for (int start = 0; start < n; start += DEPTH) {
        #pragma unroll
        for (int first = 0; first < HEIGHT * DEPTH; first += ITEMS) {
            const int i = first + item;
            if (HEIGHT * DEPTH % ITEMS == 0 || i < HEIGHT * DEPTH)
                tile_a[i % DEPTH][i / DEPTH] = a[(top + i / DEPTH) * n + start + i % DEPTH];
        }
        #pragma unroll
        for (int first = 0; first < WIDTH * DEPTH; first += ITEMS) {
            const int i = first + item;
            if (WIDTH * DEPTH % ITEMS == 0 || i < WIDTH * DEPTH)
                tile_b[i / WIDTH][i % WIDTH] = b[(start + i / WIDTH) * n + left + i % WIDTH];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int k = 0; k < DEPTH; ++k) {
            #pragma unroll
            for (int j = 0; j < ITEM_Y; ++j) {
                const float factor = tile_a[k][place(y, j, ITEM_Y, GROUP_Y)];
                #pragma unroll
                for (int i = 0; i < ITEM_X; ++i)
                    sums[j][i] += factor * tile_b[k][place(x, i, ITEM_X, GROUP_X)];
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    #pragma unroll
    for (int j = 0; j < ITEM_Y; ++j) {
        const int row = top + place(y, j, ITEM_Y, GROUP_Y);
        #pragma unroll
        for (int i = 0; i < ITEM_X; ++i)
            c[row * n + left + place(x, i, ITEM_X, GROUP_X)] = sums[j][i];
    }
}
