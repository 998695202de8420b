#include "core/compiler/offline.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/build_log.h"
#include "core/compiler/dialect.h"
#include "core/compiler/ir_adaptation.h"
#include "core/compiler/spirv.h"
#include "core/compiler/vendor_tools.h"
#include "core/protocol/staging.h"

namespace cldeck {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Lays the bundle out in a folder, and returns the options that reach its headers.
Result<Words> stageUnits(const Bundle& bundle, const fs::path& folder)
{
    if (bundle.program.form != ProgramForm::Source)
        return badInput(
            Message::tr("%1 is compiled already, and this needs a source.").with(bundle.files.front().path.string()));
    CLDECK_TRY(Words options, protocol::stage(bundle.program, folder));
    for (std::size_t unit = 0; unit < bundle.program.units.size(); ++unit)
        CLDECK_CHECK(writeScratchFile(folder / unitFileName(unit), bundle.program.units[unit]));
    return options + Words{"-fno-crash-diagnostics", "-fno-color-diagnostics", "-fno-caret-diagnostics"};
}

/// The functions that a module calls and does not define.
Words undefinedIn(std::string_view text, OfflineForm form)
{
    Words names;
    for (const std::string_view line : split(text, '\n')) {
        std::string_view name;
        if (form == OfflineForm::Ptx && line.starts_with(".extern .func"))
            name = line.substr(line.find_last_of(" \t") + 1);
        else if (const auto at = line.find("@gotpcrel32@lo");
                 form == OfflineForm::Amdgcn && at != std::string_view::npos)
            name = split(line.substr(0, at), ' ').back();
        else if (line.starts_with("declare ") && contains(line, "@"))
            name = split(split(line, '@')[1], '(').front();
        if (!name.empty() && !holds(names, name) && !contains(text, "\n" + std::string(name) + ":"))
            names.emplace_back(name);
    }
    return names;
}

/// Every driver that takes SPIR-V takes version 1.0, but the translator fails on some code, optimised code most of all.
struct Strategy {
    bool optimised = true;
    bool oldestSpirv = true;
};

/// One attempt with one clang. Its steps fail with Fault::Code if the source is to blame, as the output's log shows.
class Attempt {
public:
    Attempt(const Bundle& bundle, const OfflineTarget& target, const Tool& clang, const ToolLimits& limits)
        : m_bundle(bundle), m_target(target), m_clang(clang), m_limits(limits)
    {
    }

    Result<CompilerOutput> run(const fs::path& folder, Words objects, Wanted wanted, Strategy strategy)
    {
        m_folder = folder;
        m_logs.resize(m_bundle.program.units.size());
        Words ignored;
        CLDECK_TRY(m_frontEnd, stageUnits(m_bundle, folder));
        m_frontEnd = Words{"-x", "cl", "-O2"} + m_frontEnd + offlineOptions(m_bundle.options, ignored);
        // Unlike -O0, this leaves the driver free to optimise.
        if (!strategy.optimised)
            m_frontEnd =
                m_frontEnd + words(isCxxForOpenCl(m_bundle.options) ? "-Xclang -disable-llvm-passes"
                                                                    : "-Xclang -disable-llvm-passes -fgnu89-inline");
        if (wanted == Wanted::Lines)
            m_frontEnd.emplace_back(m_target.form == OfflineForm::Ptx ? "-gline-directives-only"
                                                                      : "-gline-tables-only");
        auto made = linkOthers(std::move(objects)).and_then([&] { return make(wanted, strategy); });
        if (!made && made.error().fault != Fault::Code)
            return fail(made.error());

        CompilerOutput output{made.has_value(), m_clang.name(), join(m_logs, ""), parseBuildLogs(m_logs, m_bundle)};
        warnOfIgnoredOptions(m_bundle, ignored, output);
        if (!made)
            return output;
        if (const Words lacking = m_target.builtins.empty() ? Words() : undefinedIn(*made, m_target.form);
            !lacking.empty())
            output.diagnostics.push_back(
                {Severity::Warning,
                 {m_bundle.files.front().path},
                 Message::tr("libclc lacks these functions, so their calls remain and registers are overcounted: %1")
                     .with(abbreviated(join(lacking, " "), 300))});
        if (m_target.form == OfflineForm::Amdgcn)
            output.kernels = resourcesInAmdgcn(*made);
        output.bytes = std::move(*made);
        return output;
    }

private:
    Result<> clang(std::size_t unit, const Words& arguments)
    {
        CLDECK_TRY(const auto run,
                   runTool(m_folder, Words{m_clang.program} + m_target.arguments + arguments, m_limits));
        m_logs[unit] += run.errors;
        if (run.ok())
            return {};
        for (const char* phrase :
             {"unknown target CPU", "invalid target ID", "unsupported argument", "does not support '-mcpu"}) {
            if (contains(run.errors, phrase))
                return badInput(
                    Message::tr(
                        "%1 does not know the architecture \"%2\". If the name is right, install a newer clang.")
                        .with(m_clang.name(), m_target.architecture));
        }
        if (contains(run.errors, "invalid value") && contains(run.errors, "-cl-std"))
            return badInput(toolFailed(m_clang.name(), run).value().message);
        const auto blamesSource = [](const Diagnostic& one) {
            return one.severity == Severity::Error && one.location.line > 0;
        };
        const bool crashed = run.status.signal != 0 || contains(run.errors, "PLEASE submit a bug report");
        if (!crashed && (std::ranges::any_of(parseBuildLogs(m_logs, m_bundle), blamesSource) ||
                         contains(run.errors, "multiply defined")))
            return fail(Fault::Code, {});
        return toolFailed(m_clang.name(), run);
    }

