// A program's named ranges group its reports.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliRangesTest : public QObject {
    Q_OBJECT

private slots:
    void commandsBelongToTheirRanges()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("solver"));
        QMap<QString, QString> ranges;
        for (const QJsonValue range : recorded.report["ranges"].toArray()) {
            QStringList commands;
            for (const QJsonValue command : range["commands"].toArray())
                commands << QString("%1 %2").arg(command["count"].toInt()).arg(command["name"].toString());
            commands.sort();
            ranges[range["name"].toString()] = QString("%1: ").arg(range["count"].toInt()) + commands.join(", ");
        }
        QCOMPARE(ranges["set up"], "1: ");
        QCOMPARE(ranges["solve"], "1: 3 clEnqueueCopyBuffer, 3 scale, 3 smooth");
        QCOMPARE(ranges["round"], "3: 3 clEnqueueCopyBuffer, 3 scale, 3 smooth");
        VERIFY_STATUS(box.cli({"report", "t.cltrace", "--range", "solve"}), 0);
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace", "--range", "solv"}).error(), "Did you mean");
    }

    void theHeaderIsPlainCAndNeedsNoLibrary()
    {
        const Sandbox box;
        box.write("main.c",
                  "#include <ranges.h>\nint main(void) { cldeck_range_push(\"a\"); cldeck_range_pop(); return 0; }\n");
        VERIFY_STATUS(box.run({"cc", "-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror", "-I",
                               Sandbox::sourceFile("core/library"), "main.c"}),
                      0);
        VERIFY_STATUS(box.run({box.path("a.out")}), 0);
        VERIFY_STATUS(box.cli({"record", "-o", "t.cltrace", "--", "./a.out"}, false), 0);
    }
};

CLDECK_SUITE(CliRangesTest)

} // namespace cldeck::test

#include "test_cli_ranges.moc"
