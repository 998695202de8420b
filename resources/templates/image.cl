constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void invert(read_only image2d_t in, write_only image2d_t out)
{
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    const float4 pixel = read_imagef(in, nearest, at);
    write_imagef(out, at, (float4)(1.0f - pixel.xyz, pixel.w));
}