    Result<> linkOthers(Words objects)
    {
        for (std::size_t unit = 1; unit < m_bundle.program.units.size(); ++unit) {
            objects.push_back(unitFileName(unit) + ".bc");
            CLDECK_CHECK(clang(unit, m_frontEnd + Words{"-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes",
                                                        unitFileName(unit), "-o", objects.back()}));
        }
        for (const std::string& object : objects)
            m_frontEnd = m_frontEnd + Words{"-Xclang", "-mlink-bitcode-file", "-Xclang", object};
        if (!m_target.builtins.empty())
            m_frontEnd = m_frontEnd + Words{"-Xclang", "-mlink-builtin-bitcode", "-Xclang", m_target.builtins,
                                            "-Wno-linker-warnings"};
        return {};
    }

    Result<Bytes> compile(const Words& arguments)
    {
        CLDECK_CHECK(clang(0, m_frontEnd + arguments + Words{unitFileName(0), "-o", "made"}));
        return readFile(m_folder / "made", 256 * mebibyte);
    }

    Result<Bytes> make(Wanted wanted, Strategy strategy)
    {
        // A portable form is vectorised by the driver that gets it.
        const Words portable = {"-emit-llvm", "-fno-vectorize", "-fno-slp-vectorize"};
        switch (m_target.form) {
        case OfflineForm::Llvm:
            return compile(portable + Words{"-S"});
        case OfflineForm::Spir:
            return compile(portable + Words{wanted == Wanted::File ? "-c" : "-S"});
        case OfflineForm::Spirv:
            return compile(portable + Words{"-c"}).and_then([&](const Bytes&) { return translate(wanted, strategy); });
        case OfflineForm::Assembly:
            return makeAssembly();
        case OfflineForm::Ptx:
            return makePtx();
        default:
            return compile({"-S"});
        }
    }

    Result<Bytes> translate(Wanted wanted, Strategy strategy)
    {
        Words translation = {translatorFor(m_clang), "made", "-o", "made.spv",
                             "--preserve-ocl-kernel-arg-type-metadata-through-string"};
        if (strategy.oldestSpirv)
            translation.emplace_back("--spirv-max-version=1.0");
        CLDECK_CHECK(runOther(translation));
        CLDECK_TRY(const auto translated, readFile(m_folder / "made.spv", 256 * mebibyte));
        Bytes module = withBlocksInOrder(translated);
        // The translator's debug information is not valid, and only a listing has it.
        if (wanted == Wanted::File) {
            CLDECK_CHECK(writeScratchFile(m_folder / "ordered.spv", module));
            CLDECK_CHECK(runOther({findProgram("spirv-val"), "ordered.spv"}));
        }
        return module;
    }

    Result<> runOther(const Words& command)
    {
        CLDECK_TRY(const auto run, runTool(m_folder, command, m_limits));
        return run.ok() ? Result<>() : toolFailed(fs::path(command.front()).filename().string(), run);
    }

