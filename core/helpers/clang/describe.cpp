#include "core/helpers/clang/describe.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/helpers/clang/clang_layout.h"
#include "core/helpers/clang/pointer_flow.h"

namespace cldeck {
namespace {

constexpr std::string_view probePrefix = "cldeck_probe_";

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
    parameter.isConst = parameter.isConst || contains(takeString(clang_getTypeSpelling(canonical)), "__read_only");
    parameter.layout = layoutOf(value, parameter.elementType());
    return parameter;
}

struct Collector {
    const protocol::Describe& request;
    protocol::Described found = {};
    PointerFlow pointers = {};

    void visitUnit(CXCursor root)
    {
        pointers = {};
        forEachChild(root, [this](CXCursor cursor) {
            // An error takes statements out of the tree.
            if (request.withFunctions && !found.hasErrors && cursor.kind == CXCursor_FunctionDecl &&
                clang_isCursorDefinition(cursor) != 0)
                pointers.add(cursor);
        });
        forEachChild(root, [this](CXCursor cursor) { visit(cursor); });
    }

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
            // This includes helper functions. The driver has said which names are kernels.
            if (request.withFunctions && isUsers(clang_getCursorLocation(cursor)))
                found.functions += takeString(clang_getCursorPrettyPrinted(cursor, nullptr)) + "\n";
            Kernel& kernel = found.kernels.emplace_back(Kernel{name, {}});
            for (int index = 0; index < clang_Cursor_getNumArguments(cursor); ++index) {
                const CXCursor declaration = clang_Cursor_getArgument(cursor, static_cast<unsigned>(index));
                if (Parameter& parameter = kernel.parameters.emplace_back(describeParameter(declaration));
                    parameter.isBuffer())
                    parameter.use = pointers.useOf(declaration);
            }
        }
    }
};

} // namespace

Result<protocol::Described> describeProgram(const protocol::Describe& request)
{
    CLDECK_TRY(auto arguments, clangArguments(request.program, request.dialect));
    arguments.insert(arguments.end(), {"-ferror-limit=0", "-w"});
    std::string probes;
    for (std::size_t index = 0; index < request.types.size(); ++index)
        probes += "\ntypedef __typeof__(" + request.types[index] + ") " + std::string(probePrefix) +
                  std::to_string(index) + ";";

    Collector collector{request};
    for (const auto& unit : request.program.units) {
        CLDECK_TRY(const auto parsed, ClangUnit::parse(arguments, {unit + probes + "\n", request.program.headers},
                                                       CXTranslationUnit_None));
        collector.found.hasErrors =
            collector.found.hasErrors ||
            std::ranges::count(parsed.diagnostics(), Severity::Error, &Diagnostic::severity) > 0;
        collector.visitUnit(parsed.root());
    }
    return std::move(collector.found);
}

} // namespace cldeck
