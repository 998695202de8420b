#include "app/cli/outputs.h"

#include "core/base/lookup.h"

namespace cldeck::cli {
namespace {

std::vector<OutputPath> allPathsOf(const Outputs& outputs)
{
    std::vector<OutputPath> paths = outputs.paths;
    for (const fs::path& file : outputs.exports)
        paths.push_back({file});
    std::erase_if(paths, [](const OutputPath& output) { return output.path.empty(); });
    return paths;
}

/// Two writes within one tick of the system's clock have the same time, so the size counts too.
std::pair<fs::file_time_type, std::uintmax_t> stampOf(const fs::path& file)
{
    std::error_code missing;
    return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

} // namespace

Result<> checkOutputs(const Outputs& outputs, const std::function<std::vector<fs::path>()>& inputs, bool force)
{
    std::optional<std::vector<fs::path>> read;
    std::vector<std::string> taken;
    for (const OutputPath& output : allPathsOf(outputs)) {
        std::error_code ignored;
        const std::string real = identityOf(output.path);
        if (!real.empty() && holds(taken, real))
            return badInput(Message::verbatim("%1 is named for two outputs.").with(output.path.string()));
        taken.push_back(real);
        if (force || !fs::exists(output.path, ignored))
            continue;
        if (!read)
            read = inputs();
        if (const auto allowed = checkOutput(output, *read); !allowed)
            return badInput(
                joined(allowed.error().message, " ", Message::verbatim("Choose another name, or add --force.")));
    }
    return {};
}

OutputWatch::OutputWatch(Outputs outputs) : m_outputs(std::move(outputs))
{
    for (const OutputPath& output : allPathsOf(m_outputs))
        m_stamps[output.path] = stampOf(output.path);
}

OutputWatch::~OutputWatch()
{
    for (const auto& [file, stamp] : m_stamps) {
        if (!isFile(file) || stampOf(file) == stamp)
            continue;
        if (holds(m_outputs.exports, file))
            rememberExport(file);
        else
            forgetExport(file);
    }
}

} // namespace cldeck::cli