    Result<Bytes> makeAssembly()
    {
        const Words remarks = {"-Rpass=loop-vectorize", "-Rpass-missed=loop-vectorize",
                               "-Rpass-analysis=loop-vectorize"};
        CLDECK_TRY(auto ir, compile(remarks + Words{"-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"}));
        return generateCode(adaptForProcessor(std::move(ir)), remarks);
    }

    Result<Bytes> makePtx()
    {
        CLDECK_TRY(auto ir, compile({"-S", "-emit-llvm"}));
        return generateCode(adaptForNvidia(std::move(ir)), {});
    }

    Result<Bytes> generateCode(const std::string& ir, Words arguments)
    {
        CLDECK_CHECK(writeScratchFile(m_folder / "adapted.ll", ir));
        std::ranges::copy_if(m_frontEnd, std::back_inserter(arguments), [](const std::string& word) {
            return word.starts_with("-O") || word.starts_with("-f") || word == "-cl-opt-disable";
        });
        std::ranges::replace(arguments, std::string("-cl-opt-disable"), std::string("-O0"));
        CLDECK_CHECK(
            clang(0, arguments + Words{"-S", "-Wno-unused-command-line-argument", "adapted.ll", "-o", "made"}));
        return readFile(m_folder / "made", 256 * mebibyte);
    }

    const Bundle& m_bundle;
    const OfflineTarget& m_target;
    const Tool& m_clang;
    const ToolLimits& m_limits;
    fs::path m_folder;
    Words m_frontEnd;
    Words m_logs; // By unit.
};

/// Compilers crash, so each compiler and each strategy is tried until one works.
Result<CompilerOutput> firstThatWorks(const Bundle& bundle, const Words& objects, const OfflineTarget& target,
                                      Wanted wanted, const ToolLimits& limits)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    constexpr std::array<Strategy, 4> strategies = {{{true, true}, {true, false}, {false, true}, {false, false}}};
    std::optional<Error> first;
    for (const Tool& clang : target.compilers) {
        for (const Strategy strategy :
             std::span(strategies).first(target.form == OfflineForm::Spirv ? strategies.size() : 1)) {
            auto output = Attempt(bundle, target, clang, limits).run(folder.path() / "work", objects, wanted, strategy);
            if (output || output.error().fault == Fault::Stopped)
                return output;
            first = first.value_or(output.error());
        }
    }
    return fail(first.value_or(Error()));
}

/// Inserts each optimiser remark before the first instruction of the source line that it is about.
void insertRemarks(Listing& listing, const std::vector<Diagnostic>& diagnostics)
{
    for (const Diagnostic& remark : diagnostics) {
        const Location line{remark.location.file, remark.location.line};
        const auto at = std::ranges::find(listing, line, &ListingLine::source);
        if (remark.severity == Severity::Note && line.line > 0 && at != listing.end())
            listing.insert(at, {"\t# " + remark.message.render(), line});
    }
}

Result<CompilerOutput> compileForIntel(const Bundle& bundle, const OfflineTarget& target, const ToolLimits& limits)
{
    if (bundle.program.form == ProgramForm::Source && bundle.program.units.size() == 1)
        return compileWithOcloc(bundle, {}, target.architecture, limits);
    CLDECK_TRY(const OfflineTarget portable, findOfflineTarget("spirv", "64"));
    CLDECK_TRY(CompilerOutput linked, firstThatWorks(bundle, {}, portable, Wanted::File, limits));
    return linked.ok ? compileWithOcloc(bundle, linked.bytes, target.architecture, limits) : linked;
}

Result<CompilerOutput> compileForNvidia(const Bundle& bundle, OfflineTarget target, Wanted wanted,
                                        const ToolLimits& limits)
{
    const bool isSass = std::exchange(target.form, OfflineForm::Ptx) == OfflineForm::Sass;
    CLDECK_TRY(CompilerOutput output, firstThatWorks(bundle, {}, target, wanted, limits));
    if (output.ok && isSass)
        return withSass(std::move(output), target.architecture, wanted, limits);
    // PTX is good without its resources, which need a ptxas that knows the architecture.
    if (output.ok && !findProgram("ptxas").empty()) {
        const auto resources = resourcesOfPtx(output.bytes, target.architecture, limits);
        if (!resources && resources.error().fault == Fault::Stopped)
            return fail(resources.error());
        output.kernels = resources.value_or(std::vector<KernelResources>());
    }
    return output;
}

} // namespace

