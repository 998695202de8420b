#include "core/project/usage.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/function_index.h"

namespace cldeck {
namespace {

using Words = std::vector<std::string_view>;

/// The index of the bracket that closes the one at `open`, or code.size() if there is none.
std::size_t closing(const Words& code, std::size_t open)
{
    int depth = 0;
    for (; open < code.size(); ++open) {
        depth += (contains("([{", code[open]) ? 1 : 0) - (contains(")]}", code[open]) ? 1 : 0);
        if (depth <= 0)
            break;
    }
    return open;
}

/// Follows calls and macros from a kernel, and evaluates constant macros, including those of the options.
class Definitions {
public:
    explicit Definitions(const Bundle& bundle)
    {
        for (const Define& define : bundle.options.defines)
            m_macros.try_emplace(define.name, Words{define.value});
        const FunctionIndex index(bundle.files);
        m_functions = index.functionBodies();
        for (const auto& [name, body] : index.macroBodies()) {
            if (!body.empty())
                m_macros.try_emplace(name, body);
        }
    }

    /// A kernel that a macro generates has no body to find. Then every macro is included, since any might be that one.
    [[nodiscard]] Words reachableFrom(std::string_view kernel) const
    {
        Words code = {kernel};
        if (!m_functions.contains(kernel))
            std::ranges::transform(m_macros, std::back_inserter(code), [](const auto& macro) { return macro.first; });
        std::set<std::string_view> seen;
        for (std::size_t at = 0; at < code.size(); ++at) {
            const std::string_view name = code[at];
            const auto& table = m_functions.contains(name) ? m_functions : m_macros;
            if (const auto body = table.find(name); body != table.end() && seen.insert(name).second) {
                code.emplace_back(";");
                code.insert(code.end(), body->second.begin(), body->second.end());
            }
        }
        return code;
    }

    /// The value of a literal or of a constant macro; 0 for anything else.
    [[nodiscard]] std::uint64_t valueOf(std::string_view word) const
    {
        int budget = 64; // Macros may refer to each other in a circle.
        const auto value = evaluateInteger(expand(word, budget), {});
        return value && *value > 0 ? static_cast<std::uint64_t>(*value) : 0;
    }

private:
    std::string expand(std::string_view word, int& budget) const
    {
        const auto macro = m_macros.find(word);
        if (macro == m_macros.end() || --budget < 0)
            return std::string(word);
        std::string text;
        for (const auto part : macro->second)
            text += expand(part, budget);
        return text;
    }

    FunctionIndex::Bodies m_functions;
    FunctionIndex::Bodies m_macros;
};

class UsageScanner {
public:
    UsageScanner(const Definitions& definitions, const Kernel& kernel)
        : m_definitions(definitions), m_kernel(kernel), m_code(definitions.reachableFrom(kernel.name))
    {
    }

    Usage scan()
    {
        for (std::size_t index = 1; index < m_code.size(); ++index) {
            if (m_code[index] == "=" && isIdentifier(m_code[index - 1]) && word(index + 1) != "=")
                m_assignments.try_emplace(m_code[index - 1], index + 1);
            if (m_code[index].starts_with("get_") && word(index + 1) == "(")
                noteWorkItemFunction(index);
        }
        for (std::size_t index = 0; index < m_code.size(); ++index) {
            const std::string_view current = m_code[index];
            if (current == "mad24" || current == "mul24")
                noteFastProduct(index + 2);
            else if (current == "for")
                noteLoop(index + 1);
            else if (current == "local" || current == "__local")
                noteLocalArray(index);
            else if (current == "*")
                noteProduct(word(index - 1), word(index + 1));
            else if (current == "%" || (current == "/" && isGlobalId(word(index - 1))))
                m_usage.moduli.emplace(word(index + 1));
            else if (current == "if")
                noteGuard(index + 1);
            else if (const Parameter* parameter = findNamed(m_kernel.parameters, current);
                     parameter != nullptr && parameter->isPointer())
                notePointer(index);
            if (current.starts_with("vload") || current.starts_with("vstore"))
                noteVectorAccess(index);
            if (current.starts_with("read_image") || current.starts_with("write_image"))
                noteImageAccess(current, word(index + 2));
        }
        return std::move(m_usage);
    }

private:
    [[nodiscard]] std::string_view word(std::size_t index) const { return index < m_code.size() ? m_code[index] : ";"; }

    void noteWorkItemFunction(std::size_t index)
    {
        if (!holds(Words{"get_global_id", "get_local_id", "get_group_id", "get_global_size", "get_local_size",
                         "get_num_groups"},
                   m_code[index]))
            return;
        m_usage.usesGroups = m_usage.usesGroups || !contains(m_code[index], "global");
        m_usage.dimensions = std::clamp<std::size_t>(m_definitions.valueOf(word(index + 2)) + 1, m_usage.dimensions, 3);
    }

