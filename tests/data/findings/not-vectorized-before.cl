// C = A * B, with one element of C for each work-item.
kernel void product(global const float* a, global const float* b, global float* c, int n)
{
    const int column = get_global_id(0);
    const int row = get_global_id(1);
    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
