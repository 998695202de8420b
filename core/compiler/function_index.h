// The functions of a program and who calls whom, from its tokens alone. What a macro defines is not seen.
#pragma once

#include "core/compiler/bundle.h"
#include "core/compiler/tokens.h"

#include <set>

namespace cldeck {

class CallGraph {
public:
    /// The bundle must outlive it.
    explicit CallGraph(const Bundle& bundle);

    /// A name followed by parentheses. The numbers are places among the file's tokens.
    struct Mention {
        std::size_t file = 0;
        std::size_t name = 0;
        std::size_t close = 0;
        bool declares = false;   // It stands outside any function and macro.
        std::string within = {}; // Else the function or macro around it.
    };

    [[nodiscard]] const std::vector<Mention>& mentions() const { return m_mentions; }
    [[nodiscard]] const std::vector<Token>& tokensOf(std::size_t file) const { return m_tokens[file]; }
    [[nodiscard]] std::string_view nameOf(const Mention& mention) const
    {
        return m_tokens[mention.file][mention.name].text;
    }

    /// The function that has this line, and all that lead to it. Empty if it is in none.
    [[nodiscard]] std::set<std::string> functionsReaching(const Location& line) const;
    [[nodiscard]] bool isMacro(const std::string& name) const { return m_macros.contains(name); }

private:
    struct Body {
        std::string function;
        std::size_t file;
        std::size_t from; // Bytes.
        std::size_t to;
    };

    void scan(std::size_t file);

    const Bundle& m_bundle;
    std::vector<std::vector<Token>> m_tokens;
    std::vector<Mention> m_mentions;
    std::vector<Body> m_bodies;
    std::set<std::string> m_macros;
};

} // namespace cldeck
