// One work-group does all of the work.
kernel void roots(global float* x, int n)
{
    for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
        float root = x[i];
        for (int turn = 0; turn < 16; ++turn)
            root = 0.5f * (root + x[i] / root);
        x[i] = root;
    }
}
