#include "app/cli/outputs.h"

#include "core/base/lookup.h"
#include "core/project/output_rule.h"
#include "core/trace/extraction/origin.h"
#include "core/trace/format/notes.h"
#include "core/trace/performance/ranks.h"

namespace cldeck::cli {
namespace {

std::vector<OutputPath> filesWrittenBy(const std::string& command, const Arguments& arguments)
{
    using Kind = OutputPath::Kind;
    const bool asRank = command == "record" && (arguments.target.empty() || arguments.target == "local");
    std::vector<OutputPath> outputs = {
        {arguments.output, command == "export"    ? Kind::Export
                           : command == "extract" ? Kind::NewFolder
                                                  : Kind::File},
        {asRank ? traceOfThisRank(arguments.trace) : fs::path(arguments.trace), Kind::Trace},
        {arguments.patch}};
    for (const std::string& file : arguments.exports)
        outputs.push_back({file});
    for (const std::string& save : arguments.saves) {
        if (const auto equals = save.find('='); equals != std::string::npos)
            outputs.push_back({save.substr(equals + 1)});
    }
    std::erase_if(outputs, [](const OutputPath& output) { return output.path.empty(); });
    return outputs;
}

} // namespace

std::vector<fs::path> filesReadBy(const Arguments& arguments)
{
    std::vector<fs::path> inputs = {arguments.file, arguments.baseline, arguments.against};
    inputs.insert(inputs.end(), arguments.objects.begin(), arguments.objects.end());
    if (arguments.file.empty() || trace::isTraceFile(arguments.file))
        return inputs;
    std::vector<std::string> settings = arguments.settings;
    if (const auto project = openInput(arguments, settings)) {
        std::ranges::copy(inputsOf(*project), std::back_inserter(inputs));
        if (const auto provenance = readProvenance(project->folder))
            inputs.insert(inputs.end(), {provenanceFile(project->folder), provenance->trace});
    }
    return inputs;
}

Result<> checkOutputs(const std::string& command, const Arguments& arguments)
{
    const std::vector<OutputPath> outputs = filesWrittenBy(command, arguments);
    std::optional<std::vector<fs::path>> inputs;
    std::vector<fs::path> taken;
    for (const OutputPath& output : outputs) {
        std::error_code ignored;
        const fs::path real = fs::weakly_canonical(normalized(output.path), ignored);
        if (!real.empty() && std::ranges::count(taken, real) > 0)
            return badInput(Message::verbatim("%1 is named for two outputs.").with(output.path.string()));
        taken.push_back(real);
        if (arguments.force || !fs::exists(output.path, ignored))
            continue;
        if (!inputs)
            inputs = filesReadBy(arguments);
        if (const auto allowed = checkOutput(output, *inputs); !allowed)
            return badInput(
                joined(allowed.error().message, " ", Message::verbatim("Choose another name, or add --force.")));
    }
    return {};
}

Result<> withOutputRule(const std::string& command, const Arguments& arguments, const std::function<Result<>()>& work)
{
    CLDECK_CHECK(checkOutputs(command, arguments));
    const auto timeOf = [](const fs::path& file) {
        std::error_code missing;
        return fs::last_write_time(file, missing);
    };
    std::map<fs::path, fs::file_time_type> times;
    for (const OutputPath& output : filesWrittenBy(command, arguments))
        times[output.path] = timeOf(output.path);
    Result<> outcome = work();
    for (const auto& [file, time] : times) {
        if (!isFile(file) || timeOf(file) == time)
            continue;
        if (command == "convert" || file == arguments.patch || holds(arguments.exports, file.native()))
            rememberExport(file);
        else
            forgetExport(file);
    }
    return outcome;
}

} // namespace cldeck::cli
