// What libclang knows about a source, as plain values for an editor.
#pragma once

#include "core/model/diagnostic.h"

#include <optional>

namespace cldeck {

/// A range within one file.
struct SourceRange {
    Location start;
    Location end;

    bool operator==(const SourceRange&) const = default;
};

enum class SymbolKind : std::uint8_t { Kernel, Function, Type, Variable, Field, Constant, Macro, Builtin, Keyword };

struct Symbol {
    std::string name;
    SymbolKind kind = SymbolKind::Function;
    Location location = {};

    bool operator==(const Symbol&) const = default;
};

struct Analysis {
    std::vector<Diagnostic> diagnostics;
    std::vector<SourceRange> inactive; // From the directive that starts a skipped branch to the one that ends it.
    std::vector<Symbol> symbols;

    bool operator==(const Analysis&) const = default;
};

struct Completion {
    std::string name;
    SymbolKind kind = SymbolKind::Variable;
    std::string detail = {}; // The symbol's type or signature.
};

struct Signature {
    std::string result;
    std::string name;
    std::vector<std::string> parameters;

    [[nodiscard]] std::string text() const;

    bool operator==(const Signature&) const = default;
};

struct TextEdit {
    SourceRange range;
    std::string text;
};

/// One of clang's fix-its.
struct Fix {
    std::string title;
    std::vector<TextEdit> edits;
};

/// The answer to a question about one place. Each kind of question fills its own members.
struct CodeAnswer {
    std::vector<Completion> completions;
    std::vector<Signature> signatures; // The enclosing call's signatures, or the overloads of a hovered built-in.
    std::uint32_t argument = 0;        // The current argument of the enclosing call, from 0.
    std::string declaration;
    std::string expansion; // A macro's expansion.
    Message remark;        // The comment on a declaration, or what a built-in does.
    std::string builtin;   // The built-in's name, if the symbol is a built-in.
    std::optional<Location> definition;
    std::string name;               // The name whose uses these are.
    std::vector<Location> uses;     // With its declarations.
    std::vector<std::string> taken; // The other names in its scope. Empty if it is not the user's own.
    std::vector<Fix> fixes;         // For the line.
};

enum class Question : std::uint8_t { Complete, SignatureHelp, Hover, Definition, Uses, Fixes };

} // namespace cldeck
