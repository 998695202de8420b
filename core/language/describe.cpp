#include "core/language/describe.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/language/clang_layout.h"
#include "core/protocol/staging.h"

#include <memory>

namespace cldeck {
namespace {

constexpr std::string_view probePrefix = "cldeck_probe_";

Result<std::vector<std::string>> clangArguments(const protocol::Describe& request, const fs::path& stagingFolder)
{
    CLDECK_TRY(auto arguments, protocol::stage(request.program, stagingFolder));
    // The headers must be named outright: with -resource-dir alone, vectors silently read as int.
    arguments.insert(arguments.end(), {"-x", "cl", "-target", request.dialect.addressBits == 32 ? "spir" : "spir64",
                                       "-isystem", CLDECK_CLANG_HEADERS, "-ferror-limit=0", "-w", "-Xclang"});
    std::string extensions = "-cl-ext=-all";
    for (const auto& extension : request.dialect.extensions)
        extensions += ",+" + extension;
    arguments.push_back(extensions);

    // Only what decides the meaning of the source. A vendor's own option would stop clang.
    CLDECK_TRY(const auto options, parseOptions(request.program.options));
    for (const Define& define : options.defines)
        arguments.push_back("-D" + define.name + "=" + define.value);
    std::ranges::copy_if(options.words, std::back_inserter(arguments),
                         [](const std::string& word) { return word.starts_with("-cl-std="); });
    return arguments;
}

std::string plainTypeName(CXType type)
{
    std::vector<std::string> kept = words(takeString(clang_getTypeSpelling(type)));
    std::erase_if(kept, [](const std::string& word) {
        return holds(std::array{"const", "volatile", "restrict", "__global", "__constant", "__local", "__private",
                                "__read_only", "__write_only", "__read_write", "read_only", "write_only"},
                     word);
    });
    return join(kept, " ");
}

Parameter describeParameter(CXCursor cursor)
{
    const CXType type = clang_getCursorType(cursor);
    Parameter parameter{takeString(clang_getCursorSpelling(cursor)), plainTypeName(type)};
    const CXType canonical = clang_getCanonicalType(type);
    const bool isPointer = canonical.kind == CXType_Pointer;
    CXType value = type;
    if (isPointer) {
        value = clang_getPointeeType(type.kind == CXType_Pointer ? type : canonical);
        const auto qualifiers = words(takeString(clang_getTypeSpelling(clang_getPointeeType(canonical))));
        parameter.type = plainTypeName(value) + "*";
        parameter.space = holds(qualifiers, "__local") ? AddressSpace::Local : AddressSpace::Global;
        if (holds(qualifiers, "__constant"))
            parameter.space = AddressSpace::Constant;
        parameter.isConst = holds(qualifiers, "const") || parameter.space == AddressSpace::Constant;
    }
    parameter.layout = layoutOf(value, parameter.elementType());
    return parameter;
}

struct Collector {
    const protocol::Describe& request;
    protocol::Described found = {};

    void visit(CXCursor cursor)
    {
        const std::string name = takeString(clang_getCursorSpelling(cursor));
        if (clang_isInvalidDeclaration(cursor) != 0)
            return;
        if (cursor.kind == CXCursor_TypedefDecl && name.starts_with(probePrefix)) {
            const auto index = parseWhole<std::size_t>(name.substr(probePrefix.size())).value_or(request.types.size());
            if (index >= request.types.size() || findNamed(found.layouts, request.types[index]) != nullptr)
                return;
            if (auto layout = layoutOf(clang_getTypedefDeclUnderlyingType(cursor), request.types[index]))
                found.layouts.push_back(std::move(*layout));
        } else if (cursor.kind == CXCursor_FunctionDecl && clang_isCursorDefinition(cursor) != 0) {
            // Helper functions come along. The driver has said which names are kernels.
            Kernel& kernel = found.kernels.emplace_back(Kernel{name, {}});
            for (int index = 0; index < clang_Cursor_getNumArguments(cursor); ++index)
                kernel.parameters.push_back(
                    describeParameter(clang_Cursor_getArgument(cursor, static_cast<unsigned>(index))));
        }
    }
};

} // namespace

Result<protocol::Described> describeProgram(const protocol::Describe& request, const fs::path& stagingFolder)
{
    CLDECK_TRY(const auto arguments, clangArguments(request, stagingFolder));
    std::vector<const char*> pointers;
    std::ranges::transform(arguments, std::back_inserter(pointers), &std::string::c_str);
    std::string probes;
    for (std::size_t index = 0; index < request.types.size(); ++index)
        probes += "\ntypedef __typeof__(" + request.types[index] + ") " + std::string(probePrefix) +
                  std::to_string(index) + ";";

    const std::unique_ptr<void, void (*)(CXIndex)> index(clang_createIndex(0, 0), clang_disposeIndex);
    Collector collector{request};
    for (const auto& unit : request.program.units) {
        const std::string text = unit + probes + "\n";
        CXUnsavedFile file{"input.cl", text.c_str(), text.size()};
        const std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> parsed(
            clang_parseTranslationUnit(index.get(), file.Filename, pointers.data(), static_cast<int>(pointers.size()),
                                       &file, 1, CXTranslationUnit_KeepGoing),
            clang_disposeTranslationUnit);
        if (!parsed)
            return fail(Fault::Driver, Message::tr("libclang could not read the source."));
        const auto visit = [](CXCursor cursor, CXCursor, CXClientData data) {
            static_cast<Collector*>(data)->visit(cursor);
            return CXChildVisit_Continue;
        };
        clang_visitChildren(clang_getTranslationUnitCursor(parsed.get()), visit, &collector);
    }
    return std::move(collector.found);
}

} // namespace cldeck
