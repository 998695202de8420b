// Each cell becomes the mean of its four neighbours. At an edge, the cell stands in for the one that is missing.
kernel void relax(global const float* in, global float* out, int width, int height)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height)
        return;
    const float across = in[y * width + max(x - 1, 0)] + in[y * width + min(x + 1, width - 1)];
    const float down = in[max(y - 1, 0) * width + x] + in[min(y + 1, height - 1) * width + x];
    out[y * width + x] = 0.25f * (across + down);
}
