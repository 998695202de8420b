// A line with a fault says after "finds" what the device must find on it. There are 64 work-items in groups of 16.
#define AT(p, n) (p)[n]
#define NEXT(p) AT(p, get_global_id(0) + 1)
typedef struct { global const int* values; int row[4]; } Holder;
constant int table[] = {1, 2};

int helper(global const int* from, int at)
{
    return from[at]; // finds out-of-bounds: reads in[-2]; in holds 64 ints; work-item 0
}

global int* shifted(global int* p) { return p + 2; }

kernel void memory(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0), x = get_local_id(0);
    local int grid[2][8];
    int own[4] = {0}, sum = 0, n = i;
    sum += in[i - 1]; // finds out-of-bounds: reads in[-1]; in holds 64 ints; work-item 0
    o[i + 60] = 1; // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 4 (times: 60)
    o[1L << 40] = 1; // finds out-of-bounds: writes o[1099511627776]
    if (i == 0) o[in - o] = 1; // finds out-of-bounds: writes o[
    t[x + 1] = 1; // finds out-of-bounds: writes t[16]; t holds 16 ints; work-item 15 (times: 4)
    grid[0][x] = 1; // finds out-of-bounds: writes grid at subscript 8, in an array of 8; work-item 8
    sum += own[i % 5]; // finds out-of-bounds: reads own[4]; own holds 4 ints; work-item 4
    sum += table[i % 3]; // finds out-of-bounds: reads table[2]; table holds 2 ints; work-item 2
    sum += vload4(0, in + i).w; // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 61
    vstore2((int2)1, i, o); // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 32
    atomic_inc(o + 64); // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 0 (times: 64)
    event_t copy = async_work_group_copy(t, in + 50, 16, 0); // finds out-of-bounds: reads in[64]
    wait_group_events(1, &copy);
    sum += NEXT(in); // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 63; in the macro AT
    sum += helper(in, i - 2);
    shifted(o)[i] = 1; // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 62
    ((global int4*)o)[i].yx = 1; // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 16
    o[++n]++; // finds out-of-bounds: writes o[64]; o holds 64 ints; work-item 63
    Holder holder = {in, {0}};
    sum += holder.values[i + 3]; // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 61
    global const int* rows[2] = {in + (1L << 40), in + (1L << 41)};
    sum += *rows[i % 2]; // finds out-of-bounds: reads in[1099511627776]; in holds 64 ints; work-item 0 (times: 64)
    sum += *(i < 99 ? in + i + 4 : o); // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 60
    for (int k = 0; k <= i + 1; ++k)
        sum += in[k]; // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 63
    while (in[n] != -5) // finds out-of-bounds: reads in[64]; in holds 64 ints; work-item 0
        ++n;
    global int* none = 0;
    none[i] = sum; // finds out-of-bounds: writes through a pointer that is null
}

kernel void arithmetic(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0), v = in[i];
    uint sum = 7 / v; // finds undefined-arithmetic: an integer is divided by zero; work-item 0
    sum += ((int2)7 % (int2)(1, v - 3)).y; // finds undefined-arithmetic: a remainder is taken by zero; work-item 3
    sum += INT_MIN / (v == 5 ? -1 : 1); // finds undefined-arithmetic: the least int is divided by -1; work-item 5
    sum += v * 0x4000000; // finds undefined-arithmetic: 2147483648 does not fit in int; work-item 32
    sum ^= LONG_MAX - 9 + v; // finds undefined-arithmetic: does not fit in long; work-item 10
    sum += (uchar)(v * 8.0f); // finds undefined-arithmetic: 256 is converted to uchar, which cannot hold it; work-item 32
    sum += convert_uint(v - 1.0f); // finds undefined-arithmetic: -1 is converted to uint
    sum += mul24(v << 18, 1); // finds undefined-arithmetic: mul24 is undefined unless
    sum += clamp(1, v, 61); // finds undefined-arithmetic: clamp is undefined unless minval ≤ maxval; work-item 62
    const float large = 1 / (v - 7.0f); // finds non-finite: the first infinity is made here, as float; work-item 7
    const float root = sqrt(v - 1.0f); // finds non-finite: the first NaN is made here, as float; work-item 0
    vstore_half(v == 9 ? 7e4f : 1, i, (global half*)o); // finds non-finite: the first infinity is made here, as half; work-item 9
    o[32 + i / 2] = sum + (large * 2 + root > 0);
}
