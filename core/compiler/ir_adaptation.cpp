#include "core/compiler/ir_adaptation.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <numbers>

namespace cldeck {
namespace {

/// False if no line declares the symbol.
bool replaceDeclaration(std::string& ir, std::string_view symbol, std::string_view definition)
{
    for (const std::string_view line : split(ir, '\n')) {
        if (line.starts_with("declare") && contains(line, symbol)) {
            ir.replace(static_cast<std::size_t>(line.data() - ir.data()), line.size(), definition);
            return true;
        }
    }
    return false;
}

/// Replaces the declaration of a scalar built-in by a call of LLVM's own, which the vectoriser understands.
void defineBuiltin(std::string& ir, std::string_view name, std::string_view intrinsic, char code, std::size_t count)
{
    const std::string symbol = fmt::format("@_Z{}{}{}(", name.size(), name, std::string(count, code));
    const std::string_view type = code == 'f' ? "float" : code == 'd' ? "double" : "i32";
    std::vector<std::string> parameters;
    parameters.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        parameters.push_back(fmt::format("{} %p{}", type, index));
    const std::string callee = fmt::format("{} @llvm.{}.{}({})", type, intrinsic,
                                           code == 'f'   ? "f32"
                                           : code == 'd' ? "f64"
                                                         : "i32",
                                           join(parameters, ", "));
    std::string definition =
        fmt::format("define internal {0} {1}{2}) alwaysinline {{\n  %r = call {3}\n  ret {0} %r\n}}", type, symbol,
                    join(parameters, ", "), callee);
    if (!contains(ir, "declare " + callee.substr(0, callee.find('(') + 1)))
        definition += "\ndeclare " + callee;
    replaceDeclaration(ir, symbol, definition);
}

struct Approximation {
    std::string_view name;
    std::string_view instruction;
    double before = 1; // `before` scales the argument and `after` the result, for a base other than 2.
    double after = 1;
};

/// IR spells a float by the bits of its double.
std::string floatLiteral(double value)
{
    return fmt::format("0x{:016X}", std::bit_cast<std::uint64_t>(static_cast<double>(static_cast<float>(value))));
}

void approximate(std::string& ir, const Approximation& function, int width)
{
    const std::string suffix = width == 1 ? ".f32(" : fmt::format(".v{}f32(", width);
    const std::string intrinsic = fmt::format("@llvm.{}{}", function.name, suffix);
    if (!contains(ir, intrinsic))
        return;
    const std::string type = width == 1 ? "float" : fmt::format("<{} x float>", width);
    const std::string vector = fmt::format("<{} x float>", width);
    const std::string callee = fmt::format("@llvm.nvvm.{}.approx.f(", function.instruction);
    std::string text = fmt::format("define internal {0} {1}{0} %p) alwaysinline {{\n  %v0 = bitcast {0} %p to {2}\n",
                                   type, intrinsic, vector);
    for (int lane = 0; lane < width; ++lane)
        text +=
            fmt::format("  %a{0} = extractelement {2} %v{0}, i32 {0}\n  %b{0} = fmul float %a{0}, {3}\n"
                        "  %c{0} = call float {4}float %b{0})\n  %d{0} = fmul float %c{0}, {5}\n"
                        "  %v{1} = insertelement {2} %v{0}, float %d{0}, i32 {0}\n",
                        lane, lane + 1, vector, floatLiteral(function.before), callee, floatLiteral(function.after));
    text += fmt::format("  %r = bitcast {1} %v{2} to {0}\n  ret {0} %r\n}}", type, vector, width);
    if (!contains(ir, callee))
        text += "\ndeclare float " + callee + "float)";
    if (replaceDeclaration(ir, intrinsic, text))
        ir = replaced(std::move(ir), intrinsic, fmt::format("@native_{}_{}(", function.name, width));
}

} // namespace

std::string adaptForProcessor(std::string ir)
{
    // The code generator for Arm crashes on this calling convention.
    ir = replaced(std::move(ir), " spir_kernel ", " ");
    struct Builtin {
        std::string_view name, intrinsic, types;
        std::size_t count;
    };
    for (const auto& [name, intrinsic, types, count] : std::to_array<Builtin>({{"sqrt", "sqrt", "fd", 1},
                                                                               {"fabs", "fabs", "fd", 1},
                                                                               {"floor", "floor", "fd", 1},
                                                                               {"ceil", "ceil", "fd", 1},
                                                                               {"trunc", "trunc", "fd", 1},
                                                                               {"rint", "rint", "fd", 1},
                                                                               {"fmin", "minnum", "fd", 2},
                                                                               {"fmax", "maxnum", "fd", 2},
                                                                               {"min", "minnum", "fd", 2},
                                                                               {"max", "maxnum", "fd", 2},
                                                                               {"min", "smin", "i", 2},
                                                                               {"max", "smax", "i", 2},
                                                                               {"min", "umin", "j", 2},
                                                                               {"max", "umax", "j", 2},
                                                                               {"fma", "fma", "fd", 3},
                                                                               {"mad", "fmuladd", "fd", 3}})) {
        for (const char code : types)
            defineBuiltin(ir, name, intrinsic, code, count);
    }
    return ir;
}

std::string adaptForNvidia(std::string ir)
{
    using namespace std::numbers;
    for (const Approximation& function : std::to_array<Approximation>({{"exp2", "ex2"},
                                                                       {"exp", "ex2", log2e},
                                                                       {"exp10", "ex2", ln10 / ln2},
                                                                       {"log2", "lg2"},
                                                                       {"log", "lg2", 1, ln2},
                                                                       {"log10", "lg2", 1, ln2 / ln10},
                                                                       {"sin", "sin"},
                                                                       {"cos", "cos"}})) {
        for (const int width : {1, 2, 3, 4, 8, 16})
            approximate(ir, function, width);
    }
    return ir;
}

} // namespace cldeck
