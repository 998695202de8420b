// Correct kernels that are hard to rewrite. There are 64 work-items in groups of 16, and in[i] is i.
#define GLUE(a, b) a##b
#define VECTOR(type, n) GLUE(type, n)
#define SWAP(a, b) do { __typeof__(a) kept = a; a = b; b = kept; } while (0)
#define CALL(f, ...) f(__VA_ARGS__)
#define SUM_OF(name, type) type name(global const type* p, int n) { type s = 0; while (n--) s += *p++; return s; }
#if defined(cl_khr_byte_addressable_store) && __OPENCL_VERSION__ >= 110
#define OFFSET 3
#else
#define OFFSET 4
#endif

typedef global int* Out;
typedef struct { global const int* from; Out to; local int* near; } Ends;
typedef struct { char c; float3 v; int row[2][3]; } Mixed;
typedef union { uint word; uchar bytes[4]; } Word;
enum { Width = 4 };
constant short weights[2][2] = {{1, 2}, {3, 4}};
constant char text[] = "a\"b;}";

SUM_OF(sumOf, int)
static inline int twice(const int* p) { return 2 * *p; }
static global const int* pick(global const int* a, global const int* b, bool first) { return first ? a : b; }
void advance(global const int** p, int by) { *p += by; }
void copyOne(Ends ends, int at) { ends.to[at] += ends.from[at] + ends.near[at % 16]; }
static int window(local const int* s, int at) { return s[at] + s[at + 1] + s[at + 2]; }
int last(const int row[3]) { return row[2]; }

Mixed mixed(int seed)
{
    Mixed made = {.c = 1, .v = (float3)(seed), .row = {{seed, 1, 2}, {3, 4, seed}}};
    return made;
}

kernel void pointers(global const int* restrict in, global int* o, local int* t)
{
    const size_t i = get_global_id(0);
    const int x = get_local_id(0);
    global const int *p = in - 1, *end = in + 64, *none = 0;
    t[x] = p[i + 1] + *(end - 1 - i) + i[in] + (none != 0 ? *none : 0) + (i < 63 && in[i + 1] > 9);
    barrier(CLK_LOCAL_MEM_FENCE);
    advance(&p, 1);
    SWAP(p, end);
    Ends ends = {end, o, t};
    copyOne(ends, i);
    int own[Width] = {1, 2, 3, 4}, *cursor = own, n = 0;
    *cursor++ += own[++n];
    cursor[n++] *= 2;
    o[i] += twice(&own[2]) + n + pick(in, p - 1, i % 2)[0] + CALL(sumOf, in, x) + (p - end) + sizeof in[99];
    o[i] += *(global const int*)((size_t)(in + i) & ~(size_t)15) + ((global const uchar*)in)[4 * i] + (&in[64] - in);
    o[i] += weights[i % 2][x / 8] + text[i % sizeof text] + (&weights[0][0])[i % 4] + OFFSET;
}

kernel void values(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0);
    VECTOR(float, 4) v = convert_float4(vload4(i / 4, in)), pair[2] = {v, -v};
    v.xy = v.wz;
    v.odd *= 0.5f;
    pair[i % 2].lo.x += (float4)(v.xyz, 1.0f).w;
    pair[1] = (float4)(i);
    float whole, part = fract(v.x / 3 + v.y * 0.1f, &whole);
    Mixed m = mixed(i), copies[2];
    copies[i % 2] = m;
    Word w;
    w.word = i * 0x01020304U;
    uchar small = 250;
    small += i;
    short2 halves = as_short2(w.word) >> 1;
    int total = copies[i % 2].row[1][i % 3] + last(m.row[0]) + mixed(1).row[0][i % 3] + w.bytes[i % 4] + small++ + halves.y;
    total += (INT_MAX - 70 + i + 70 - 70) % 7 + (i != 0 ? 64 / i : 0) + convert_uchar_sat(v.x * 99) + (int)(part * 100);
    total += isnan(NAN * i);
    total += select(0.0f, 1 / (float)i, i > 0) > 0.1f;
    total += isinf(fmin(INFINITY, v.x) - INFINITY) + (int)dot(pair[0], pair[1]) + (int)m.v.z + (int)whole + -i;
    switch (i % 3) {
    case 0:
        total ^= in[i];
    case 1: {
        const int* q = &total;
        total = *q + 1;
        break;
    }
    default:
        goto done;
    }
    total <<= 1;
done:
    o[i] = total;
}

kernel void inner(global const int* in, global int* o, local int* t)
{
    o[get_global_id(0)] += in[get_local_id(0)];
}

__attribute__((reqd_work_group_size(16, 1, 1))) kernel void groups(global const int* in, global int* o, local int* t)
{
    local int tile[4][5], count;
    const int i = get_global_id(0), x = get_local_id(0);
    event_t copy = async_work_group_strided_copy(t, in + get_group_id(0), 16, 4, 0);
    wait_group_events(1, &copy);
    if (x == 0)
        count = 0;
    tile[x / 4][x % 4] = t[15 - x];
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&count, x);
    int sum = 0;
#pragma unroll
    for (int k = 0; k < 4; ++k)
        sum += tile[k][x % 4] * in[k * 16 + x];
    for (int k = 0; k < 100; k += 3) {
        if (i + k >= 64)
            break;
        sum += in[i + k];
    }
    for (int step = 8; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (x < step)
            t[x] += t[x + step];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    o[i] = sum + count + t[0] + window(tile[0], x % 2) + window(tile[0], 1 - x % 2) + sizeof __func__;
    inner(in + 8, o, t);
    if (i % 2)
        return;
    o[i] = -o[i];
}

uint tripled(uint a, int times) { while (times-- > 2) a *= 3; return a; }

// An arm that has a barrier and ends in a branch.
kernel void arms(global const int* in, global int* o, local int* t)
{
    const int x = get_local_id(0), n = in[3];
    uint sum = x, own[4] = {0};
    if (n > 1) {
        for (int k = 0; k < n; ++k) {
            sum += x;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        if (x & 1) {
            own[(sum + x) & 3] += sum;
            sum += tripled(sum, x);
        }
    }
    o[get_global_id(0)] = sum + own[1];
}

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void halves(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0);
    half2 pair[2] = {(half2)(in[i], 0.5h), (half2)2};
    pair[i % 2].x *= 1.5h;
    ((global half2*)o)[i] = pair[0] * pair[1];
}
#endif

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
int anywhere(const int* p, int at) { return p[at]; }

kernel void generics(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0), own[2] = {5, 6};
    t[i % 16] = i;
    const int* each[3] = {in, t, own};
    o[i] = anywhere(in, i) + anywhere(t, i % 16) + anywhere(own, i % 2) + *each[i % 2 * 2];
    atomic_fetch_add((global atomic_int*)o + i, 1);
}
#endif

#if __OPENCL_C_VERSION__ >= 200 && defined(cl_intel_subgroups)
kernel void subGroups(global const int* in, global int* o, local int* t)
{
    const int i = get_global_id(0);
    o[i] = (sub_group_reduce_add(in[i]) >= i) + (intel_sub_group_shuffle(in[i], get_sub_group_local_id()) == i);
    o[i] += intel_sub_group_block_read((global const uint*)in + i - get_sub_group_local_id());
}
#endif

#ifdef __NV_CL_C_VERSION
kernel void assembly(global const int* in, global int* o, local int* t)
{
    int bits;
    asm("popc.b32 %0, %1;" : "=r"(bits) : "r"((int)get_global_id(0)));
    o[get_global_id(0)] = bits + in[bits];
}
#endif
