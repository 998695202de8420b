#include "core/helpers/clang/builtins.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

Overloads readBuiltins(std::vector<std::string> arguments)
{
    arguments.insert(arguments.end(), {"-cl-no-stdinc", "-w"});
    Overloads overloads;
    const auto unit = ClangUnit::parse(arguments, {"#include <opencl-c.h>\n", {}}, CXTranslationUnit_None);
    if (unit) {
        forEachChild(unit->root(), [&overloads](CXCursor cursor) {
            if (cursor.kind != CXCursor_FunctionDecl)
                return;
            Signature signature = signatureOf(cursor);
            overloads[signature.name].push_back(std::move(signature));
        });
    }
    // Only the first few overloads are shown, and the header starts with char, so put the common types first.
    for (auto& [name, signatures] : overloads) {
        std::vector<Signature> ordered;
        for (const char* type : {"float", "int", "float4", "uint", "double", "float2", "float3"}) {
            const auto found = std::ranges::find(signatures, type, &Signature::result);
            if (found != signatures.end()) {
                ordered.push_back(std::move(*found));
                signatures.erase(found);
            }
        }
        signatures.insert(signatures.begin(), ordered.begin(), ordered.end());
    }
    return overloads;
}

} // namespace

void Builtins::prepare(std::vector<std::string> arguments)
{
    // The user's own defines and folders change nothing in that header, and change often.
    std::erase_if(arguments, [](const std::string& word) {
        return word.starts_with("-I") ||
               (word.starts_with("-D") && !word.starts_with("-Dcl_") && !word.starts_with("-D__"));
    });
    if (arguments == m_arguments)
        return;
    m_arguments = arguments;
    m_overloads = std::async(std::launch::async, readBuiltins, std::move(arguments));
}

Signature signatureOf(CXCursor function)
{
    const auto spell = [](CXType type) { return withPlainQualifiers(takeString(clang_getTypeSpelling(type))); };
    Signature signature{spell(clang_getCursorResultType(function)), takeString(clang_getCursorSpelling(function)), {}};
    for (int index = 0; index < clang_Cursor_getNumArguments(function); ++index) {
        const CXCursor parameter = clang_Cursor_getArgument(function, static_cast<unsigned>(index));
        const std::string type = spell(clang_getCursorType(parameter));
        signature.parameters.emplace_back(
            trimmed(type + (type.ends_with('*') ? "" : " ") + takeString(clang_getCursorSpelling(parameter))));
    }
    if (clang_Cursor_isVariadic(function) != 0)
        signature.parameters.emplace_back("...");
    return signature;
}

} // namespace cldeck
