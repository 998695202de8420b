#include "core/helpers/clang/clang_unit.h"

#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/compiler/dialect.h"

namespace cldeck {
namespace {

CXUnsavedFile unsavedFile(const char* name, std::string_view text)
{
    return {name, text.data(), static_cast<decltype(CXUnsavedFile::Length)>(text.size())};
}

/// A file in memory is found only by its exact name, and on Windows some versions of clang look for a header with a
/// backslash after its includer's folder.
bool looksWithSlash()
{
    std::array files = {unsavedFile("/cldeck-source/a.c", "#include \"b.h\""), unsavedFile("/cldeck-source/b.h", "")};
    const std::unique_ptr<void, void (*)(CXIndex)> index(clang_createIndex(0, 0), clang_disposeIndex);
    const std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit(
        clang_parseTranslationUnit(index.get(), files[0].Filename, nullptr, 0, files.data(), files.size(), 0),
        clang_disposeTranslationUnit);
    return clang_getNumDiagnostics(unit.get()) == 0;
}

/// No such folder exists. Its files are all in memory.
std::string memoryPath(const std::string& header)
{
    static const std::string folder = !platform::isWindows || looksWithSlash() ? "/cldeck-source/" : "/cldeck-source\\";
    return folder + (header.empty() ? "input.cl" : header);
}

struct UnsavedFiles {
    std::vector<std::string> names;
    std::vector<CXUnsavedFile> files;

    explicit UnsavedFiles(const UnitTexts& texts)
    {
        names.reserve(texts.headers.size() + 1);
        files.push_back(unsavedFile(names.emplace_back(memoryPath({})).c_str(), texts.main));
        for (const auto& [name, text] : texts.headers)
            files.push_back(unsavedFile(names.emplace_back(memoryPath(name)).c_str(), text));
    }

    [[nodiscard]] unsigned count() const { return static_cast<unsigned>(files.size()); }
};

tl::unexpected<Error> unreadable()
{
    return fail(Fault::Driver, Message::tr("libclang could not read the source."));
}

std::vector<Diagnostic> diagnosticsIn(CXDiagnosticSet set)
{
    std::vector<Diagnostic> all;
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(set); ++index) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> found(clang_getDiagnosticInSet(set, index),
                                                                  clang_disposeDiagnostic);
        const CXDiagnosticSeverity level = clang_getDiagnosticSeverity(found.get());
        const CXSourceLocation place = clang_getDiagnosticLocation(found.get());
        // Each overload of a built-in would be a note.
        if (level == CXDiagnostic_Ignored || (level == CXDiagnostic_Note && !isUsers(place)))
            continue;
        const Severity severity = level >= CXDiagnostic_Error ? Severity::Error : Severity::Warning;
        all.push_back({level == CXDiagnostic_Note ? Severity::Note : severity, locationOf(place),
                       Message::verbatim(takeString(clang_getDiagnosticSpelling(found.get()))),
                       diagnosticsIn(clang_getChildDiagnostics(found.get()))});
        all.back().hasFix =
            clang_getDiagnosticNumFixIts(found.get()) > 0 || std::ranges::any_of(all.back().notes, &Diagnostic::hasFix);
    }
    return all;
}

} // namespace

std::string takeString(CXString text)
{
    const char* characters = clang_getCString(text);
    std::string result = characters != nullptr ? characters : "";
    clang_disposeString(text);
    return result;
}

Location locationOf(CXSourceLocation location)
{
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    clang_getFileLocation(location, &file, &line, &column, nullptr);
    return {takeString(clang_getFileName(file)), static_cast<int>(line), static_cast<int>(column)};
}

unsigned offsetOf(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, nullptr, nullptr, nullptr, &offset);
    return offset;
}

bool isUsers(CXSourceLocation location)
{
    CXFile file = nullptr;
    clang_getFileLocation(location, &file, nullptr, nullptr, nullptr);
    return file != nullptr && clang_Location_isInSystemHeader(location) == 0;
}

void forEachChild(CXCursor parent, const std::function<void(CXCursor)>& visit)
{
    const auto step = [](CXCursor cursor, CXCursor, CXClientData data) {
        (*static_cast<const std::function<void(CXCursor)>*>(data))(cursor);
        return CXChildVisit_Continue;
    };
    clang_visitChildren(parent, step, const_cast<std::function<void(CXCursor)>*>(&visit));
}

