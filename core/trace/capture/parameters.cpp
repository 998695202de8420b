#include "core/trace/capture/parameters.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/own_process.h"
#include "core/compiler/program_tokens.h"
#include "core/protocol/frames.h"
#include "core/supervision/libclang.h"
#include "core/trace/ledger/kernel_sources.h"

#include <locale>
#include <set>

namespace cldeck {
namespace {

/// The names that every list of parameters declares with one built-in type, which no macro can change.
std::set<std::string> plainlyTypedNames(const ProgramText& program)
{
    std::map<std::string_view, std::set<std::string_view>> types;
    for (const std::vector<Token>& tokens : tokensOfTexts(program)) {
        for (std::size_t index = 2; index < tokens.size(); ++index) {
            const std::string_view type = tokens[index - 2].text;
            if ((tokens[index].text == "," || tokens[index].text == ")") &&
                (type[0] == '_' || std::isalpha(type[0], std::locale::classic())))
                types[tokens[index - 1].text].insert(type);
        }
    }
    std::set<std::string> names;
    for (const auto& [name, spellings] : types) {
        if (spellings.size() == 1 && builtinLayout(*spellings.begin()))
            names.emplace(name);
    }
    return names;
}

Result<std::vector<Kernel>> kernelsIn(protocol::Describe request, Helper& language, const std::stop_token& stop)
{
    request.withFunctions = false;
    CLDECK_TRY(protocol::Described described, language.ask(request, {stop, std::chrono::seconds(20)}));
    // The type of a value is checked against its size, so a doubtful one is better left out.
    const bool isDoubtful = described.hasErrors || tellsCompilersApart(request);
    const auto plain = isDoubtful ? plainlyTypedNames(request.program) : std::set<std::string>();
    for (Kernel& kernel : described.kernels) {
        for (Parameter& parameter : kernel.parameters) {
            if (isDoubtful && !plain.contains(parameter.name) && !parameter.isPointer() && !parameter.takesVariable() &&
                !parameter.isQueue())
                parameter.type.clear();
        }
    }
    return std::move(described.kernels);
}

} // namespace

ParameterRequests parameterRequestsOf(const trace::Trace& trace, std::span<const trace::CallIndex> builds)
{
    ParameterRequests requests;
    for (const trace::CallIndex build : builds)
        requests[trace.calls()[build].enter] = describeRequestOf(trace, build);
    return requests;
}

Result<> addParameters(const fs::path& trace, const ParameterRequests& requests, const std::stop_token& stop)
{
    Helper language = Helper::languageServer();
    std::map<std::uint64_t, std::vector<Kernel>> builds;
    std::map<std::string, std::uint64_t> firstBuilds; // By the digest of their request.
    Result<> outcome;
    for (const auto& [build, request] : requests) {
        std::vector<Kernel>& kernels = builds[build];
        if (!request)
            continue;
        if (const auto [first, isNew] = firstBuilds.try_emplace(digestOf(protocol::encode(*request)), build); !isNew) {
            kernels = builds[first->second];
        } else if (auto found = kernelsIn(*request, language, stop)) {
            kernels = std::move(*found);
        } else if (found.error().fault != Fault::Input) {
            outcome = fail(found.error());
        }
    }
    if (!stop.stop_requested())
        CLDECK_CHECK(trace::appendParameters(trace, builds));
    return outcome;
}

Result<> completeParameters(const fs::path& trace)
{
    CLDECK_TRY(const auto reader, trace::RecordReader::open(trace));
    if ((reader.header().state & trace::lacksParameters) == 0 || !findLibclang())
        return {};
    CLDECK_TRY(const auto read, trace::Trace::read(trace));
    std::set<trace::CallIndex> used;
    for (trace::ObjectIndex index = 0; const trace::Object& object : read->objects()) {
        if (object.kind == trace::ObjectKind::Kernel &&
            read->processOf(object.created).handles.hasArguments(object.handle))
            used.insert(read->buildOf(index));
        ++index;
    }
    std::vector<trace::CallIndex> builds = read->undescribedBuilds();
    std::erase_if(builds, [&used](trace::CallIndex build) { return !used.contains(build); });
    return addParameters(trace, parameterRequestsOf(*read, builds), {});
}

} // namespace cldeck
