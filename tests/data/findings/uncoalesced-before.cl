// Adds two matrices. Neighbouring work-items are a row apart.
kernel void add(global const float* a, global const float* b, global float* c, int n)
{
    const int row = get_global_id(0);
    const int column = get_global_id(1);
    c[row * n + column] = a[row * n + column] + b[row * n + column];
}