std::string withPlainQualifiers(std::string text)
{
    for (const char* implied : {"__private ", " __private", "__private", " __attribute__((overloadable))"})
        text = replaced(std::move(text), implied, "");
    for (const std::string_view word :
         {"__global ", "__local ", "__constant ", "__generic ", "__read_only ", "__write_only ", "__read_write "})
        text = replaced(std::move(text), word, word.substr(2));
    return text;
}

std::string plainTypeName(CXType type)
{
    std::vector<std::string> kept = words(takeString(clang_getTypeSpelling(type)));
    std::erase_if(kept, [](const std::string& word) {
        return holds(std::array{"const", "volatile", "restrict", "__global", "__constant", "__local", "__private",
                                "__generic", "__read_only", "__write_only", "__read_write", "read_only", "write_only"},
                     word);
    });
    return join(kept, " ");
}

std::string declarationOf(CXCursor cursor)
{
    const std::unique_ptr<void, void (*)(CXPrintingPolicy)> policy(clang_getCursorPrintingPolicy(cursor),
                                                                   clang_PrintingPolicy_dispose);
    const bool isType = cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl;
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_TerseOutput, isType ? 0 : 1);
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_SuppressInitializers, 1);
    return withPlainQualifiers(takeString(clang_getCursorPrettyPrinted(cursor, policy.get())));
}

std::string& UnitTexts::named(const std::string& name)
{
    Header* header = findNamed(headers, name);
    return header != nullptr ? header->text : main;
}

Result<std::vector<std::string>> clangArguments(const ProgramText& program, const Dialect& dialect)
{
    CLDECK_TRY(auto options, parseOptions(program.options));
    // This define is there to defeat a driver's cache, and would defeat ours.
    std::erase_if(options.words, [](const std::string& word) { return word.starts_with("-DCLDECK_BUILD="); });
    // The headers must be named outright: with -resource-dir alone, vectors silently read as int.
    std::vector<std::string> arguments = {
        "-isystem", environmentVariable("CLDECK_CLANG_HEADERS").value_or(CLDECK_CLANG_HEADERS), "-ferror-limit=200",
        "-fparse-all-comments", "-Wno-pragma-once-outside-header"};
    for (const auto& folder : program.folders)
        arguments.push_back("-I" + folder);
    std::ranges::move(dialectArguments(dialect, options), std::back_inserter(arguments));
    return arguments;
}

Result<ClangUnit> ClangUnit::parse(const std::vector<std::string>& arguments, const UnitTexts& texts, unsigned flags)
{
    std::vector<const char*> pointers;
    std::ranges::transform(arguments, std::back_inserter(pointers), &std::string::c_str);
    UnsavedFiles unsaved(texts);
    ClangUnit unit;
    unit.m_unit.reset(clang_parseTranslationUnit(unit.m_index.get(), unsaved.names.front().c_str(), pointers.data(),
                                                 static_cast<int>(pointers.size()), unsaved.files.data(),
                                                 unsaved.count(), flags | CXTranslationUnit_KeepGoing));
    if (!unit.m_unit)
        return unreadable();
    return unit;
}

Result<> ClangUnit::reparse(const UnitTexts& texts)
{
    UnsavedFiles unsaved(texts);
    if (clang_reparseTranslationUnit(handle(), unsaved.count(), unsaved.files.data(), CXReparse_None) != 0)
        return unreadable();
    return {};
}

CXSourceLocation ClangUnit::place(const std::string& header, std::size_t offset) const
{
    return clang_getLocationForOffset(handle(), clang_getFile(handle(), memoryPath(header).c_str()),
                                      static_cast<unsigned>(offset));
}

std::vector<Diagnostic> ClangUnit::diagnostics() const
{
    return diagnosticsIn(clang_getDiagnosticSetFromTU(handle()));
}

ClangUnit::Completions ClangUnit::complete(UnitTexts texts, const std::string& header, std::size_t offset) const
{
    const std::string_view before = std::string_view(texts.named(header)).substr(0, offset);
    UnsavedFiles unsaved(texts);
    return {clang_codeCompleteAt(handle(), memoryPath(header).c_str(),
                                 static_cast<unsigned>(std::ranges::count(before, '\n') + 1),
                                 static_cast<unsigned>(before.size() - (before.rfind('\n') + 1) + 1),
                                 unsaved.files.data(), unsaved.count(), CXCodeComplete_IncludeMacros),
            clang_disposeCodeCompleteResults};
}

} // namespace cldeck
