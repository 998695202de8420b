// The sum of the recurrences has a closed form.
kernel void decay(global float16* x, float keep, int turns)
{
    const float left = pown(keep, turns);
    x[get_global_id(0)] = (8 * x[get_global_id(0)] + 28) * left + 8 * (1 - left) / (1 - keep);
}
