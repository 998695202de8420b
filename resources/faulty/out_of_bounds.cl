// Faulty on purpose. The launch has 1024 work-items for 1000 elements, and the test lets one too many through.
kernel void squares(global float* o, int n)
{
    const int i = get_global_id(0);
    if (i <= n)
        o[i] = i * i;
}
