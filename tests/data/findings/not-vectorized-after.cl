// C = A * B, with 16 neighboring elements of C for each work-item.
kernel void product(global const float* a, global const float* b, global float* c, int n)
{
    const int column = 16 * get_global_id(0);
    const int row = get_global_id(1);
    float16 sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * vload16(0, b + k * n + column);
    vstore16(sum, 0, c + row * n + column);
}
