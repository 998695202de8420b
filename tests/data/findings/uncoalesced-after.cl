// Adds two matrices. Neighbouring work-items take neighbouring elements.
kernel void add(global const float* a, global const float* b, global float* c, int n)
{
    const int row = get_global_id(1);
    const int column = get_global_id(0);
    c[row * n + column] = a[row * n + column] + b[row * n + column];
}
