#include "core/compiler/statements.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/layout.h"

namespace cldeck {
namespace {

using Terms = std::span<const std::string>;

bool opens(std::string_view term)
{
    return term == "(" || term == "[" || term == "{";
}

bool closes(std::string_view term)
{
    return term == ")" || term == "]" || term == "}";
}

/// The position of the first of these terms outside any brackets, or else of the bracket that closes an earlier one.
template <typename Range>
std::size_t findOutside(const Range& terms, std::size_t from, std::string_view wanted)
{
    for (int depth = 0; from < terms.size(); ++from) {
        if (depth == 0 && (closes(terms[from]) || (terms[from].size() == 1 && contains(wanted, terms[from]))))
            break;
        depth += (opens(terms[from]) ? 1 : 0) - (closes(terms[from]) ? 1 : 0);
    }
    return std::min(from, terms.size());
}

/// The name of the type, if the parentheses at `open` are a cast.
std::optional<std::string> castAt(std::span<const std::string_view> body, std::size_t open, std::size_t close)
{
    const bool afterName = open > 0 && isIdentifier(body[open - 1]) && body[open - 1] != "return";
    if (afterName || close + 1 >= body.size() || close == open + 1)
        return std::nullopt;
    std::string type;
    for (std::size_t at = open + 1; at < close; ++at) {
        if (isIdentifier(body[at]) && body[at - 1] != "*")
            type = body[at];
        else if (body[at] != "*" && !contains(body[at], "restrict") && body[at] != "const")
            return std::nullopt;
    }
    // A single name in parentheses is a type only if an operand follows.
    const std::string_view next = body[close + 1];
    const bool isCast =
        close > open + 2 || builtinLayout(type) || isWordCharacter(next.front()) || next == "(" || next == "{";
    const bool afterHead = next == "{" && !builtinLayout(type) && close == open + 2;
    return isCast && !afterHead ? std::optional(type) : std::nullopt;
}

/// Reduces C to what parseSyntax() takes.
std::vector<std::string> simplified(std::span<const std::string_view> body)
{
    std::vector<std::string> terms;
    std::vector<bool> isListBrace;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const std::string_view word = body[at];
        const std::size_t close = word == "(" ? findOutside(body.first(std::min(body.size(), at + 12)), at + 1, "") : 0;
        if (const auto type =
                word == "(" && close < body.size() && body[close] == ")" ? castAt(body, at, close) : std::nullopt) {
            const std::string_view next = body[(at = close) + 1];
            const bool isPointer = body[close - 1] != *type;
            if (next == "(" || next == "{")
                terms.push_back(isPointer ? "cast_" + *type : *type);
            else if (isPointer && isIdentifier(next) && (at + 2 == body.size() || body[at + 2] != "("))
                terms.insert(terms.end(), {"cast_" + *type, "(", std::string(body[++at]), ")"});
        } else if (word == "{") {
            const bool named = !terms.empty() && builtinLayout(terms.back());
            isListBrace.push_back(named || (!terms.empty() && contains("=,(", terms.back())));
            if (isListBrace.back() && !named)
                terms.emplace_back("list");
            terms.emplace_back(isListBrace.back() ? "(" : ";");
        } else if (word == "}") {
            terms.emplace_back(!isListBrace.empty() && isListBrace.back() ? ")" : ";");
            isListBrace.resize(std::max<std::size_t>(isListBrace.size(), 1) - 1);
        } else if ((word == "+" || word == "-") && at + 1 < body.size() && body[at + 1] == word &&
                   body[at + 1].data() == word.data() + 1) {
            terms.emplace_back(""); // Marks a step of one.
            ++at;
        } else {
            const bool isText = word.front() == '"' || word.front() == '\'';
            terms.emplace_back(isText || (isDigit(word.front()) && contains(word, ".")) ? "0.5" : word);
        }
    }
    return terms;
}

ParsedExpression parsed(Terms terms)
{
    std::string text;
    for (const std::string& term : terms)
        text += (!text.empty() && !term.empty() && isWordCharacter(text.back()) && isWordCharacter(term.front()) ? " "
                                                                                                                 : "") +
                term;
    ParsedExpression expression{std::make_shared<std::string>(std::move(text))};
    expression.tree = parseSyntax(*expression.text).value_or(SyntaxTree());
    return expression;
}

/// The position of the "=" of an assignment, or the size.
std::size_t assignmentIn(Terms terms)
{
    for (std::size_t at = findOutside(terms, 0, "="); at + 1 < terms.size() && terms[at] == "=";
         at = findOutside(terms, at + 1, "=")) {
        const bool isShift = at > 1 && terms[at - 1] == terms[at - 2] && contains("<>", terms[at - 1]);
        if (at > 0 && terms[at + 1] != "=" && (isShift || terms[at - 1].empty() || !contains("=!<>", terms[at - 1])))
            return at;
    }
    return terms.size();
}

/// Declarators and expressions between commas.
void addClauses(Terms terms, Statement::Kind plain, std::vector<Statement>& statements)
{
    using enum Statement::Kind;
    const auto isType = [](const std::string& term) { return isIdentifier(term) || term == "*"; };
    const auto head = terms.first(static_cast<std::size_t>(std::ranges::find_if_not(terms, isType) - terms.begin()));
    const bool declares = head.size() > 1 && head.front() != "*";
    const bool isLocal = declares && !holds(head, "*") && (holds(head, "local") || holds(head, "__local"));
    for (std::size_t from = declares ? head.size() - 1 : 0; from < terms.size();) {
        const std::size_t end = findOutside(terms, from, ",");
        Terms clause = terms.subspan(from, end - from);
        from = end + 1;
        while (declares && !clause.empty() && clause.front() == "*")
            clause = clause.subspan(1);
        const std::size_t equals = assignmentIn(clause);
        if (equals == clause.size()) {
            if (isLocal || !declares)
                statements.push_back(isLocal ? Statement{LocalArray, parsed(clause)}
                                             : Statement{Evaluate, {}, parsed(clause)});
            continue;
        }
        std::size_t targetEnd = equals;
        while (targetEnd > 1 && clause[targetEnd - 1].size() == 1 && contains("+-*/%&|^<>", clause[targetEnd - 1]))
            --targetEnd;
        const auto kind = targetEnd == equals ? plain : contains("+-", clause[targetEnd]) ? Add : Modify;
        statements.push_back({kind, parsed(clause.first(targetEnd)), parsed(clause.subspan(equals + 1))});
    }
}

void addLoopHead(Terms head, std::vector<Statement>& statements)
{
    using enum Statement::Kind;
    const std::size_t first = findOutside(head, 0, ";");
    const std::size_t second = findOutside(head, std::min(first + 1, head.size()), ";");
    if (second == head.size())
        return;
    const Terms step = head.subspan(second + 1);
    const bool inOnes = holds(step, "") || (step.size() == 4 && step.back() == "1");
    addClauses(head.first(first), LoopStart, statements);
    statements.push_back({inOnes ? LoopTest : Evaluate, {}, parsed(head.subspan(first + 1, second - first - 1))});
}

} // namespace

std::vector<Statement> parseStatements(std::span<const std::string_view> body)
{
    using enum Statement::Kind;
    const std::vector<std::string> all = simplified(body);
    const Terms terms = all;
    std::vector<Statement> statements;
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const std::string& word = terms[at];
        if (holds(std::array{"if", "while", "switch", "for", "__attribute__"}, word)) {
            const std::size_t first = std::min(at + 2, terms.size());
            at = findOutside(terms, first, "");
            if (word == "for")
                addLoopHead(terms.subspan(first, at - first), statements);
            else
                statements.push_back({Evaluate, {}, parsed(terms.subspan(first, at - first))});
        } else if (word == "case" || word == "default") {
            at = findOutside(terms, at, ":");
        } else if (word != "else" && word != "do") {
            const std::size_t first = std::exchange(at, findOutside(terms, at, ";"));
            if (word == "return")
                statements.push_back({Return, {}, parsed(terms.subspan(first + 1, at - first - 1))});
            else
                addClauses(terms.subspan(first, at - first), Assign, statements);
        }
    }
    return statements;
}

} // namespace cldeck
