#include "core/run/code_views.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/binary_pieces.h"
#include "core/compiler/dialect.h"
#include "core/compiler/offline.h"

namespace cldeck {
namespace {

Bundle withOption(Bundle bundle, const std::string& option)
{
    if (bundle.program.form == ProgramForm::Source && !option.empty())
        bundle.program.options += " " + option;
    return bundle;
}

Result<std::vector<BinaryPiece>> choosePieces(std::string_view binary, const CodeForm& form)
{
    std::vector<BinaryPiece> pieces = piecesOf(binary);
    const std::array<std::string_view, 5> names = {"llvm", "spirv", "ptx", "asm", "gen"};
    const auto nameOfPiece = [&names](const BinaryPiece& piece) {
        return names.at(static_cast<std::size_t>(piece.kind));
    };
    const std::string_view wanted = form.name == "code" && !pieces.empty()
                                        ? nameOfPiece(std::ranges::max(pieces, {}, &BinaryPiece::kind))
                                        : form.name;
    std::erase_if(pieces, [&](const BinaryPiece& piece) { return nameOfPiece(piece) != wanted; });
    if (pieces.empty())
        return fail(Fault::Driver, Message::tr("This driver's binary does not hold this form: %1.").with(form.label));
    return pieces;
}

Result<Listing> listPiece(const BinaryPiece& piece, const PlaceFinder& find, const ToolLimits& limits)
{
    if (piece.kind == PieceKind::Ptx)
        return readAssembly(piece.bytes, find);
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    if (piece.kind == PieceKind::IntelGpu)
        return disassembleIntelGpu(folder.path(), piece.bytes, limits).map([&find](const std::string& text) {
            return readAssembly(text, find);
        });
    const auto [disassemble, read] = piece.kind == PieceKind::Bitcode ? std::pair(&disassembleBitcode, &readLlvmIr)
                                     : piece.kind == PieceKind::Spirv
                                         ? std::pair(&disassembleSpirv, &readSpirvDisassembly)
                                         : std::pair(&disassembleElf, &readObjdump);
    CLDECK_TRY(const auto text, disassemble(folder.path(), piece.bytes, limits));
    return read(text, find);
}

} // namespace

std::string lineOptionFor(const Device& device)
{
    if (device.hasExtension("cl_nv_compiler_options"))
        return "-nv-line-info";
    if (device.platformName == "Portable Computing Language")
        return "-g";
    return device.isCpu() && device.platformName.starts_with("Intel") ? "-gline-tables-only" : "";
}

const std::vector<CodeForm>& codeForms()
{
    static const std::vector<CodeForm> forms = [] {
        using enum CodeForm::Producer;
        std::vector<CodeForm> all = {{"code", Driver, Message::tr("The driver's final code"), ".txt"},
                                     {"llvm", Driver, Message::tr("The driver's LLVM IR"), ".ll"},
                                     {"spirv", Driver, Message::tr("The driver's SPIR-V"), ".spvasm"},
                                     {"binary", Driver, Message::tr("The driver's binary"), ".clbin"},
                                     {"preprocessed", Preprocessor, Message::tr("Preprocessed source"), ".i"}};
        for (const OfflineFormat& format : offlineFormats())
            all.push_back({format.name, Offline, format.label, format.extension, format.architectures});
        return all;
    }();
    return forms;
}

const CodeForm& codeForm(bool offline, std::string_view name)
{
    return *std::ranges::find_if(codeForms(), [&](const CodeForm& form) {
        return form.name == name && (form.producer == CodeForm::Producer::Offline) == offline;
    });
}

Result<CompilerOutput> CodeViewer::fromDriver(const Bundle& bundle, const CodeForm& form, const Device& device,
                                              Wanted wanted, const Supervision& supervision)
{
    // NVIDIA reports register use only when it really compiles, so its cache is turned off.
    if (!m_session || !m_session->isFor(device))
        m_session.emplace(device, Environment{{"CUDA_CACHE_DISABLE", "1"}});
    const Bundle verbose = withOption(bundle, device.hasExtension("cl_nv_compiler_options") ? "-cl-nv-verbose" : "");
    CLDECK_TRY(auto build, m_session->build(verbose, supervision));
    if (!build->unexplained.empty())
        return fail(Fault::Code, build->unexplained);
    CompilerOutput output{build->ok, device.name, build->log, build->diagnostics,
                          resourcesOf(build->kernels, build->log)};
    if (!output.ok)
        return output;
    if (form.name == "binary") {
        CLDECK_TRY(output.bytes, m_session->binaryOf(*build, supervision));
        updateResources(output.kernels, resourcesInBinary(output.bytes));
        output.listing = wanted == Wanted::Lines ? hexDump(output.bytes) : Listing();
        return output;
    }

    CLDECK_TRY(const auto withLines, m_session->build(withOption(verbose, lineOptionFor(device)), supervision));
    CLDECK_TRY(const Bytes binary, m_session->binaryOf(withLines->ok ? *withLines : *build, supervision));
    updateResources(output.kernels, resourcesInBinary(binary));
    CLDECK_TRY(const auto pieces, choosePieces(binary, form));
    for (const BinaryPiece& piece : pieces) {
        CLDECK_TRY(auto lines, listPiece(piece, placeFinderFor(bundle), {supervision.stop, supervision.timeout}));
        std::ranges::move(lines, std::back_inserter(output.listing));
    }
    output.bytes = textOf(output.listing);
    return output;
}

bool mayRunWhenShown(const Bundle& bundle, const CodeForm& form, const Device& device)
{
    if (form.producer != CodeForm::Producer::Driver || !contains(device.platformName, "Portable Computing Language"))
        return false;
    const ProgramText& program = bundle.program;
    std::string text = program.options + "\n" + join(program.units, "\n");
    for (const Header& header : program.headers)
        text += header.text;
    // Comments are searched too. White space and backslashes are dropped, so that no line splice hides a word.
    std::erase_if(text, [](char c) { return isSpace(c) || c == '\\'; });
    // Words that create start-up code, then ways to paste such a word together or to hide it in an unbundled file.
    return program.form != ProgramForm::Source ||
           std::ranges::any_of(
               std::array{"asm", "section", "structor", "ifunc", "_init", "##", "%:", "??", "CLDECK_BUILD"},
               std::bind_front(contains, text));
}

Result<CompilerOutput> CodeViewer::produce(const Bundle& bundle, const CodeForm& form, const std::string& architecture,
                                           const Device* device, Wanted wanted, const Supervision& supervision)
{
    const ToolLimits limits{supervision.stop, supervision.timeout};
    if (form.producer == CodeForm::Producer::Preprocessor)
        return preprocess(bundle, device != nullptr ? dialectOf(*device) : Dialect(), limits);
    if (form.producer == CodeForm::Producer::Offline) {
        CLDECK_TRY(const OfflineTarget target, findOfflineTarget(form.name, architecture));
        return compileOffline(bundle, target, wanted, limits);
    }
    if (device == nullptr)
        return fail(Fault::Driver, Message::tr("This form needs a device, and there is none."));
    return fromDriver(bundle, form, *device, wanted, supervision);
}

} // namespace cldeck
