#include "core/rewriter/statement_parser.h"

namespace cldeck::rewriter {
namespace {

struct StatementParser {
    const Outline& outline;
    const ExpressionReader& read;

    [[nodiscard]] Node expression(TokenIndex begin, TokenIndex end) const
    {
        return begin < end ? read({begin, end}) : Node{Node::Kind::Empty, {end, end}};
    }

    [[nodiscard]] Node condition(TokenIndex open) const { return expression(open + 1, outline.partnerOf(open)); }

    /// Adds the statement that follows the node's last token so far.
    void extend(Node& node, TokenIndex from, TokenIndex limit) const
    {
        node.range.end = from < limit ? node.children.emplace_back(statement({from, limit})).range.end : limit;
    }

    [[nodiscard]] TokenIndex endOfLabel(Range range) const
    {
        TokenIndex colon = outline.find(":", range);
        for (TokenIndex question = outline.find("?", {range.begin, colon}); question < colon;
             question = outline.find("?", {question + 1, colon}))
            colon = outline.find(":", {colon + 1, range.end});
        return colon + 1;
    }

    [[nodiscard]] Node forLoop(Range range) const
    {
        const TokenIndex close = outline.partnerOf(range.begin + 1);
        const TokenIndex first = outline.find(";", {range.begin + 2, close});
        const TokenIndex second = outline.find(";", {first + 1, close});
        Node node{Node::Kind::For, range};
        node.children.push_back(expression(range.begin + 2, first));
        node.children.push_back(expression(first + 1, second));
        node.children.push_back(expression(second + 1, close));
        extend(node, close + 1, range.end);
        node.children.resize(4);
        return node;
    }

    [[nodiscard]] Node statement(Range range) const
    {
        const std::string_view word = outline.at(range.begin);
        const TokenIndex next = range.begin + 1;
        if (word == "for")
            return forLoop(range);
        Node node{Node::Kind::Statement, range, nullptr, {}, range.begin, word};
        if (word == "{") {
            const TokenIndex close = outline.partnerOf(range.begin);
            for (node.range.end = next; node.range.end < close;)
                extend(node, node.range.end, close);
            node.kind = Node::Kind::Block;
            node.range.end = close + 1;
        } else if (word == "if" || word == "while" || word == "switch") {
            node.children.push_back(condition(next));
            extend(node, outline.partnerOf(next) + 1, range.end);
            if (word == "if" && node.range.end < range.end && outline.at(node.range.end) == "else")
                extend(node, node.range.end + 1, range.end);
        } else if (word == "do") {
            extend(node, next, range.end);
            node.children.push_back(condition(node.range.end + 1));
            node.range.end = std::min(outline.partnerOf(node.range.end + 1) + 2, range.end);
        } else if (word == "case" || outline.at(next) == ":") {
            node.sign = ":";
            extend(node, endOfLabel(range), range.end);
        } else if (word == "__attribute__" && startsLoop(outline.at(outline.partnerOf(next) + 1))) {
            extend(node, outline.partnerOf(next) + 1, range.end);
        } else {
            const TokenIndex end = outline.find(";", range);
            node.kind = word == "return" ? Node::Kind::Return : Node::Kind::Statement;
            node.range.end = std::min(end + 1, range.end);
            if (word != "break" && word != "continue" && word != "goto")
                node.children.push_back(expression(word == "return" ? next : range.begin, end));
        }
        return node;
    }
};

} // namespace

Node parseStatement(const Outline& outline, Range range, const ExpressionReader& read)
{
    return StatementParser{outline, read}.statement(range);
}

} // namespace cldeck::rewriter
