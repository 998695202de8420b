// How libclang's issues and the driver's become one list.
#include "core/editor_support/diagnostic_board.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

Bundle bundleOf(const std::string& text)
{
    return makeBundle({{"/k.cl"}}, "", "/", {{"/k.cl", text}}).value();
}

Diagnostic errorAt(int line, const char* text)
{
    return {Severity::Error, {"/k.cl", line, 1}, Message::verbatim(text)};
}

QString shown(const DiagnosticBoard& board)
{
    QStringList all;
    for (const Diagnostic& issue : board.merged())
        all << QString("%1 %2").arg(issue.location.line).arg(textOf(issue.message.text));
    return all.join(", ");
}

} // namespace

class DiagnosticBoardTest : public QObject {
    Q_OBJECT
private slots:
    void whatOnlyTheDriverRaisedFollowsItsLine()
    {
        DiagnosticBoard board;
        board.setLive(bundleOf("a\nb\nc\n"), {errorAt(1, "typo"), errorAt(2, "more")});
        board.setBuild(bundleOf("a\nb\nc\n"), {errorAt(1, "a typo"), errorAt(3, "link")}, false);
        QCOMPARE(shown(board), "1 a typo, 3 link, 2 more");
        board.setLive(bundleOf("new\na\nb\nc\n"), {});
        QCOMPARE(shown(board), "4 link");
        board.setLive(bundleOf("a\nb\nchanged\n"), {errorAt(1, "typo")});
        QCOMPARE(shown(board), "1 typo");
    }

    void aGoodBuildOverrulesLibclang()
    {
        DiagnosticBoard board;
        board.setBuild(bundleOf("vendor\n"), {}, true);
        board.setLive(bundleOf("vendor\n"), {errorAt(1, "unknown")});
        QCOMPARE(shown(board), "");
        board.setLive(bundleOf("vendor!\n"), {errorAt(1, "unknown")});
        QCOMPARE(shown(board), "1 unknown");
    }
};

CLDECK_SUITE(DiagnosticBoardTest)

} // namespace cldeck::test

#include "test_diagnostic_board.moc"
