#include "core/kernel_debug/driver_local_size.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/function_index.h"
#include "core/compiler/program_tokens.h"
#include "core/kernel_debug/geometry.h"
#include "core/run/device_macros.h"
#include "core/run/device_steps.h"

#include <ranges>

namespace cldeck {
namespace {

constexpr const char* reportParameter = "__global uint* cldeck_local";
// On one line, since it may go into a macro.
constexpr const char* reportStatement =
    " if (cldeck_local) { if (get_global_id(0) == get_global_offset(0) && get_global_id(1) == get_global_offset(1) && "
    "get_global_id(2) == get_global_offset(2)) { cldeck_local[0] = (uint)get_local_size(0); "
    "cldeck_local[1] = (uint)get_local_size(1); cldeck_local[2] = (uint)get_local_size(2); } return; } ";

/// Edits one unit or header. A definition gets the parameter only together with the statement, so that a kernel
/// which has the parameter is safe to launch.
class ReportInserter {
public:
    explicit ReportInserter(std::string& text) : m_text(text), m_index(text), m_tokens(m_index.tokensOf(0)) {}

    /// Instruments the named kernels, and adds to `found` those whose definition is in this text.
    void addByName(const std::set<std::string>& kernels, std::set<std::string>& found)
    {
        for (const auto& [file, name, close, declares, within] : m_index.mentions()) {
            if (!kernels.contains(std::string(textAt(name))))
                continue;
            if (addToDefinition(close))
                found.emplace(textAt(name));
            else if (textAt(following(close)) == ";")
                append(close, textAt(name - 1) == "void" ? reportParameter : "0");
        }
    }

    /// Instruments every kernel definition, for when a macro generates the kernels' names.
    void addByKeyword()
    {
        for (std::size_t keyword = 0; keyword < m_tokens.size(); ++keyword) {
            if (textAt(keyword) != "kernel" && textAt(keyword) != "__kernel")
                continue;
            for (std::size_t at = keyword; at < m_tokens.size() && textAt(at) != ";" && textAt(at) != "{"; ++at) {
                if (m_tokens[keyword].inDirective && m_tokens[at].startsLine)
                    break;
                if (textAt(at) != "(")
                    continue;
                at = m_index.closingOf(0, at);
                if (addToDefinition(at))
                    break;
            }
        }
    }

    /// Applies the edits to the text, which invalidates the tokens.
    void apply()
    {
        for (const auto& [offset, edit] : m_edits | std::views::reverse)
            m_text.replace(offset, edit.first, edit.second);
    }

private:
    [[nodiscard]] std::string_view textAt(std::size_t at) const
    {
        return at < m_tokens.size() ? m_tokens[at].text : "";
    }
    [[nodiscard]] std::size_t offsetOf(std::size_t at) const
    {
        return static_cast<std::size_t>(m_tokens[at].text.data() - m_text.data());
    }

    /// The first token after `close` that is no attribute, nor a directive between the function's head and its body.
    [[nodiscard]] std::size_t following(std::size_t close) const
    {
        std::size_t at = close + 1;
        while (at < m_tokens.size()) {
            if (m_tokens[close].inDirective && m_tokens[at].startsLine)
                return m_tokens.size();
            if (textAt(at) == "__attribute__")
                at = m_index.closingOf(0, at + 1);
            else if (m_tokens[at].inDirective == m_tokens[close].inDirective)
                break;
            ++at;
        }
        return at;
    }

    void append(std::size_t close, const std::string& last)
    {
        if (textAt(close - 1) == "void")
            m_edits[offsetOf(close - 1)] = {4, last};
        else
            m_edits[offsetOf(close)] = {0, (textAt(close - 1) == "(" ? "" : ", ") + last};
    }

    bool addToDefinition(std::size_t close)
    {
        const std::size_t body = following(close);
        if (textAt(body) != "{")
            return false;
        append(close, reportParameter);
        m_edits[offsetOf(body) + 1] = {0, reportStatement};
        return true;
    }

