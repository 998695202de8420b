// How libclang's issues and the driver's become one list.
#include "core/editor_support/diagnostic_board.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Bundle bundleOf(const std::string& text)
{
    return makeBundle({{rooted("/k.cl")}}, "", rooted("/"), {{rooted("/k.cl"), text}}).value();
}

Diagnostic errorAt(int line, const char* text)
{
    return {Severity::Error, {rooted("/k.cl"), line, 1}, Message::verbatim(text)};
}

std::string shown(const DiagnosticBoard& board)
{
    std::vector<std::string> all;
    for (const Diagnostic& issue : board.merged())
        all.push_back(fmt::format("{} {}", issue.location.line, issue.message.text));
    return join(all, ", ");
}

} // namespace

TEST_CASE("what only the driver raised follows its line")
{
    DiagnosticBoard board;
    board.setLive(bundleOf("a\nb\nc\n"), {errorAt(1, "typo"), errorAt(2, "more")});
    board.setBuild(bundleOf("a\nb\nc\n"), {errorAt(1, "a typo"), errorAt(3, "link")}, false);
    REQUIRE_EQ(shown(board), "1 a typo, 3 link, 2 more");
    board.setLive(bundleOf("new\na\nb\nc\n"), {});
    REQUIRE_EQ(shown(board), "4 link");
    board.setLive(bundleOf("a\nb\nchanged\n"), {errorAt(1, "typo")});
    REQUIRE_EQ(shown(board), "1 typo");
}

TEST_CASE("a good build overrules libclang")
{
    DiagnosticBoard board;
    board.setBuild(bundleOf("vendor\n"), {}, true);
    board.setLive(bundleOf("vendor\n"), {errorAt(1, "unknown")});
    REQUIRE_EQ(shown(board), "");
    board.setLive(bundleOf("vendor!\n"), {errorAt(1, "unknown")});
    REQUIRE_EQ(shown(board), "1 unknown");
}

} // namespace cldeck::test
