// The program of format1.cldeck.
kernel void scale(global float* v, local float* tile, float2 by)
{
    tile[get_local_id(0)] = v[get_global_id(0)];
    v[get_global_id(0)] = tile[get_local_id(0)] * by.x + by.y + BIAS;
}

kernel void sample(read_only image2d_t picture, sampler_t how, global uint* red, int row)
{
    const int x = get_global_id(0);
    red[x] = read_imageui(picture, how, (int2)(x, row)).x;
}
