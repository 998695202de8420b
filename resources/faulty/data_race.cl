// Faulty on purpose. Each group reverses its elements, but no barrier parts the writing from the reading.
kernel void reverse(global const float* in, global float* out)
{
    local float tile[64];
    const int x = get_local_id(0);
    tile[x] = in[get_global_id(0)];
    out[get_global_id(0)] = tile[63 - x];
}
