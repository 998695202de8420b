#include "core/preprocessor/preprocessor.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/bundle.h"
#include "core/preprocessor/condition.h"
#include "core/preprocessor/macros.h"

#include <set>

namespace cldeck::pp {
namespace {

class Preprocessor {
public:
    Preprocessor(const SourceUnit& unit, std::span<const std::string> folders, const ProbePoint* probe)
        : m_unit(unit), m_folders(folders), m_probe(probe)
    {
        for (const DriverMacro& macro : unit.macros)
            m_answers[macro.name] = macro.expansion;
    }

    Result<Preprocessed> run(std::span<const std::string> wanted)
    {
        CLDECK_CHECK(takeOptions());
        for (const std::string& name : wanted)
            ask(name);
        open({}, m_unit.source);
        Expander expander(m_table, [this] { return nextInFiles(); });
        while (auto token = expander.next()) {
            if (token->text == "_Pragma")
                token = pragmaOperator(expander);
            if (token && token->kind == Token::Kind::Directive)
                m_result.directives.emplace(m_result.tokens.size(), token->text);
            else if (token)
                m_result.tokens.push_back(*token);
        }
        if (!m_questions.empty())
            m_questions.merge(m_likelyQuestions);
        m_result.questions.assign(m_questions.begin(), m_questions.end());
        if (m_table.problem && m_questions.empty()) {
            const auto& [place, what] = *m_table.problem;
            const std::string& file = m_result.files[place.file];
            return fail(Fault::Code, joined(file.empty() ? Message::tr("line %1").with(place.line)
                                                         : Message::tr("line %1 of %2").with(place.line, file),
                                            ": ", what));
        }
        return std::move(m_result);
    }

private:
    struct Branch {
        bool isActive = false;
        bool isSettled = false; // Whether no later branch of this #if can be taken.
    };

    Result<> takeOptions()
    {
        CLDECK_TRY(const auto all, splitWords(m_unit.options));
        std::vector<std::string> kept;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const std::string& word = all[index].meant;
            const std::string flag = word.substr(0, 2);
            if (word.starts_with("-include") || word.starts_with("-imacros") || word == "-x")
                return fail(Fault::Code, Message::tr("The option %1 is not supported.").with(word));
            if (flag != "-D" && flag != "-U" && flag != "-I") {
                if (flag != "-W" && flag != "-w")
                    kept.emplace_back(all[index].typed);
                continue;
            }
            index += word == flag && index + 1 < all.size() ? 1U : 0U;
            std::string value = word == flag ? all[index].meant : word.substr(2);
            if (flag == "-U")
                undefine(m_result.pool.emplace_back(value));
            else if (flag == "-D")
                m_table.define(tokensOf(
                    contains(value, "=") ? value.replace(value.find('='), 1, " ") : value.append(" 1"), m_result.pool));
        }
        m_result.options = join(kept, " ");
        return {};
    }

    void open(const std::string& name, std::string_view text)
    {
        if (!holds(m_result.files, name))
            m_result.files.push_back(name);
        const auto file = std::ranges::find(m_result.files, name) - m_result.files.begin();
        m_lexers.emplace_back(text, static_cast<std::uint32_t>(file), m_result.pool);
    }

    [[nodiscard]] bool isActive() const { return m_branches.empty() || m_branches.back().isActive; }

    std::optional<Token> nextInFiles()
    {
        while (!m_lexers.empty()) {
            const auto token = m_lexers.back().take();
            if (!token) {
                m_lexers.pop_back();
            } else if (token->startsLine && token->text == "#") {
                if (auto kept = directive(m_lexers.back().takeLine()))
                    return kept;
            } else if (isActive()) {
                if (m_probe != nullptr && std::cmp_equal(token->at.line, m_probe->line.line) &&
                    m_result.files[token->at.file] == m_probe->line.file)
                    m_result.probe = expand(tokensOf(std::exchange(m_probe, nullptr)->expression, m_result.pool));
                return token;
            }
        }
        return std::nullopt;
    }