    void noteLocalArray(std::size_t index)
    {
        while (isIdentifier(word(index)))
            ++index;
        if (word(index) != "[" || m_usage.tile != 0)
            return;
        const std::size_t end = closing(m_code, index);
        // In "2 * SIZE + 1", the largest number is the tile.
        for (std::size_t inner = index + 1; inner < end; ++inner)
            m_usage.tile = std::max(m_usage.tile, m_definitions.valueOf(m_code[inner]));
        m_usage.tileIsFlat = end == index + 2 && word(end + 1) != "[";
    }

    void noteProduct(std::string_view left, std::string_view right)
    {
        if (!(isIdentifier(left) || left == ")") || !(isIdentifier(right) || right == "("))
            return;
        m_usage.pitches.emplace(left);
        m_usage.pitches.emplace(right);
        m_usage.products.emplace(std::min(left, right), std::max(left, right));
    }

    void noteFastProduct(std::size_t first)
    {
        const std::size_t comma = endOfValue(first);
        noteProduct(word(comma - 1), word(comma + 1));
    }

    void noteGuard(std::size_t open)
    {
        for (std::size_t index = open, end = closing(m_code, open); index < end; ++index)
            m_usage.guards.emplace(m_code[index]);
    }

    void notePointer(std::size_t index)
    {
        PointerUsage& usage = m_usage.pointers[std::string(m_code[index])];
        const std::size_t end = word(index + 1) == "[" ? closing(m_code, index + 1) : index;
        std::size_t after = end + 1;
        while (word(after) == ".")
            after += 2;
        const bool assigned = word(after) == "=" && word(after + 1) != "=";
        const bool accumulated = word(index - (word(index - 1) == "&" ? 3 : 2)).starts_with("atom");
        usage.read = usage.read || !(assigned || accumulated);
        std::set<std::string_view> followed;
        noteFactors(usage, index + 2, end, followed);
        // A cast to a vector: "(global float4*)p".
        if (word(index - 1) == ")" && word(index - 2) == "*")
            usage.stride = std::max(usage.stride, widthIn(word(index - 3)));
    }

    /// Looks for constants that multiply, in a subscript and in whatever was assigned to the names in it.
    void noteFactors(PointerUsage& usage, std::size_t first, std::size_t end, std::set<std::string_view>& followed)
    {
        constexpr std::uint64_t strideLimit = 16;
        for (std::size_t index = first; index < end && followed.size() < 32; ++index) {
            const std::string_view name = m_code[index];
            const std::uint64_t factor =
                word(index - 1) == "*" || word(index + 1) == "*" ? m_definitions.valueOf(name) : 0;
            // In a kernel that uses work-groups, a small named constant is the tile size and not a stride.
            const bool tile = m_usage.usesGroups && isIdentifier(name) && factor <= 32;
            std::uint64_t& largest = factor <= strideLimit ? usage.stride : m_usage.fixedPitch;
            largest = std::max(largest, tile ? 0 : factor);
            if (const auto assigned = m_assignments.find(name);
                assigned != m_assignments.end() && followed.insert(name).second)
                noteFactors(usage, assigned->second, endOfValue(assigned->second), followed);
        }
    }

    [[nodiscard]] std::size_t endOfValue(std::size_t index) const
    {
        while (!contains(";,)", word(index)))
            index = (contains("([", word(index)) ? closing(m_code, index) : index) + 1;
        return std::min(index, m_code.size());
    }

    [[nodiscard]] bool isGlobalId(std::string_view name) const
    {
        const auto assigned = m_assignments.find(name);
        return assigned != m_assignments.end() && word(assigned->second) == "get_global_id";
    }

    /// 4 for "float4" or "vload4".
    static std::uint64_t widthIn(std::string_view name)
    {
        return std::min<std::uint64_t>(
            parseWhole<std::uint64_t>(name.substr(name.find_last_not_of("0123456789") + 1)).value_or(1), 16);
    }

    void noteLoop(std::size_t open)
    {
        const std::size_t end = closing(m_code, open);
        for (std::size_t index = open; index < end && (word(end - 1) == "+" || word(end - 2) == "+"); ++index)
            m_usage.bounds.emplace(m_code[index]);
    }

    void noteImageAccess(std::string_view function, std::string_view image)
    {
        PointerUsage& usage = m_usage.pointers[std::string(image)];
        usage.read = usage.read || function.starts_with("read");
        if (function.ends_with('i'))
            usage.channelType = function.ends_with("ui") ? "CL_UNSIGNED_INT32" : "CL_SIGNED_INT32";
    }

    void noteVectorAccess(std::size_t index)
    {
        std::uint64_t& stride = m_usage.pointers[std::string(word(closing(m_code, index + 1) - 1))].stride;
        stride = std::max(stride, widthIn(m_code[index]));
    }

    const Definitions& m_definitions;
    const Kernel& m_kernel;
    Words m_code;
    std::map<std::string_view, std::size_t> m_assignments; // Where the first value of each name starts.
    Usage m_usage;
};

} // namespace

std::vector<Usage> scanUsage(const Bundle& bundle, const std::vector<Kernel>& kernels)
{
    const Definitions definitions(bundle);
    std::vector<Usage> usages;
    usages.reserve(kernels.size());
    for (const Kernel& kernel : kernels)
        usages.push_back(UsageScanner(definitions, kernel).scan());
    return usages;
}

} // namespace cldeck
