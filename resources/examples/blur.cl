// A box blur. The sampler clamps to the edge, so the kernel needs no bounds check of its own.
kernel void blur(read_only image2d_t source, write_only image2d_t blurred, sampler_t edge, int radius)
{
    const int2 at = (int2)(get_global_id(0), get_global_id(1));

    float4 sum = 0.0f;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x)
            sum += read_imagef(source, edge, at + (int2)(x, y));
    }
    const int side = 2 * radius + 1;
    write_imagef(blurred, at, sum / (side * side));
}
