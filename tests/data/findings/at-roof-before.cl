// Steps eight recurrences as fast as the device can multiply and add.
kernel void decay(global float16* x, float keep, int turns)
{
    const float16 k = keep, one = 1.0f;
    float16 a = x[get_global_id(0)], b = a + 1, c = a + 2, d = a + 3, e = a + 4, f = a + 5, g = a + 6, h = a + 7;
    for (int turn = 0; turn < turns; ++turn) {
        a = fma(a, k, one), b = fma(b, k, one), c = fma(c, k, one), d = fma(d, k, one);
        e = fma(e, k, one), f = fma(f, k, one), g = fma(g, k, one), h = fma(h, k, one);
    }
    x[get_global_id(0)] = a + b + c + d + e + f + g + h;
}
