// A libFuzzer target for every reader of files and logs. The input's first byte picks the reader, and its second the
// type.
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
#include "core/project/guess.h"
#include "core/protocol/frames.h"
#include "core/rewriter/outline.h"
#include "core/trace/format/include_lines.h"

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

} // namespace
} // namespace cldeck

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace cldeck;
    if (size < 2)
        return 0;
    const std::string text(reinterpret_cast<const char*>(data) + 2, size - 2);
    const DataRequest request{vectorLayout(static_cast<Scalar>(data[1] % scalarCount), 1U + (data[1] / 64U)), mebibyte};
    const unsigned reader = data[0] % 20U;
    if (reader < 3) {
        (void)std::array{parseCsv, parseNpy, parsePng}.at(reader)(text, request);
    } else if (reader == 3) {
        // Whatever opens must open again once it has been saved.
        if (const auto project = parseProject(text); project && !parseProject(formatProject(*project)))
            std::abort();
    } else if (reader == 4) {
        (void)evaluateInteger(text, {});
        (void)generate(request.layout, 3, text, 0, {});
    } else if (reader == 5) {
        (void)protocol::decodeResponse(text);
    } else if (reader == 8) {
        if (const auto inventory = parseReport(text))
            (void)reportInMarkdown(inventory->devices(), false);
    } else if (reader == 17) {
        const Kernel kernel{"k", {{"o", "float*", AddressSpace::Global}, {"n", "int"}}};
        (void)DryProgram("void k(__global float *o, int n) {" + text + "}").activeSize(kernel, {{64, 4}});
    } else if (reader == 18) {
        trace::IncludeMacros macros("-D ROOT=kernels");
        for (const std::string_view line : split(text, '\n')) {
            macros.see(line);
            (void)macros.namesOf(trace::includeOperand(line));
        }
    } else if (reader == 19) {
        if (auto source = pp::preprocess({text, "-DA=1", {{"h.h", {}, text}}}, {}, {}))
            (void)rewriter::Outline(std::move(*source));
    } else if (reader >= 13) {
        (void)std::array{parseJpeg, parseTiff, parsePfm, parseNpz}.at(reader - 13)(text, request);
    } else if (reader == 12) {
        guessFor(text);
    } else if (reader >= 10) {
        (void)functionsOfFile(reader == 10 ? "a.py" : "a.cpp", text);
    } else if (reader == 9) {
        (void)kernelsInSpirv(text);
        (void)withBlocksInOrder(text);
    } else if (const auto bundle =
                   makeBundle({{"/absent/k.cl"}}, "", "/absent", {{"/absent/k.cl", reader == 6 ? text : "int a;"}})) {
        (void)parseBuildLogs({text}, *bundle);
    }
    return 0;
}
