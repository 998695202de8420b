#include "ui/editor/opencl_lexer.h"

#include "core/base/strings.h"
#include "core/data/layout.h"
#include "ui/widgets/theme.h"

namespace cldeck {
namespace {

/// Every combination of one word from each list, where "-" stands for nothing.
std::string combine(std::initializer_list<std::string_view> lists)
{
    std::vector<std::string> result = {""};
    for (const auto list : lists) {
        std::vector<std::string> longer;
        for (const auto& part : words(list)) {
            for (const auto& start : result)
                longer.push_back(part == "-" ? start : start + part);
        }
        result = std::move(longer);
    }
    return join(result, " ") + " ";
}

std::string keywordList()
{
    return combine({"- __", "kernel global local constant private generic read_only write_only read_write"}) +
           "break case const continue default do else enum extern false for goto if inline pipe restrict return "
           "sizeof static struct switch true typedef union vec_step volatile while __attribute__";
}

std::string typeList()
{
    return join(builtinTypeNames(), " ") + " " +
           combine({"image", "1d 1d_array 1d_buffer 2d 2d_array 2d_depth 2d_array_depth 3d", "_t"}) +
           combine({"atomic_", "int uint long ulong float double flag"}) +
           combine({"size ptrdiff intptr uintptr sampler event clk_event queue ndrange reserve_id", "_t"}) +
           "void bool signed unsigned";
}

std::string builtinList()
{
    const std::string types = join(builtinTypeNames(), " ");
    const std::string_view rounding = "- _rte _rtz _rtp _rtn";
    return combine({"get_",
                    "work_dim global_size global_id global_offset global_linear_id local_size local_id local_linear_id "
                    "enqueued_local_size num_groups group_id sub_group_size sub_group_id sub_group_local_id "
                    "num_sub_groups max_sub_group_size default_queue"}) +
           combine({"get_image_", "width height depth dim array_size channel_order channel_data_type"}) +
           combine({"read_image write_image", "f i ui h"}) + combine({"convert_", types, "- _sat", rounding}) +
           combine({"as_", types}) +
           combine({"vload vstore vload_half vloada_half vstore_half vstorea_half", "- 2 3 4 8 16"}) +
           combine({"- native_ half_", "cos sin tan exp exp2 exp10 log log2 log10 powr rsqrt sqrt"}) +
           combine({"native_ half_", "divide recip"}) +
           combine({"atomic_ atom_", "add sub xchg inc dec cmpxchg min max and or xor"}) +
           combine({"atomic_",
                    "load store exchange compare_exchange_strong compare_exchange_weak fetch_add fetch_sub "
                    "fetch_or fetch_xor fetch_and fetch_min fetch_max",
                    "- _explicit"}) +
           combine({"work_group_ sub_group_", "barrier all any broadcast"}) +
           combine({"work_group_ sub_group_", "reduce_ scan_inclusive_ scan_exclusive_", "add min max"}) +
           combine(
               {"is",
                "equal notequal greater greaterequal less lessequal lessgreater finite inf nan normal ordered unordered"}) +
           combine({"CLK_", "LOCAL GLOBAL IMAGE", "_MEM_FENCE"}) + combine({"CLK_NORMALIZED_COORDS_", "TRUE FALSE"}) +
           combine({"CLK_ADDRESS_", "NONE CLAMP CLAMP_TO_EDGE REPEAT MIRRORED_REPEAT"}) +
           combine({"CLK_FILTER_", "NEAREST LINEAR"}) +
           "acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign cosh cospi erf erfc "
           "expm1 fabs fdim floor fma fmax fmin fmod fract frexp hypot ilogb ldexp lgamma log1p logb mad maxmag minmag "
           "modf nan nextafter pow pown remainder remquo rint rootn round sincos sinh sinpi tanh tanpi tgamma trunc "
           "abs abs_diff add_sat hadd rhadd clamp clz ctz mad_hi mad_sat max min mul_hi rotate sub_sat upsample popcount "
           "mad24 mul24 degrees mix radians step smoothstep sign cross dot distance length normalize fast_distance "
           "fast_length fast_normalize signbit any all bitselect select shuffle shuffle2 barrier mem_fence "
           "read_mem_fence write_mem_fence async_work_group_copy async_work_group_strided_copy wait_group_events "
           "prefetch printf read_pipe write_pipe enqueue_kernel ndrange_1D ndrange_2D ndrange_3D "
           "NULL INFINITY NAN MAXFLOAT FLT_MAX FLT_MIN FLT_EPSILON INT_MAX INT_MIN UINT_MAX M_PI M_PI_F M_E M_E_F";
}

} // namespace

const char* OpenClLexer::keywords(int set) const
{
    // The sets are numbered from 1, and the third is for documentation comments.
    static const std::array lists = {keywordList(), typeList(), std::string(), builtinList()};
    return set >= 1 && set <= 4 ? lists.at(static_cast<std::size_t>(set - 1)).c_str() : nullptr;
}

void OpenClLexer::refreshProperties()
{
    QsciLexerCPP::refreshProperties();
    // The lexer knows neither the options nor the device, so it would dim the wrong branches. libclang does it.
    emit propertyChanged("lexer.cpp.track.preprocessor", "0");
}

void OpenClLexer::applyTheme()
{
    setDefaultPaper(colour(Role::Base));
    setDefaultColor(colour(Role::Text));
    setDefaultFont(codeFont());
    setPaper(colour(Role::Base));
    setColor(colour(Role::Text));
    setFont(codeFont());
    const std::initializer_list<std::pair<Role, std::vector<int>>> styles = {
        {Role::Muted,
         {Comment, CommentLine, CommentDoc, CommentLineDoc, CommentDocKeyword, CommentDocKeywordError,
          PreProcessorComment}},
        {Role::Keyword, {Keyword}},
        {Role::Type, {KeywordSet2}},
        {Role::Builtin, {GlobalClass}},
        {Role::Literal, {Number}},
        {Role::String, {DoubleQuotedString, SingleQuotedString, UnclosedString}},
        {Role::Directive, {PreProcessor}}};
    for (const auto& [role, numbers] : styles) {
        for (const int style : numbers)
            setColor(colour(role), style);
    }
}

} // namespace cldeck
