// Lets each value settle at 2. A work-item takes its 320 values in passes of 32.
#define PASS 32

kernel void settle(global float* values, int steps)
{
    const int items = get_global_size(0);
#pragma unroll 1
    for (int first = 0; first < 320; first += PASS) {
        global float* own = values + first * items + get_global_id(0);
        float kept[PASS];
#pragma unroll
        for (int k = 0; k < PASS; ++k)
            kept[k] = own[k * items];
#pragma unroll 1
        for (int step = 0; step < steps; ++step) {
#pragma unroll
            for (int k = 0; k < PASS; ++k)
                kept[k] = 0.5f * kept[k] + 1.0f;
        }
#pragma unroll
        for (int k = 0; k < PASS; ++k)
            own[k * items] = kept[k];
    }
}