    std::string& m_text;
    FunctionIndex m_index;
    const std::vector<Token>& m_tokens;
    std::map<std::size_t, std::pair<std::size_t, std::string>> m_edits; // By offset: the length, and what replaces it.
};

/// Makes the launch's buffer arguments null, and returns a plan with its images and samplers, which cannot be null.
RunPlan withoutBuffers(const RunPlan& plan, LaunchPlan& launch)
{
    RunPlan empty{.constants = {}, .buffers = {}, .launches = {}, .deviceQueue = plan.deviceQueue};
    for (ArgumentPlan& argument : launch.arguments) {
        if (argument.kind != ArgumentPlan::Kind::Buffer)
            continue;
        const BufferPlan& buffer = plan.buffers[std::exchange(argument.number, empty.buffers.size())];
        if (buffer.memory.kind == MemoryKind::Image || buffer.memory.kind == MemoryKind::Sampler)
            empty.buffers.emplace_back(buffer).contents = {"zero"};
        else
            argument = {ArgumentPlan::Kind::Null};
    }
    return empty;
}

Result<Sizes> reportedSizes(Sizes local)
{
    if (holds(local, 0U))
        return fail(Fault::Driver, Message::tr("The driver did not report it."));
    return local;
}

Result<Sizes> sizesIn(std::string_view answer, std::size_t dimensions)
{
    Sizes local;
    for (std::size_t axis = 0; axis < dimensions; ++axis)
        local.push_back(4 * (axis + 1) <= answer.size() ? loadAs<std::uint32_t>(&answer[4 * axis]) : 0);
    return reportedSizes(std::move(local));
}

bool concernsGroups(std::string_view token)
{
    // "get_" is the start of a name that a macro pastes together.
    return token == "get_" || contains(token, "local") || contains(token, "group") || contains(token, "barrier");
}

/// The index of the closing brace of the function that is named at `name`, or `name` itself if none is found.
std::size_t endOfFunction(const std::vector<Token>& tokens, std::size_t name)
{
    int depth = 0;
    for (std::size_t at = name; at < tokens.size(); ++at) {
        // Give up at any directive but #pragma, since the code may then not be what it seems.
        if ((tokens[at].inDirective && tokens[at].text != "#" && tokens[at - 1].text == "#" &&
             tokens[at].text != "pragma") ||
            (depth == 0 && tokens[at].text == ";"))
            break;
        depth += tokens[at].text == "{" ? 1 : 0;
        if (tokens[at].text == "}" && --depth == 0)
            return at;
    }
    return name;
}

} // namespace

bool dependsOnLocalSize(const Build& build, const std::string& kernel)
{
    const ProgramText& program = build.bundle.program;
    const auto texts = tokensOfTexts(program);
    const auto isUncalledKernel = [&](const Token& name) {
        return name.text != kernel && !name.inDirective && findNamed(build.kernels, name.text) != nullptr &&
               std::ranges::count(texts | std::views::join, name.text, &Token::text) == 1;
    };
    for (const std::vector<Token>& tokens : texts) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (isUncalledKernel(tokens[at]))
                at = endOfFunction(tokens, at);
            else if (concernsGroups(tokens[at].text))
                return true;
        }
    }
    return concernsGroups(program.options) || hasUnseenText(program);
}

Result<Sizes> localSizeSuggestedBy(Session& device, const Build& build, const RunPlan& plan, std::size_t launch,
                                   const Supervision& supervision)
{
    LaunchPlan asked = plan.launches.at(launch);
    RunPlan idle = withoutBuffers(plan, asked);
    idle.launches = {asked};
    idle.stepLimit = 0;
    CLDECK_CHECK(device.run(std::move(idle), build, supervision));
    CLDECK_TRY(auto answer, device.worker().ask(protocol::SuggestLocalSize(), supervision));
    answer.sides.resize(asked.global.size());
    return reportedSizes(std::move(answer.sides));
}

Bundle withLocalSizeReports(Bundle bundle, const std::set<std::string>& kernels)
{
    std::vector<ReportInserter> texts(bundle.program.units.begin(), bundle.program.units.end());
    for (Header& header : bundle.program.headers)
        texts.emplace_back(header.text);
    std::set<std::string> found;
    for (ReportInserter& text : texts)
        text.addByName(kernels, found);
    for (ReportInserter& text : texts) {
        if (found != kernels)
            text.addByKeyword();
        text.apply();
    }
    // A driver's cache may not notice a header that has changed.
    bundle.program.options += " -DCLDECK_LOCAL_SIZE_OF=" + join({kernels.begin(), kernels.end()}, "_");
    return bundle;
}

Result<Sizes> localSizeChosenBy(Session& device, const Build& reporting, const Build& original, const RunPlan& plan,
                                std::size_t launch, const Supervision& supervision)
{
    LaunchPlan copy = plan.launches.at(launch);
    const Kernel& real = *findNamed(original.kernels, copy.kernel);
    const Kernel* changed = findNamed(reporting.kernels, copy.kernel);
    if (changed == nullptr || changed->parameters.size() != real.parameters.size() + 1)
        return fail(Fault::Driver, Message::tr("A macro hides the kernel's definition."));
    // Intel's CPU runtimes weigh the kernel's instructions, and so choose differently for the copy.
    if (contains(device.device().platformName, "Intel") && !contains(device.device().platformName, "Graphics"))
        return fail(Fault::Driver, Message::tr("The driver did not report it."));
    if (changed->maxWorkGroup != real.maxWorkGroup || changed->preferredMultiple != real.preferredMultiple)
        return fail(Fault::Driver, Message::tr("The copy of the kernel that reports it has other limits."));
    RunPlan empty = withoutBuffers(plan, copy);
    CLDECK_TRY(const Bytes answer, askDevice(device, reporting, copy, std::move(empty), 12, supervision));
    return sizesIn(answer, copy.global.size());
}

Result<Sizes> driversLocalSize(Session& device, const Build& build, const RunPlan& plan, std::size_t launch,
                               const Supervision& supervision)
{
    const LaunchPlan& asked = plan.launches.at(launch);
    if (!asked.local.empty() || !dependsOnLocalSize(build, asked.kernel))
        return localSizeFor(asked);
    const Supervision quiet{supervision.stop, supervision.timeout};
    if (device.device().hasExtension("cl_khr_suggested_local_work_size"))
        return localSizeSuggestedBy(device, build, plan, launch, quiet);
    CLDECK_TRY(const auto reporting,
               buildQueryKernel(device, withLocalSizeReports(build.bundle, {asked.kernel}), quiet));
    return localSizeChosenBy(device, *reporting, build, plan, launch, quiet);
}

} // namespace cldeck
