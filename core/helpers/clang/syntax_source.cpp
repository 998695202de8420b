#include "core/helpers/clang/syntax_source.h"

#include "core/base/lookup.h"

#include <fmt/format.h>

#include <set>

namespace cldeck {
namespace {

/// clang has the as_type functions as macros, in whose arguments libclang loses its places.
std::string asFunction(std::string_view name, const Dialect& dialect)
{
    const std::string type(name.substr(3));
    const bool isSized = holds(std::array<std::string_view, 4>{"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"}, type);
    const auto layout = isSized ? builtinLayout(dialect.addressBits == 32 ? "uint" : "ulong") : builtinLayout(type);
    std::string text = layout ? fmt::format("#undef {}\n", name) : "";
    for (std::size_t number = 0; layout && number < scalarCount; ++number) {
        const auto scalar = static_cast<Scalar>(number);
        if (isReal(scalar) && scalar != Scalar::Float &&
            !holds(dialect.extensions, fmt::format("cl_khr_fp{}", 8 * scalarSize(scalar))))
            continue;
        for (const unsigned width : {1U, 2U, 3U, 4U, 8U, 16U}) {
            if (const Layout from = vectorLayout(scalar, width); from.size == layout->size)
                text += fmt::format("{} __attribute__((overloadable)) {}({});\n", type, name, from.name);
        }
    }
    return text;
}

} // namespace

SyntaxSource::SyntaxSource(ClangUnit parsed, Offsets offsets)
    : m_parsed(std::move(parsed)), m_offsets(std::move(offsets))
{
    clang_getFileLocation(m_parsed.place({}, 0), &m_file, nullptr, nullptr, nullptr);
    CXDiagnosticSet all = clang_getDiagnosticSetFromTU(m_parsed.handle());
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(all); ++index) {
        CXDiagnostic one = clang_getDiagnosticInSet(all, index);
        if (const auto token = tokenAt(clang_getDiagnosticLocation(one));
            token && clang_getDiagnosticSeverity(one) >= CXDiagnostic_Error)
            m_errors.push_back(*token);
    }
    std::ranges::sort(m_errors);
}

Result<SyntaxSource> SyntaxSource::parse(const rewriter::Unit& unit, const Dialect& dialect, const std::string& options)
{
    const rewriter::Outline& outline = *unit.outline;
    std::string head;
    for (const char* extension : {"cl_khr_fp16", "cl_khr_fp64", "cl_khr_3d_image_writes"})
        head += holds(dialect.extensions, extension) ? fmt::format("#pragma OPENCL EXTENSION {} : enable\n", extension)
                                                     : "";
    std::string text = "#include \"head.h\"\n";
    Offsets offsets;
    std::set<std::string_view> reinterpretations;
    for (const rewriter::Piece& piece : outline.pieces()) {
        const bool isNeeded = std::ranges::binary_search(unit.pieces, &piece);
        for (rewriter::TokenIndex index = piece.range.begin;
             index < (isNeeded ? piece.range.end : piece.range.begin + 1); ++index) {
            text += outline.directivesBefore(index);
            if (!isNeeded)
                continue;
            const std::string_view word = outline.at(index);
            offsets.emplace_back(text.size(), index);
            text.append(word).append(word == ";" ? "\n" : " ");
            if (word.starts_with("as_") && reinterpretations.insert(word).second)
                head += asFunction(word, dialect);
        }
    }
    CLDECK_TRY(auto arguments, clangArguments({{}, {}, {}, options}, dialect));
    arguments.insert(arguments.end(), {"-ferror-limit=0", "-w", "-fno-spell-checking", "-Wno-int-conversion",
                                       "-Wno-incompatible-pointer-types"});
    const UnitTexts texts{std::move(text), {{"head.h", std::move(head)}}};
    CLDECK_TRY(ClangUnit parsed, ClangUnit::parse(arguments, texts, CXTranslationUnit_None));
    SyntaxSource quick(std::move(parsed), offsets);
    if (quick.m_errors.empty())
        return quick;
    // The whole header takes much longer, and has the vendors' functions too.
    arguments.insert(arguments.end(),
                     {"-cl-no-stdinc", "-include", "opencl-c.h", "-D__opencl_c_integer_dot_product_input_4x8bit",
                      "-D__opencl_c_integer_dot_product_input_4x8bit_packed"});
    CLDECK_TRY(parsed, ClangUnit::parse(arguments, texts, CXTranslationUnit_None));
    SyntaxSource thorough(std::move(parsed), std::move(offsets));
    return thorough.m_errors.size() < quick.m_errors.size() ? std::move(thorough) : std::move(quick);
}

std::optional<rewriter::TokenIndex> SyntaxSource::tokenAt(CXSourceLocation place) const
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getExpansionLocation(place, &file, nullptr, nullptr, &offset);
    const auto after = std::ranges::upper_bound(m_offsets, offset, {}, &Offsets::value_type::first);
    return after != m_offsets.begin() && file == m_file ? std::optional((after - 1)->second) : std::nullopt;
}

rewriter::Range SyntaxSource::rangeOf(CXCursor cursor) const
{
    // The end lies in the space after the last token.
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    const auto first = tokenAt(clang_getRangeStart(extent));
    const auto last = tokenAt(clang_getRangeEnd(extent));
    return first && last && *first <= *last ? rewriter::Range{*first, *last + 1} : rewriter::Range();
}

bool SyntaxSource::hasError(rewriter::Range range) const
{
    const auto first = std::ranges::lower_bound(m_errors, range.begin);
    return first != m_errors.end() && *first <= range.end;
}

} // namespace cldeck
