#include "core/kernel_analysis/kernel_analysis.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/binary_pieces.h"
#include "core/compiler/function_index.h"
#include "core/run/code_views.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace cldeck {
namespace {

Location placeOfKernel(const Bundle& bundle, const std::string& kernel)
{
    if (bundle.program.form == ProgramForm::Source) {
        const FunctionIndex index(bundle.files);
        for (std::size_t file = 0; file < bundle.files.size(); ++file) {
            const std::vector<FunctionSpan> functions = index.functionsIn(file);
            if (const FunctionSpan* found = findNamed(functions, kernel))
                return {bundle.files[file].path, bundle.files[file].hostLineOf(found->firstLine)};
        }
    }
    return {bundle.files.empty() ? fs::path() : bundle.files.front().path};
}

Result<> analyseForGpu(const Device& device, const Build& build, const LaunchPlan& launch, KernelAnalysis& analysis,
                       const Supervision& supervision)
{
    const std::optional<GpuLimits> limits = limitsOfDevice(device);
    if (!limits)
        return fail(Fault::Driver, Message::tr("The limits of this GPU are not known, so neither is the occupancy."));
    CLDECK_TRY(const CompilerOutput output,
               CodeViewer().produce(build.bundle, codeForm(false, "binary"), {}, &device, Wanted::File, supervision));
    if (const KernelResources* reported = findNamed(output.kernels, launch.kernel))
        analysis.resources = *reported;
    std::uint64_t localArguments = 0;
    for (const ArgumentPlan& argument : launch.arguments)
        localArguments += argument.kind == ArgumentPlan::Kind::Local ? argument.number : 0;
    const std::uint64_t groupSize =
        std::accumulate(launch.local.begin(), launch.local.end(), std::uint64_t{1}, std::multiplies());
    analysis.occupancy = occupancyOf(*limits, analysis.resources, launch.local.empty() ? 0 : groupSize, localArguments);
    // Intel's drivers count each scheduler as a compute unit.
    analysis.computeUnits = device.properties.number("CL_DEVICE_MAX_COMPUTE_UNITS") /
                            (limits->vendor == GpuLimits::Vendor::Intel ? limits->schedulers : 1);
    if (!analysis.occupancy)
        return fail(Fault::Driver,
                    Message::tr("This driver does not report registers, so the occupancy is not known."));
    return {};
}

/// PoCL compiles a kernel anew for each local size, and vectorizes some sizes only. This is its name for the copy
/// that the launch gets. Where it is left the choice, it takes as much of the first dimension as it can.
std::string poclCopyFor(const LaunchPlan& launch)
{
    constexpr std::uint64_t widest = 256;
    constexpr std::uint64_t smallGrid = 65535;
    Sizes local = launch.local;
    if (local.empty()) {
        local = {std::clamp<std::uint64_t>(launch.global.front(), 1, widest)};
        while (launch.global.front() % local.front() != 0)
            --local.front();
    }
    local.resize(3, 1);
    const bool hasOffset = std::ranges::any_of(launch.offset, [](std::uint64_t offset) { return offset != 0; });
    return fmt::format("{}-{}-{}{}{}", local[0], local[1], local[2], hasOffset ? "" : "-goffs0",
                       std::ranges::max(launch.global) < smallGrid ? "-smallgrid" : "");
}

/// Empties the bodies of the other kernels that nothing calls, since PoCL generates code for all that a binary holds.
/// Every line keeps its number.
Bundle withOnlyKernel(Bundle bundle, const Build& build, const std::string& kernel)
{
    if (bundle.program.units.size() != 1)
        return bundle;
    const std::string text = bundle.program.units.front();
    const FunctionIndex index(text);
    const FunctionIndex::Bodies bodies = index.functionBodies();
    for (const Kernel& other : build.kernels) {
        const auto body = bodies.find(other.name);
        const auto isCall = [&](const FunctionIndex::Mention& one) {
            return !one.declares && index.nameOf(one) == other.name;
        };
        if (other.name == kernel || body == bodies.end() || std::ranges::any_of(index.mentions(), isCall))
            continue;
        for (const std::string_view token : body->second) {
            if (token != "{" && token != "}" && !contains(token, "\n"))
                std::fill_n(bundle.program.units.front().begin() + (token.data() - text.data()), token.size(), ' ');
        }
    }
    return bundle;
}

/// The code without the functions of the program's other kernels.
Listing withoutOtherKernels(Listing code, const Build& build, const std::string& kernel)
{
    Listing kept;
    bool isOther = false;
    for (ListingLine& line : code) {
        if (const std::size_t open = line.text.find('<'); line.text.ends_with(">:") && open != std::string::npos) {
            const std::string symbol = line.text.substr(open + 1, line.text.size() - open - 3);
            isOther = symbol != kernel && findNamed(build.kernels, symbol) != nullptr;
        }
        if (!isOther)
            kept.push_back(std::move(line));
    }
    return kept;
}

/// The machine code of the kernel, with lines. Empty if the driver's binary has none.
Result<Listing> processorCodeOf(const Device& device, const Build& build, const LaunchPlan& launch,
                                const Supervision& supervision)
{
    const bool isPocl = device.platformName == "Portable Computing Language";
    const std::string copy = poclCopyFor(launch);
    Session session(device, {{"POCL_BINARY_SPECIALIZE_WG", copy}});
    Bundle bundle = build.bundle;
    bundle.program.options += " " + lineOptionFor(device);
    // PoCL gives no lines to a new copy of a program that it has cached.
    bundle.program.options += isPocl ? " -DCLDECK_COPY=" + launch.kernel + "-" + copy : "";
    CLDECK_TRY(auto built, session.build(withOnlyKernel(bundle, build, launch.kernel), supervision));
    if (!built->ok) {
        CLDECK_TRY(built, session.build(bundle, supervision));
    }
    if (!built->ok)
        return Listing();
    CLDECK_TRY(const Bytes binary, session.binaryOf(*built, supervision));
    // PoCL's container has each file's name shortly before its contents.
    const std::size_t start = isPocl ? binary.find(fmt::format("/{0}/{1}/{0}.so", launch.kernel, copy)) : 0;
    for (const BinaryPiece& piece : piecesOf(std::string_view(binary).substr(std::min(start, binary.size())))) {
        if (piece.kind != PieceKind::Elf)
            continue;
        CLDECK_TRY(const auto folder, TemporaryFolder::create());
        CLDECK_TRY(const auto text, disassembleElf(folder.path(), piece.bytes, supervision.limits()));
        return withoutOtherKernels(readObjdump(text, placeFinderFor(build.bundle)), build, launch.kernel);
    }
    return Listing();
}

Result<> analyseForCpu(const Device& device, const Build& build, const LaunchPlan& launch, KernelAnalysis& analysis,
                       const Supervision& supervision)
{
    const std::vector<SourceFile>& files = build.bundle.files;
    if (lineOptionFor(device).empty() || build.bundle.program.form != ProgramForm::Source || launch.global.empty() ||
        std::ranges::all_of(files, [](const SourceFile& file) { return loopsIn(file).empty(); }))
        return {};
    CLDECK_TRY(Listing code, processorCodeOf(device, build, launch, supervision));
    if (code.empty())
        return fail(Fault::Driver,
                    Message::tr("This driver gives no machine code, so its vectorization is not known."));
    analysis.loops = judgeLoops(files, code);
    // Two cases leave a scalar loop in doubt. In a kernel that Intel has vectorized across work-items, it does work
    // that they all share. And PoCL runs a second copy of the kernel, which has no lines, and could be vectorized
    // alone.
    const bool hasVectors = hasVectorArithmetic(code);
    const auto secondCopy =
        std::ranges::find_if(code, [](const auto& line) { return line.text.ends_with("_workgroup>:"); });
    code.erase(secondCopy, code.end());
    if (analysis.resources.amountOf(Resource::VectorWidth) > 1 || hasVectors != hasVectorArithmetic(code))
        std::erase_if(analysis.loops, [](const AnalysedLoop& loop) { return loop.vectorBits == 0; });
    return {};
}

} // namespace