Result<CompilerOutput> compileOffline(const Bundle& bundle, const OfflineTarget& target, Wanted wanted,
                                      const ToolLimits& limits)
{
    const bool isNvidia = target.form == OfflineForm::Ptx || target.form == OfflineForm::Sass;
    CLDECK_TRY(CompilerOutput output, target.form == OfflineForm::IntelGpu ? compileForIntel(bundle, target, limits)
                                      : isNvidia ? compileForNvidia(bundle, target, wanted, limits)
                                                 : firstThatWorks(bundle, {}, target, wanted, limits));
    if (!output.ok || wanted == Wanted::File)
        return output;
    const PlaceFinder find = placeFinderFor(bundle);
    const Bytes made = std::exchange(output.bytes, {});
    if (target.form == OfflineForm::Spirv) {
        CLDECK_TRY(const auto folder, TemporaryFolder::create());
        CLDECK_TRY(const auto text, disassembleSpirv(folder.path(), made, limits));
        output.listing = readSpirvDisassembly(text, find);
    } else {
        output.listing = target.form < OfflineForm::Spirv ? readLlvmIr(made, find) : readAssembly(made, find);
    }
    insertRemarks(output.listing, output.diagnostics);
    return output;
}

Result<CompilerOutput> linkOffline(const std::vector<fs::path>& objects, std::string_view format, Linkage linkage,
                                   const ToolLimits& limits)
{
    Words paths;
    bool isWide = true;
    for (const fs::path& object : objects) {
        CLDECK_TRY(const auto bytes, readFile(object, 16 * sourceLimit));
        if (!bytes.starts_with("BC\xC0\xDE") || !contains(bytes, "spir"))
            return badInput(
                Message::tr("%1 is not an object file. Compile its source to SPIR first.").with(object.string()));
        if (paths.empty())
            isWide = contains(bytes, "spir64");
        if (contains(bytes, "spir64") != isWide)
            return badInput(
                Message::tr("%1 is for another address width than %2.").with(object.string(), paths.front()));
        paths.push_back(normalized(object));
    }
    CLDECK_TRY(const OfflineTarget target, findOfflineTarget(format, isWide ? "64" : "32"));
    // The objects are linked into an empty source.
    const Bundle empty{{{"\n"}, {}, {}, {}}, {}, {{normalized(objects.at(0)), {}}}, {{{0, 1}}}};
    if (linkage == Linkage::Program) {
        OfflineTarget readable = target;
        readable.form = OfflineForm::Llvm;
        CLDECK_TRY(CompilerOutput text, firstThatWorks(empty, paths, readable, Wanted::File, limits));
        for (const std::string& name : undefinedIn(text.bytes, readable.form)) {
            if (name.starts_with('_') || name.starts_with("llvm.") || name == "printf")
                continue;
            text.ok = false;
            text.diagnostics.push_back(
                {Severity::Error, {paths.front()}, Message::tr("No object defines the function \"%1\".").with(name)});
        }
        if (!text.ok)
            return text;
    }
    return firstThatWorks(empty, paths, target, Wanted::File, limits);
}

Result<CompilerOutput> preprocess(const Bundle& bundle, const Dialect& dialect, const ToolLimits& limits)
{
    const auto tools = findVersionsOf("clang");
    if (tools.empty())
        return missingTool("clang", "clang-15");
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    const fs::path folder = scratch.path() / "work";
    CLDECK_TRY(const Words staged, stageUnits(bundle, folder));
    CompilerOutput output{true, tools.front().name()};
    Words logs;
    for (std::size_t unit = 0; unit < bundle.units.size(); ++unit) {
        CLDECK_TRY(const auto run, runTool(folder,
                                           Words{tools.front().program, "-E"} + staged +
                                               dialectArguments(dialect, bundle.options) + Words{unitFileName(unit)},
                                           limits));
        logs.push_back(run.errors);
        output.ok = output.ok && run.ok();
        std::ranges::move(readPreprocessed(run.output, placeFinderFor(bundle)), std::back_inserter(output.listing));
    }
    output.log = join(logs, "");
    output.diagnostics = parseBuildLogs(logs, bundle);
    output.bytes = textOf(output.listing);
    return output;
}

} // namespace cldeck
