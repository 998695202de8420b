// The functions and macros of a source, and who calls whom, from its tokens alone. Macros are not expanded.
#pragma once

#include "core/compiler/bundle.h"
#include "core/compiler/tokens.h"

#include <set>

namespace cldeck {

/// A function's definition, from the first word of its head to its closing brace.
struct FunctionSpan {
    std::string name;
    int firstLine = 0;
    int lastLine = 0;
    bool isKernel = false; // False also if a macro stands for the qualifier.
};

class FunctionIndex {
public:
    /// The texts must outlive the index.
    explicit FunctionIndex(std::span<const SourceFile> files);
    explicit FunctionIndex(std::string_view text);

    /// A name followed by parentheses. `name` and `close` are positions among the file's tokens.
    struct Mention {
        std::size_t file = 0;
        std::size_t name = 0;
        std::size_t close = 0;
        bool declares = false;   // Whether the mention is outside any function and macro.
        std::string within = {}; // Unless `declares` is set: the enclosing function or macro.
    };

    [[nodiscard]] const std::vector<Mention>& mentions() const { return m_mentions; }
    [[nodiscard]] const std::vector<Token>& tokensOf(std::size_t file) const { return m_files[file].tokens; }
    [[nodiscard]] std::string_view nameOf(const Mention& mention) const
    {
        return tokensOf(mention.file)[mention.name].text;
    }
    /// The position of the parenthesis that closes the one at `open`, or else of the last token.
    [[nodiscard]] std::size_t closingOf(std::size_t file, std::size_t open) const;

    /// The tokens of each name's first definition: a function's from its opening brace on, without directives, and a
    /// macro's after its name.
    using Bodies = std::map<std::string_view, std::vector<std::string_view>>;
    [[nodiscard]] Bodies functionBodies() const;
    /// The names of each function's parameters.
    [[nodiscard]] Bodies parameterNames() const;
    /// A function's tokens without directives: those between its parentheses, and its body with both braces.
    struct Parts {
        std::vector<std::string_view> parameters;
        std::vector<std::string_view> body;
    };
    /// A name with several definitions has them all.
    [[nodiscard]] std::multimap<std::string_view, Parts> functionParts() const;

    /// The definitions in a file, in order.
    [[nodiscard]] std::vector<FunctionSpan> functionsIn(std::size_t file) const;
    [[nodiscard]] const Bodies& macroBodies() const { return m_macros; }

    /// The function that has this line, and all that call it, however indirectly. Empty if the line is in none.
    [[nodiscard]] std::set<std::string> functionsReaching(const Location& line) const;

private:
    struct File {
        fs::path path;
        std::string_view text;
        std::vector<Token> tokens;
    };
    struct Definition {
        std::string_view function;
        std::size_t file;
        std::size_t open; // The positions of its braces.
        std::size_t close;
        std::size_t name; // The position of its name.
    };

    void add(fs::path path, std::string_view text);
    void findFunctions(std::size_t file);

    std::vector<File> m_files;
    std::vector<Mention> m_mentions;
    std::vector<Definition> m_definitions;
    Bodies m_macros;
};

} // namespace cldeck
