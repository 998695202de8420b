// C = A * B for square matrices, stored row by row. Every work-item reads a whole row and
// a whole column. The project fills A and B so that their product has a closed form to check.
kernel void matmul_naive(global const float* a, global const float* b, global float* c, int n)
{
    const int column = get_global_id(0);
    const int row = get_global_id(1);
    if (row >= n || column >= n)
        return;

    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
