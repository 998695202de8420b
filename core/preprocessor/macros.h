// Defines macros and expands them. Each token remembers which macro has brought it, and where that was used.
#pragma once

#include "core/base/message.h"
#include "core/preprocessor/lexer.h"

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

namespace cldeck::pp {

struct Macro {
    std::string_view name;
    bool isFunction = false;
    bool isVariadic = false;
    std::vector<std::string_view> parameters = {};
    std::vector<Token> body = {};
    bool isExpanding = false;
};

/// What all expansions of one unit share.
struct MacroTable {
    /// `tokens` are those after "#define".
    void define(std::span<const Token> tokens);
    /// Keeps the first problem.
    void complain(const Token& token, const Message& what);

    TextPool& pool;
    std::unordered_map<std::string_view, std::shared_ptr<Macro>> macros = {};
    std::int64_t lineShift = 0; // What #line has added to __LINE__.
    std::uint64_t counter = 0;
    std::uint64_t produced = 0; // Tokens. Macros can double their number at each level.
    std::uint32_t depth = 0;
    std::optional<std::pair<FileLine, Message>> problem = {};
};

class Expander {
public:
    using Source = std::function<std::optional<Token>()>;

    Expander(MacroTable& table, Source source) : m_table(table), m_source(std::move(source)) {}
    Expander(MacroTable& table, std::vector<Token> tokens) : m_table(table) { push(std::move(tokens), nullptr); }

    std::optional<Token> next();
    std::optional<Token> nextUnexpanded();
    std::vector<Token> rest();

private:
    using Arguments = std::vector<std::vector<Token>>;

    struct Context {
        std::vector<Token> tokens;
        std::shared_ptr<Macro> macro;
        std::size_t at = 0;
    };

    void push(std::vector<Token> tokens, std::shared_ptr<Macro> macro);
    /// Returns nothing if the name is not called.
    std::optional<Arguments> takeArguments(const Macro& macro, const Token& name);
    std::vector<Token> substitute(const Macro& macro, const Token& name, const Arguments& arguments);
    void paste(std::vector<Token>& result, std::span<const Token> right);
    [[nodiscard]] Token dynamicValueOf(Token token) const;

    MacroTable& m_table;
    Source m_source;
    std::vector<Context> m_contexts;
};

} // namespace cldeck::pp
