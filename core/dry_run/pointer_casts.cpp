// The other types as which a kernel may access the memory of a parameter.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/dry_run/dry_run.h"

namespace cldeck {
namespace {

using PrintedWords = std::span<const std::string_view>;

bool isPrintedName(std::string_view word)
{
    return isWordCharacter(word.front());
}

/// The cast to a pointer to global memory whose star is at this position, if there is one.
std::optional<PointerCast> castEndingAt(PrintedWords body, std::size_t star)
{
    if (body[star] != "*" || star + 1 == body.size() || body[star + 1] != ")")
        return std::nullopt;
    std::size_t first = star;
    while (first > 0 && isPrintedName(body[first - 1]))
        --first;
    PointerCast cast;
    for (const std::string_view word : body.subspan(first, star - first)) {
        if (holds(std::array{"__local", "__private", "__constant"}, word))
            return std::nullopt;
        cast.isConst = cast.isConst || word == "const";
        if (!holds(std::array{"const", "volatile", "__global", "__generic"}, word))
            cast.type.append(cast.type.empty() ? "" : " ").append(word);
    }
    return cast.type.empty() ? std::nullopt : std::optional(cast);
}

/// Whether the pointer is used for more than indexing, so that a variable or a function may get it.
bool isHandedOn(PrintedWords body, std::string_view name)
{
    for (std::size_t at = 1; at + 1 < body.size(); ++at) {
        if (body[at] == name && (body[at + 1] != "[" || body[at - 1] == "&"))
            return true;
    }
    return false;
}

} // namespace

std::vector<PointerCast> DryProgram::castsOf(const Kernel& kernel, std::size_t position) const
{
    std::vector<PointerCast> casts;
    const std::string& name = kernel.parameters.at(position).name;
    const auto own = m_functions.find(kernel.name);
    if (own == m_functions.end() || !isHandedOn(own->second.body, name))
        return casts;
    (void)anyFunctionOf(kernel.name, [&](const FunctionIndex::Parts& function) {
        const PrintedWords body = function.body;
        for (std::size_t star = 0; star < body.size(); ++star) {
            const auto cast = castEndingAt(body, star);
            const auto operand = cast ? std::ranges::find_if(body.subspan(star), isPrintedName) : body.end();
            if (!cast || operand == body.end() || holds(casts, *cast))
                continue;
            if (&function != &own->second || *operand == name || findNamed(kernel.parameters, *operand) == nullptr)
                casts.push_back(*cast);
        }
        return false;
    });
    return casts;
}

} // namespace cldeck
