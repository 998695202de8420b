#include "core/model/macro_kernel.h"

#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck {

/// It writes a line for each name: "-" if it is no macro, else "+" and its expansion.
std::string macroKernel(std::span<const std::string> names)
{
    std::string source = "#define CLDECK_QUOTE(cldeck_text) #cldeck_text\n"
                         "#define CLDECK_EXPAND(cldeck_text) CLDECK_QUOTE((cldeck_text))\n"
                         "__constant char cldeck_lines[] =\n";
    for (const std::string& name : names) {
        // The preprocessor's own tests cannot be expanded.
        const bool isTest = name.starts_with("__has_") || name.starts_with("__is_") || name == "_Pragma";
        source +=
            fmt::format("#{} {}\n\"+\" {} \"\\n\"\n#else\n\"-\\n\"\n#endif\n", contains(name, "(") ? "if" : "ifdef",
                        name, isTest ? "\"(1)\"" : fmt::format("CLDECK_EXPAND({})", name));
    }
    return source + R"(;
__kernel void cldeck_macros(__global char* cldeck_out)
{
    if (get_global_id(0) < sizeof cldeck_lines)
        cldeck_out[get_global_id(0)] = cldeck_lines[get_global_id(0)];
})";
}

std::optional<std::vector<DriverMacro>> macrosIn(std::string_view answer, std::span<const std::string> names)
{
    const auto lines = split(answer, '\n');
    if (lines.size() != names.size() + 1)
        return std::nullopt;
    std::vector<DriverMacro> macros;
    macros.reserve(names.size());
    for (const std::string& name : names) {
        const std::string_view line = lines[macros.size()];
        if (line != "-" && !(line.starts_with("+(") && line.ends_with(')')))
            return std::nullopt;
        macros.push_back(
            {name, line != "-" ? std::optional<std::string>(line.substr(2, line.size() - 3)) : std::nullopt});
    }
    return macros;
}

} // namespace cldeck
