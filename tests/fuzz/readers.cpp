// A libFuzzer target for every reader of files and logs. CLDECK_READER names the reader, and the input is then a plain
// file. Otherwise the input's first byte picks one.
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/compiler/build_log.h"
#include "core/compiler/embedded_source.h"
#include "core/compiler/spirv.h"
#include "core/data/fill.h"
#include "core/devices/report.h"
#include "core/dry_run/dry_run.h"
#include "core/formats/csv.h"
#include "core/formats/npy.h"
#include "core/formats/picture.h"
#include "core/formats/png.h"
#include "core/formats/project_file.h"
#include "core/overrides/fit.h"
#include "core/project/guess.h"
#include "core/protocol/frames.h"
#include "core/rewriter/outline.h"
#include "core/trace/format/include_lines.h"

#include <algorithm>
#include <cstdlib>

namespace cldeck {
namespace {

/// Takes the source to define `kernel void k(global float* o, int width, int height)`.
void guessFor(const std::string& source)
{
    Build build;
    build.bundle.files.push_back({"k.cl", source});
    build.kernels = {{"k", {{"o", "float*", AddressSpace::Global}, {"width", "int"}, {"height", "int"}}}};
    for (Parameter& parameter : build.kernels[0].parameters)
        parameter.layout = builtinLayout(parameter.elementType());
    (void)guessLaunches(build, {});
}

/// The type of the elements follows from the length.
DataRequest requestFor(const std::string& text)
{
    const std::size_t pick = text.size();
    return {vectorLayout(static_cast<Scalar>(pick % scalarCount), 1U + (pick / scalarCount % 4U)), mebibyte};
}

template <auto parse>
void readData(const std::string& text)
{
    (void)parse(text, requestFor(text));
}

/// Whatever opens must open again once it has been saved.
void readProject(const std::string& text)
{
    if (const auto project = parseProject(text); project && !parseProject(formatProject(*project)))
        std::abort();
}

Result<Overrides> overridesIn(const std::string& text)
{
    static const auto folder = TemporaryFolder::create();
    const fs::path file = folder.value().path() / "overrides.json";
    return writeScratchFile(file, text).and_then([&file] { return readOverrides(file); });
}

/// Whatever opens must be the same once it has been saved.
void fitOverrides(const std::string& text)
{
    const auto overrides = overridesIn(text);
    if (!overrides)
        return;
    if (overridesIn(formatOverrides(*overrides)).value_or(Overrides()) != *overrides)
        std::abort();
    for (const Override& entry : *overrides) {
        (void)describeForHost(entry);
        (void)fitLaunch(entry, entry.launch.value_or(LaunchSizes{{64, 48}}),
                        [&text](std::uint64_t index) { return std::string_view(text).substr(index % text.size(), 8); });
    }
}

void readExpression(const std::string& text)
{
    (void)evaluateInteger(text, {});
    (void)generate(requestFor(text).layout, 3, text, 0, {});
}

void readDeviceReport(const std::string& text)
{
    if (const auto inventory = parseReport(text))
        (void)reportInMarkdown(inventory->devices(), false);
}

void readHostFile(const std::string& text)
{
    for (const char* name : {"a.py", "a.cpp"})
        (void)functionsOfFile(name, text);
}

void dryRun(const std::string& text)
{
    const Kernel kernel{"k", {{"o", "float*", AddressSpace::Global}, {"n", "int"}}};
    (void)DryProgram("void k(__global float *o, int n) {" + text + "}").activeSize(kernel, {{64, 4}});
}

void readIncludes(const std::string& text)
{
    trace::IncludeMacros macros("-D ROOT=kernels");
    for (const std::string_view line : split(text, '\n')) {
        macros.see(line);
        (void)trace::testedIncludes(line);
        (void)macros.namesOf(trace::includeOperand(line));
    }
}

void preprocess(const std::string& text)
{
    if (auto source = pp::preprocess({text, "-DA=1", {{"h.h", {}, text}}}, {}, {}))
        (void)rewriter::Outline(std::move(*source));
}

void readSpirv(const std::string& text)
{
    (void)kernelsInSpirv(text);
    (void)withBlocksInOrder(text);
}

void readLog(const std::string& text)
{
    for (const std::string& source : {text, std::string("int a;")}) {
        if (const auto bundle = makeBundle({{"/absent/k.cl"}}, "", "/absent", {{"/absent/k.cl", source}}))
            (void)parseBuildLogs({text}, *bundle);
    }
}

using Reader = std::pair<std::string_view, void (*)(const std::string&)>;
constexpr auto readers =
    std::to_array<Reader>({{"csv", readData<parseCsv>},
                           {"npy", readData<parseNpy>},
                           {"npz", readData<parseNpz>},
                           {"png", readData<parsePng>},
                           {"jpeg", readData<parseJpeg>},
                           {"tiff", readData<parseTiff>},
                           {"pfm", readData<parsePfm>},
                           {"project", readProject},
                           {"overrides", fitOverrides},
                           {"expression", readExpression},
                           {"report", readDeviceReport},
                           {"host-file", readHostFile},
                           {"guess", guessFor},
                           {"dry-run", dryRun},
                           {"includes", readIncludes},
                           {"preprocessor", preprocess},
                           {"spirv", readSpirv},
                           {"log", readLog},
                           {"frame", [](const std::string& text) { (void)protocol::decodeResponse(text); }}});

} // namespace
} // namespace cldeck

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace cldeck;
    static const auto name = environmentVariable("CLDECK_READER");
    if (name)
        readers.at(static_cast<std::size_t>(std::ranges::find(readers, *name, &Reader::first) - readers.begin()))
            .second({data, data + size});
    else if (size > 0)
        readers.at(data[0] % readers.size()).second({data + 1, data + size});
    return 0;
}
