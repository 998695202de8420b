#include "core/rewriter/rewriter.h"

#include "core/base/digest.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/protocol/frames.h"
#include "core/rewriter/check_pass.h"
#include "core/rewriter/count_pass.h"
#include "core/rewriter/log_pass.h"

#include <fmt/format.h>

#include <unordered_set>

namespace cldeck::rewriter {
namespace {

/// These decide how clang must read any source.
std::vector<std::string> languageMacros()
{
    std::vector<std::string> names = {"__OPENCL_C_VERSION__", "__OPENCL_CPP_VERSION__", "cl_khr_fp16", "cl_khr_fp64",
                                      "cl_khr_subgroups"};
    for (const std::string& feature :
         words("3d_image_writes atomic_order_acq_rel atomic_order_seq_cst atomic_scope_all_devices "
               "atomic_scope_device device_enqueue fp64 generic_address_space images int64 pipes "
               "program_scope_global_variables read_write_images subgroups work_group_collective_functions"))
        names.push_back("__opencl_c_" + feature);
    return names;
}

/// The device's extensions, as far as its compiler has them for this unit.
Dialect dialectFor(Dialect dialect, const SourceUnit& source)
{
    for (const std::string& name : languageMacros()) {
        std::erase(dialect.extensions, name);
        if (const DriverMacro* macro = findNamed(source.macros, name);
            macro != nullptr && macro->expansion && !name.starts_with("__OPENCL"))
            dialect.extensions.push_back(name);
    }
    // In OpenCL C 3.0, clang refuses either of a pair without the other.
    for (const std::string name : {"fp64", "3d_image_writes"}) {
        if (holds(dialect.extensions, "cl_khr_" + name) != holds(dialect.extensions, "__opencl_c_" + name))
            dialect.extensions.insert(dialect.extensions.end(), {"cl_khr_" + name, "__opencl_c_" + name});
    }
    return dialect;
}

/// The words of all functions that the kernel leads to. A function counts as called wherever its name stands.
std::unordered_set<std::string_view> wordsReachedBy(std::string_view kernel,
                                                    std::span<const std::shared_ptr<const Outline>> outlines)
{
    std::unordered_multimap<std::string_view, std::pair<const Outline*, Range>> functions;
    for (const auto& outline : outlines) {
        for (const Piece& piece : outline->pieces())
            functions.emplace(piece.function, std::pair(outline.get(), piece.range));
    }
    std::unordered_set<std::string_view> reached = {kernel};
    for (std::vector<std::string_view> open = {kernel}; !open.empty();) {
        auto [one, end] = functions.equal_range(open.back());
        for (open.pop_back(); one != end; ++one) {
            const auto& [outline, range] = one->second;
            for (TokenIndex index = range.begin; index < range.end; ++index) {
                if (outline->token(index).isWord() && reached.insert(outline->at(index)).second)
                    open.push_back(outline->at(index));
            }
        }
    }
    return reached;
}

Result<Instrumented> addChecks(std::span<const Unit> units, const std::string& kernel,
                               const std::unordered_set<std::string_view>& reached)
{
    for (const Unit& unit : units) {
        // The checked kernel is in a program of its own, which would have other variables.
        for (const std::string& variable : unit.globalVariables) {
            if (reached.contains(variable))
                return fail(Fault::Code, Message::tr("It uses the program-scope variable %1.").with(variable));
        }
    }
    for (const Unit& unit : units) {
        for (const Function& function : unit.functions) {
            if (function.piece->function == kernel && function.piece->body != 0)
                return CheckPass(units).instrument(unit, function);
        }
    }
    return fail(Fault::Code, Message::tr("libclang could not read the source."));
}

} // namespace

Result<std::vector<MacroQuestion>> Rewriter::preprocess(const InstrumentRequest& request)
{
    InstrumentRequest program = request;
    program.kernel.clear();
    std::string digest = digestOf(protocol::encode(protocol::Request(protocol::Instrument{std::move(program)})));
    if (digest == m_digest)
        return {};
    m_digest.clear();
    m_outlines.clear();
    std::vector<MacroQuestion> questions;
    for (std::uint64_t index = 0; index < request.units.size(); ++index) {
        const bool isProbed = request.probe && (request.probe->line.unit == index || !request.probe->line.file.empty());
        CLDECK_TRY(pp::Preprocessed source, pp::preprocess(request.units[index], request.folders, languageMacros(),
                                                           isProbed ? &*request.probe : nullptr));
        if (!source.questions.empty())
            questions.push_back({index, source.questions, source.options});
        m_outlines.push_back(std::make_shared<Outline>(std::move(source)));
    }
    m_digest = questions.empty() ? std::move(digest) : "";
    return questions;
}

Result<Instrumented> Rewriter::instrument(const InstrumentRequest& request)
{
    CLDECK_TRY(auto questions, preprocess(request));
    if (!questions.empty())
        return Instrumented{std::move(questions)};
    const auto reached = wordsReachedBy(request.kernel, m_outlines);
    std::vector<Unit> units(m_outlines.size());
    for (std::size_t index = 0; Unit & unit : units) {
        const SourceUnit& source = request.units[index];
        const auto numberOf = [&source](const char* name) {
            const DriverMacro* macro = findNamed(source.macros, name);
            return macro != nullptr ? parseWhole<int>(macro->expansion.value_or("")) : std::nullopt;
        };
        if (numberOf("__OPENCL_CPP_VERSION__"))
            return fail(Fault::Code, Message::tr("It is C++ for OpenCL."));
        const Dialect dialect = dialectFor(request.dialect, source);
        unit.outline = m_outlines[index++];
        unit.version = numberOf("__OPENCL_C_VERSION__").value_or(110);
        unit.hasGenericSpace = unit.version == 200 ||
                               (unit.version > 200 && holds(dialect.extensions, "__opencl_c_generic_address_space"));
        for (const Piece& piece : unit.outline->pieces()) {
            if (piece.function.empty() || reached.contains(piece.function))
                unit.pieces.push_back(&piece);
        }
        // Drivers take `static` in any version.
        const int standard = std::clamp(unit.version, 120, 300);
        CLDECK_CHECK(m_read(
            unit, dialect,
            fmt::format("{} -cl-std=CL{}.{}", unit.outline->source().options, standard / 100, standard / 10 % 10)));
    }
    if (request.kind == Instrumentation::Counts)
        return CountPass(units).instrument(request.kernel);
    if (request.kind == Instrumentation::Checks)
        return addChecks(units, request.kernel, reached);
    return LogPass(units, request.probe).instrument(request.kernel);
}

} // namespace cldeck::rewriter
