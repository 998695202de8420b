// A libclang.dll for Wine that calls the host's libclang, since no Linux distribution has one for Windows.
#include <clang-c/Index.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace {

template <auto Function, typename Returned, typename... Arguments>
[[gnu::ms_abi]] Returned forward(Arguments... arguments)
{
    return Function(arguments...);
}

template <auto Function, typename Returned, typename... Arguments>
constexpr auto forwarder(Returned (*)(Arguments...))
{
    return forward<Function, Returned, Arguments...>;
}

/// On Windows a length has 32 bits, and what follows it is padding.
std::vector<CXUnsavedFile> widened(const CXUnsavedFile* files, unsigned count)
{
    std::vector<CXUnsavedFile> all(files, files + count);
    for (CXUnsavedFile& file : all)
        file.Length &= 0xFFFFFFFFU;
    return all;
}

template <typename Returned, typename... Cursors>
struct Visitor {
    Returned (*function)(Cursors..., CXClientData) __attribute__((ms_abi));
    CXClientData data;

    static Returned visit(Cursors... cursors, CXClientData self)
    {
        return static_cast<Visitor*>(self)->function(cursors..., static_cast<Visitor*>(self)->data);
    }
};

// NOLINTBEGIN(readability-identifier-naming): these hide the functions that need more than another calling convention.
namespace bridged {

CXTranslationUnit clang_parseTranslationUnit(CXIndex index, const char* name, const char* const* words, int count,
                                             CXUnsavedFile* files, unsigned fileCount, unsigned flags)
{
    std::vector<const char*> onHost(words, words + count);
    for (const char*& word : onHost)
        word += std::string_view(word).starts_with("Z:/") ? 2 : 0;
    return ::clang_parseTranslationUnit(index, name, onHost.data(), count, widened(files, fileCount).data(), fileCount,
                                        flags);
}

int clang_reparseTranslationUnit(CXTranslationUnit unit, unsigned count, CXUnsavedFile* files, unsigned flags)
{
    return ::clang_reparseTranslationUnit(unit, count, widened(files, count).data(), flags);
}

CXCodeCompleteResults* clang_codeCompleteAt(CXTranslationUnit unit, const char* name, unsigned line, unsigned column,
                                            CXUnsavedFile* files, unsigned count, unsigned flags)
{
    return ::clang_codeCompleteAt(unit, name, line, column, widened(files, count).data(), count, flags);
}

using Children = Visitor<CXChildVisitResult, CXCursor, CXCursor>;
unsigned clang_visitChildren(CXCursor parent, decltype(Children::function) function, CXClientData data)
{
    Children visitor{function, data};
    return ::clang_visitChildren(parent, Children::visit, &visitor);
}

using Fields = Visitor<CXVisitorResult, CXCursor>;
unsigned clang_Type_visitFields(CXType type, decltype(Fields::function) function, CXClientData data)
{
    Fields visitor{function, data};
    return ::clang_Type_visitFields(type, Fields::visit, &visitor);
}

// A template cannot be given a C name, so each name is a jump through a pointer to one.
#define CLDECK_BRIDGE(name)                                                                                            \
    [[gnu::used]] constexpr auto to_##name asm("to_" #name) = forwarder<name>(name);                                   \
    asm(".text; .globl bridge_" #name "; bridge_" #name ": jmp *to_" #name "(%rip)");
#include "bridged_functions.inc"

} // namespace bridged
// NOLINTEND(readability-identifier-naming)

} // namespace