Result<KernelAnalysis> analyseKernel(const Device& device, const Build& build, const LaunchPlan& launch,
                                     const Supervision& supervision)
{
    const std::vector<KernelResources> all = resourcesOf(build.kernels, build.log);
    const KernelResources* resources = findNamed(all, launch.kernel);
    if (resources == nullptr)
        return badInput(Message::tr("The name \"%1\" is unknown.").with(launch.kernel));
    KernelAnalysis analysis{*resources, placeOfKernel(build.bundle, launch.kernel)};
    if (device.isSimulator() || (!device.isGpu() && !device.isCpu()))
        return analysis;
    const Result<> done =
        (device.isGpu() ? analyseForGpu : analyseForCpu)(device, build, launch, analysis, supervision);
    if (!done && done.error().fault == Fault::Stopped)
        return fail(done.error());
    if (!done)
        analysis.remark = done.error().message;
    return analysis;
}

Message describeResources(const KernelResources& resources)
{
    Message all;
    for (const auto& [resource, amount] : resources.amounts)
        all = joined(all, ", ", joined(nameOf(resource).label, " ", Message::verbatim(std::to_string(amount))));
    return all;
}

Message describeLoop(const AnalysedLoop& loop)
{
    const std::string place = fmt::format("{}:{}", fs::path(loop.place.file).filename().string(), loop.place.line);
    return loop.vectorBits > 0 ? Message::tr("The loop at %1 uses vectors of %2 bits.").with(place, loop.vectorBits)
                               : Message::tr("The loop at %1 was not vectorized.").with(place);
}

std::vector<Message> describeAnalysis(const KernelAnalysis& analysis)
{
    std::vector<Message> lines = {describeResources(analysis.resources),
                                  analysis.occupancy ? describeOccupancy(*analysis.occupancy) : Message()};
    std::ranges::transform(analysis.loops, std::back_inserter(lines), describeLoop);
    lines.push_back(analysis.remark);
    std::erase_if(lines, std::mem_fn(&Message::empty));
    return lines;
}

} // namespace cldeck
