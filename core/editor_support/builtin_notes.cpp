#include "core/editor_support/builtin_notes.h"

#include "core/base/strings.h"

namespace cldeck {
namespace {

struct BuiltinNote {
    std::string_view names; // A name that ends in * is a prefix. The first row that matches counts.
    Message text;
};

std::vector<BuiltinNote> builtinNotes() // NOLINT(readability-function-size): a table
{
    return {
        {"get_work_dim", Message::tr("The number of dimensions of the launch.")},
        {"get_global_id", Message::tr("This work-item's index in the whole launch, along one dimension.")},
        {"get_global_size", Message::tr("The number of work-items along one dimension.")},
        {"get_global_offset", Message::tr("The index of the launch's first work-item, along one dimension.")},
        {"get_local_id", Message::tr("This work-item's index in its work-group, along one dimension.")},
        {"get_local_size", Message::tr("The size of this work-group along one dimension.")},
        {"get_enqueued_local_size",
         Message::tr("The work-group size that was asked for; a group at the edge may be smaller.")},
        {"get_group_id", Message::tr("This work-group's index along one dimension.")},
        {"get_num_groups", Message::tr("The number of work-groups along one dimension.")},
        {"get_global_linear_id get_local_linear_id",
         Message::tr("This work-item's index, with all dimensions flattened into one.")},
        {"get_sub_group_size get_max_sub_group_size",
         Message::tr("The number of work-items in this sub-group, or in the largest.")},
        {"get_num_sub_groups get_enqueued_num_sub_groups", Message::tr("The number of sub-groups in a work-group.")},
        {"get_sub_group_id get_sub_group_local_id",
         Message::tr("The index of this sub-group, or of this work-item in it.")},
        {"barrier work_group_barrier sub_group_barrier",
         Message::tr(
             "Waits for every work-item of the group, all of which must reach it, and orders their memory accesses.")},
        {"mem_fence read_mem_fence write_mem_fence atomic_work_item_fence",
         Message::tr("Orders this work-item's memory accesses, and waits for nobody.")},
        {"async_work_group_*",
         Message::tr("Starts a copy between global and local memory. The whole work-group must call it.")},
        {"wait_group_events", Message::tr("Waits for asynchronous copies to end.")},
        {"prefetch", Message::tr("Hints that global memory will be read soon.")},
        {"convert_*",
         Message::tr(
             "Converts the value. _sat clamps it to the type's range, and _rte, _rtz, _rtp and _rtn choose the rounding.")},
        {"as_*", Message::tr("The same bits, read as another type of the same size.")},
        {"vload_half* vloada_half*", Message::tr("Loads halves as floats. The offset counts vectors.")},
        {"vstore_half* vstorea_half*", Message::tr("Stores floats as halves. The offset counts vectors.")},
        {"vload*", Message::tr("Loads a vector from an array of scalars. The offset counts vectors.")},
        {"vstore*", Message::tr("Stores a vector into an array of scalars. The offset counts vectors.")},
        {"shuffle shuffle2", Message::tr("Makes a vector of the components that the mask names.")},
        {"printf", Message::tr("Prints formatted text on the host. %v4f prints a vector.")},
        {"read_image*", Message::tr("Reads a pixel, through the sampler if there is one.")},
        {"write_image*", Message::tr("Writes a pixel, converted to the image's format.")},
        {"get_image_channel_*", Message::tr("The image's channel order or channel type, as a CLK_ constant.")},
        {"get_image_*", Message::tr("One of the image's sizes.")},
        {"atomic_cmpxchg atom_cmpxchg",
         Message::tr("Atomically stores the new value if the old one equals the given one. Returns the old value.")},
        {"atomic_compare_exchange_*",
         Message::tr("Atomically stores the new value if the old one is as expected, and says whether it did.")},
        {"atomic_load* atomic_store* atomic_flag_clear*",
         Message::tr("Reads or writes a value in one indivisible step.")},
        {"atomic_init", Message::tr("Gives an atomic object its first value. This is not atomic itself.")},
        {"atomic_* atom_*",
         Message::tr("Changes a value in memory in one indivisible step, and returns the old value.")},
        {"read_pipe write_pipe", Message::tr("Moves one packet through a pipe. Returns 0 if it could.")},
        {"is_valid_reserve_id is_valid_event", Message::tr("Whether a reservation or an event is valid.")},
        {"get_default_queue", Message::tr("The device's own queue, for enqueue_kernel.")},
        {"ndrange_*", Message::tr("Describes the sizes of a launch from the device.")},
        {"enqueue_marker retain_event release_event create_user_event set_user_event_status capture_event_profiling_info",
         Message::tr("Works with the events of commands that the device enqueues.")},
        {"get_fence", Message::tr("The fence flag for the memory that a generic pointer points into.")},
        {"work_group_all work_group_any sub_group_all sub_group_any",
         Message::tr("Whether the condition holds for all work-items of the group, or for any.")},
        {"work_group_broadcast sub_group_broadcast*", Message::tr("Gives one work-item's value to the whole group.")},
        {"work_group_reduce_* sub_group_reduce_*", Message::tr("Combines the values of all work-items of the group.")},
        {"work_group_scan_* sub_group_scan_*",
         Message::tr("Combines the values of the work-items before this one, and its own if inclusive.")},
        {"sub_group_* intel_sub_group_*", Message::tr("An operation that the work-items of a sub-group do together.")},
        {"native_*", Message::tr("The device's own quick form of this function, with whatever accuracy it has.")},
        {"half_* fast_*", Message::tr("A quick form of this function on floats, with about 10 bits of accuracy.")},
        {"sin cos tan", Message::tr("The sine, cosine or tangent of an angle in radians.")},
        {"sinpi cospi tanpi", Message::tr("The sine, cosine or tangent of π·x.")},
        {"sincos", Message::tr("Returns the sine, and stores the cosine.")},
        {"asin acos atan", Message::tr("The angle, in radians, that has this sine, cosine or tangent.")},
        {"asinpi acospi atanpi atan2pi", Message::tr("The inverse trigonometric function, divided by π.")},
        {"atan2", Message::tr("The angle of the point (x, y), from −π to π. y comes first.")},
        {"sinh cosh tanh asinh acosh atanh", Message::tr("A hyperbolic function, or its inverse.")},
        {"exp exp2 exp10", Message::tr("e, 2 or 10 to the power x.")},
        {"expm1 log1p", Message::tr("exp(x) − 1 or log(1 + x), accurate near zero.")},
        {"log log2 log10", Message::tr("The logarithm to the base e, 2 or 10.")},
        {"pow pown powr", Message::tr("x to the power y. pown takes a whole y, and powr no negative x.")},
        {"sqrt", Message::tr("The square root.")},
        {"rsqrt", Message::tr("One over the square root.")},
        {"cbrt rootn", Message::tr("The cube root, or the n-th root.")},
        {"hypot", Message::tr("sqrt(x² + y²), without overflow on the way.")},
        {"erf erfc", Message::tr("The error function, or one minus it.")},
        {"tgamma lgamma lgamma_r", Message::tr("The gamma function, or the logarithm of its magnitude.")},
        {"floor ceil trunc", Message::tr("Rounds down, up or towards zero, to a whole number.")},
        {"round rint",
         Message::tr("The nearest whole number. A tie goes away from zero with round, and to the even one with rint.")},
        {"fract modf",
         Message::tr(
             "Returns the fraction, and stores the whole part. fract rounds that down, and modf towards zero.")},
        {"fmod remainder remquo",
         Message::tr("What is left of x / y. fmod truncates the quotient, and the others round it.")},
        {"frexp logb ilogb", Message::tr("Takes the binary exponent out of a number.")},
        {"ldexp", Message::tr("x times 2 to the power n.")},
        {"fabs abs", Message::tr("The absolute value. abs is for integers, and returns an unsigned one.")},
        {"abs_diff", Message::tr("|x − y|, without overflow.")},
        {"fdim", Message::tr("x − y if that is positive, or else 0.")},
        {"fmin fmax", Message::tr("The smaller or the larger of two numbers. A NaN is ignored.")},
        {"min max", Message::tr("The smaller or the larger of two numbers, neither of which may be NaN.")},
        {"minmag maxmag", Message::tr("Whichever has the smaller or the larger magnitude.")},
        {"clamp", Message::tr("Limits x to a range.")},
        {"fma", Message::tr("a·b + c, rounded once. It is slow where the device has no such instruction.")},
        {"mad", Message::tr("a·b + c, as quickly as the device can, and perhaps less accurately.")},
        {"copysign", Message::tr("The magnitude of x with the sign of y.")},
        {"sign signbit", Message::tr("The sign: as −1, 0 or 1, or as whether its bit is set.")},
        {"nan", Message::tr("A quiet NaN that carries the given bits.")},
        {"nextafter", Message::tr("The next representable number after x, towards y.")},
        {"degrees radians", Message::tr("Converts an angle between radians and degrees.")},
        {"mix", Message::tr("x + (y − x)·a, for a from 0 to 1.")},
        {"step", Message::tr("0 if x is below the edge, or else 1. The edge comes first.")},
        {"smoothstep", Message::tr("Rises smoothly from 0 to 1 as x goes from one edge to the other.")},
        {"dot dot_*", Message::tr("The dot product of two vectors.")},
        {"cross", Message::tr("The cross product of two vectors.")},
        {"length distance", Message::tr("The length of a vector, or of the difference of two.")},
        {"normalize", Message::tr("The vector of length 1 in the same direction.")},
        {"add_sat sub_sat mad_sat",
         Message::tr("Integer arithmetic that stops at the type's limits instead of wrapping.")},
        {"hadd rhadd", Message::tr("The mean of two integers, rounded down or up, without overflow.")},
        {"mul_hi mad_hi", Message::tr("The upper half of a product; mad_hi adds c to it.")},
        {"mul24 mad24", Message::tr("A quick product of integers that fit in 24 bits; mad24 adds c to it.")},
        {"clz ctz", Message::tr("The number of leading or trailing zero bits.")},
        {"popcount", Message::tr("The number of bits that are set.")},
        {"rotate", Message::tr("Rotates the bits to the left.")},
        {"upsample", Message::tr("Joins a high half and a low half into one wider integer.")},
        {"select", Message::tr("b where c is true, or else a. In a vector, the top bit of c decides.")},
        {"bitselect", Message::tr("Takes each bit from b where c has it set, or else from a.")},
        {"any all", Message::tr("Whether the top bit is set in any component, or in all.")},
        {"is*", Message::tr("Tests numbers. True is 1 for a scalar, and −1 in a vector.")},
    };
}

} // namespace

Message noteOnBuiltin(std::string_view name)
{
    static const std::vector<BuiltinNote> notes = builtinNotes();
    for (const auto& [names, text] : notes) {
        for (const std::string_view known : split(names, ' ')) {
            if (known.ends_with('*') ? name.starts_with(known.substr(0, known.size() - 1)) : name == known)
                return text;
        }
    }
    return {};
}

} // namespace cldeck