    std::vector<Token> expand(std::vector<Token> tokens) { return Expander(m_table, std::move(tokens)).rest(); }

    Token forDriver(std::string line) { return {m_result.pool.emplace_back(std::move(line)), Token::Kind::Directive}; }

    /// Returns the directive if the driver is to get it.
    std::optional<Token> directive(std::vector<Token> tokens)
    {
        if (tokens.empty())
            return std::nullopt;
        const Token word = tokens.front();
        tokens.erase(tokens.begin());
        if (word.text.starts_with("if") || word.text.starts_with("el") || word.text == "endif")
            conditional(word, tokens);
        else if (!isActive())
            return std::nullopt;
        else if (word.text == "define")
            m_table.define(tokens);
        else if (word.text == "include" || word.text == "include_next")
            include(word, std::move(tokens));
        else if (word.text == "pragma")
            return pragma(word, std::move(tokens));
        else if (word.text == "undef" && !tokens.empty() && !undefine(tokens[0].text))
            return forDriver("#undef " + std::string(tokens[0].text));
        else if (word.text == "error")
            m_table.complain(word, Message::verbatim("#error " + spellingOf(tokens)));
        else if (const auto line =
                     word.text == "line" && !tokens.empty() ? parseWhole<std::int32_t>(tokens[0].text) : std::nullopt)
            m_table.lineShift = *line - std::int64_t{word.at.line} - 1;
        return std::nullopt;
    }

    /// Returns whether the source itself had defined it.
    bool undefine(std::string_view name)
    {
        m_answers[std::string(name)].reset();
        return m_table.macros.erase(name) > 0;
    }

    std::optional<Token> pragma(const Token& place, std::vector<Token> tokens)
    {
        const std::string_view kind = tokens.empty() ? "" : tokens[0].text;
        if (kind == "once") {
            m_includedOnce.insert(m_result.files[place.at.file]);
            return std::nullopt;
        }
        if (kind == "push_macro")
            m_table.complain(place, Message::tr("%1 is not supported.").with("#pragma push_macro"));
        if (kind == "OPENCL" || kind == "STDC" || kind.empty())
            return forDriver("#pragma " + spellingOf(tokens));
        tokens.erase(tokens.begin());
        std::string line = "#pragma " + std::string(kind);
        for (const Token& token : expand(std::move(tokens)))
            line.append(" ").append(token.text);
        return forDriver(std::move(line));
    }

    std::optional<Token> pragmaOperator(Expander& expander)
    {
        expander.next();
        const Token text = expander.next().value_or(Token{"\"\""});
        expander.next();
        const std::string inside(text.text.substr(1, text.text.size() - 2));
        return pragma(text, tokensOf(replaced(replaced(inside, "\\\"", "\""), "\\\\", "\\"), m_result.pool));
    }

    /// `operand` has its quotes or angle brackets.
    std::optional<IncludedFile> findHeader(const Token& place, const std::string& operand)
    {
        const std::string name = operand.size() > 2 ? operand.substr(1, operand.size() - 2) : "";
        const std::string includer = m_result.files[place.at.file];
        if (const IncludedFile* known = findIncluded(m_unit.headers, includer, name))
            return *known;
        std::vector<fs::path> folders(m_folders.begin(), m_folders.end());
        if (!folders.empty() && includer.starts_with('/'))
            folders.insert(folders.begin(), fs::path(includer).parent_path());
        for (const fs::path& folder : folders) {
            if (auto text = readFile(folder / name, sourceLimit))
                return IncludedFile{name, normalized(folder / name), std::move(*text)};
        }
        return std::nullopt;
    }

    void include(const Token& word, std::vector<Token> tokens)
    {
        constexpr std::size_t depthLimit = 200;
        constexpr std::size_t includeLimit = 100'000;
        if (!tokens.empty() && tokens[0].isWord())
            tokens = expand(std::move(tokens));
        const std::string operand = spellingOf(tokens);
        m_includes = m_lexers.size() < depthLimit ? m_includes + 1 : includeLimit;
        const auto header = m_includes < includeLimit ? findHeader(word, operand) : std::nullopt;
        if (!header)
            m_table.complain(word, Message::tr("The header %1 was not found.").with(operand));
        else if (const std::string& name = header->path.empty() ? header->name : header->path;
                 !m_includedOnce.contains(name))
            open(name, header->text);
    }

