#include "core/run/device_macros.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/model/macro_kernel.h"
#include "core/run/device_steps.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

bool isPreprocessorsOwn(std::string_view name)
{
    return name.starts_with("__has_") || name.starts_with("__is_") ||
           holds(std::array{"defined", "true", "false", "_Pragma", "__LINE__", "__FILE__", "__COUNTER__", "__DATE__",
                            "__TIME__", "__VA_ARGS__"},
                 name);
}

struct MacroUses {
    std::set<std::string> tested;
    std::vector<std::string> expanded;
    std::multimap<std::string, std::span<const Token>> definitions;

    void addCondition(std::span<const Token> tokens)
    {
        for (bool isOperand = false; const Token& token : tokens) {
            if (!isIdentifier(token.text))
                continue;
            tested.emplace(token.text);
            if (!isOperand && !holds(expanded, token.text))
                expanded.emplace_back(token.text);
            isOperand = token.text == "defined";
        }
    }

    void addDirective(std::span<const Token> directive)
    {
        const std::string_view kind = directive.size() > 1 ? directive[0].text : "";
        if (kind == "if" || kind == "elif")
            addCondition(directive.subspan(1));
        else if (kind.ends_with("ifdef") || kind.ends_with("ifndef"))
            tested.emplace(directive[1].text);
        else if (kind == "define")
            definitions.emplace(directive[1].text, directive.subspan(2));
    }
};

std::string directivesFor(const DriverMacro& macro)
{
    const std::string& name = macro.name;
    if (!macro.expansion)
        return fmt::format("#undef {}\n", name);
    const std::string& value = *macro.expansion;
    if (!value.empty() && isDigit(value.front()) && std::ranges::all_of(value, isWordCharacter))
        return fmt::format("#undef {0}\n#define {0} {1}\n", name, value);
    // Any value but a whole number is the driver's own spelling of a built-in, so the other compiler's serves too.
    return fmt::format("#ifndef {0}\n#define {0} {1}\n#endif\n", name, isIdentifier(value) ? name : value);
}

} // namespace

std::set<std::string> macrosTestedBy(const Bundle& bundle)
{
    MacroUses uses;
    std::vector<std::vector<Token>> texts = tokensOfTexts(bundle.program);
    for (const std::vector<Token>& tokens : texts) {
        for (const auto directive : directivesOf(tokens))
            uses.addDirective(directive);
        // Ordinary code tests the version macros too, outside any directive.
        for (const Token& token : tokens) {
            if (token.text == "__OPENCL_VERSION__" || token.text == "__OPENCL_C_VERSION__")
                uses.tested.emplace(token.text);
        }
    }
    for (const Define& define : bundle.options.defines)
        uses.definitions.emplace(define.name, texts.emplace_back(tokenize(define.value)));
    for (std::size_t next = 0; next < uses.expanded.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        for (auto [one, end] = uses.definitions.equal_range(uses.expanded[next]); one != end; ++one)
            uses.addCondition(one->second);
    }
    std::erase_if(uses.tested, [&bundle](const std::string& name) {
        return !isIdentifier(name) || isPreprocessorsOwn(name) || findNamed(bundle.options.defines, name) != nullptr;
    });
    return std::move(uses.tested);
}

Result<std::string> macrosOfDevice(Session& device, Bundle bundle, const std::set<std::string>& names,
                                   const Supervision& supervision)
{
    const std::vector<std::string> listed(names.begin(), names.end());
    bundle.program.units = {macroKernel(listed)};
    bundle.program.apart.clear();
    CLDECK_TRY(const auto build, buildQueryKernel(device, std::move(bundle), supervision));
    const std::uint64_t room = names.size() * roomForMacro;
    CLDECK_TRY(const Bytes answer,
               askDevice(device, *build, {macroKernelName, {room}, {}, {}, {}}, {}, room, supervision));
    const auto macros = macrosIn(answer, listed);
    if (!macros)
        return protocol::damaged();
    std::string directives;
    for (const DriverMacro& macro : *macros)
        directives += directivesFor(macro);
    return directives + "#line 1\n";
}

} // namespace cldeck