    void conditional(const Token& word, const std::vector<Token>& tokens)
    {
        if (word.text.starts_with("if"))
            m_branches.push_back({false, !isActive()});
        if (m_branches.empty())
            return;
        if (word.text == "endif") {
            m_branches.pop_back();
            return;
        }
        Branch& branch = m_branches.back();
        if (branch.isSettled) {
            // Asking about these too saves a further round, if this branch turns out to be taken.
            for (const Token& token : tokens) {
                if (token.isWord() && token.text != "defined" && token.text != "_Pragma" &&
                    !token.text.starts_with("__has_") && !m_table.macros.contains(token.text) &&
                    !m_answers.contains(token.text))
                    m_likelyQuestions.emplace(token.text);
            }
            branch.isActive = false;
            return;
        }
        if (word.text.ends_with("def") && !tokens.empty())
            branch.isActive = isDefined(tokens[0].text) != word.text.ends_with("ndef");
        else
            branch.isActive = word.text == "else" || evaluate(word, tokens);
        branch.isSettled = branch.isActive;
    }

    std::optional<std::string> ask(std::string_view name)
    {
        if (const auto answer = m_answers.find(name); answer != m_answers.end())
            return answer->second;
        m_questions.emplace(name);
        return std::nullopt;
    }

    bool isDefined(std::string_view name)
    {
        return m_table.macros.contains(name) || name == "__LINE__" || name == "__COUNTER__" || ask(name);
    }

    /// What a word of a condition stands for, with its operand if it takes one.
    std::string valueOf(const Token& word, Expander& expander)
    {
        if (word.text != "defined" && !word.text.starts_with("__has_"))
            return word.text == "true" || m_table.macros.contains(word.text) ? std::string(word.text)
                                                                             : ask(word.text).value_or("0");
        std::vector<Token> operand = {expander.nextUnexpanded().value_or(word)};
        if (operand[0].text == "(") {
            operand.clear();
            for (auto token = expander.nextUnexpanded(); token && token->text != ")"; token = expander.nextUnexpanded())
                operand.push_back(*token);
        }
        const std::string text = spellingOf(operand);
        if (word.text == "defined" || word.text == "__has_include")
            return (word.text == "defined" ? isDefined(text) : findHeader(word, text).has_value()) ? "1" : "0";
        return ask(std::string(word.text) + "(" + text + ")") ? "1" : "0";
    }

    bool evaluate(const Token& place, const std::vector<Token>& tokens)
    {
        std::vector<Token> plain;
        Expander expander(m_table, tokens);
        while (const auto token = expander.next()) {
            if (token->isWord())
                std::ranges::copy(tokensOf(valueOf(*token, expander), m_result.pool), std::back_inserter(plain));
            else
                plain.push_back(*token);
        }
        const auto value = holdsTrue(plain);
        if (!value)
            m_table.complain(place, Message::tr("The condition cannot be evaluated."));
        return value.value_or(false);
    }

    const SourceUnit& m_unit;
    std::span<const std::string> m_folders;
    const ProbePoint* m_probe; // Null once its line has been reached.
    Preprocessed m_result;
    MacroTable m_table{m_result.pool};
    std::vector<Lexer> m_lexers;
    std::vector<Branch> m_branches;
    std::set<std::string> m_includedOnce;
    std::size_t m_includes = 0;
    std::map<std::string, std::optional<std::string>, std::less<>> m_answers;
    std::set<std::string> m_questions;
    std::set<std::string> m_likelyQuestions;
};

} // namespace

Result<Preprocessed> preprocess(const SourceUnit& unit, std::span<const std::string> folders,
                                std::span<const std::string> wanted, const ProbePoint* probe)
{
    return Preprocessor(unit, folders, probe).run(wanted);
}

} // namespace cldeck::pp
