// A write just outside a variable fails the run, on either side and for every kind of memory.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

/// The argument is the variable `v`, and must hold 1 in its first element afterwards.
CliResult runOn(const Sandbox& box, const QByteArray& type, const QByteArray& body, const QByteArray& variables,
                const QStringList& options = {})
{
    return box.runProject("kernel void k(global " + type + "* out) { out[0] = 1; " + body + " }",
                          R"("variables": {)" + variables + R"(, "type": ")" + type +
                              R"(", "count": 1000, "expect": {"expression": "i == 0"}}},
        "launches": [{"kernel": "k", "global": [1], "args": ["v"]}])",
                          options);
}

constexpr const char* plainVariable = R"("v": {"kind": "buffer")";

} // namespace

class CliGuardsTest : public QObject {
    Q_OBJECT
private slots:
    void bothSidesAreGuarded_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QByteArray>("variables");
        for (const QString driver : {"pocl", "rusticl", "intel"}) {
            const auto row = [&driver](const char* name, const QByteArray& variables) {
                QTest::addRow("%s, %s", qPrintable(driver), name) << driver << variables;
            };
            row("buffer", plainVariable);
            row("host memory", R"("v": {"host": "CL_MEM_USE_HOST_PTR")");
            row("sub-buffer",
                R"("all": {"type": "float", "count": 1000}, "v": {"kind": "sub-buffer", "parent": "all")");
            if (driver != "rusticl")
                row("svm", R"("v": {"kind": "svm")");
        }
    }
    void bothSidesAreGuarded()
    {
        QFETCH(const QString, driver);
        QFETCH(const QByteArray, variables);
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        VERIFY_STATUS(runOn(box, "float", "", variables), 0);
        for (const int element : {-1, -4096, 1000}) {
            const auto result = runOn(box, "float", "out[" + QByteArray::number(element) + "] = 7;", variables);
            VERIFY_STATUS(result, 1);
            VERIFY_CONTAINS(result.error(), QString(element < 0 ? "before the start" : "past the end") +
                                                " of its argument \"out\": to element " + QString::number(element));
        }
    }

    void noPatternHidesAWrite()
    {
        const Sandbox box;
        VERIFY_CONTAINS(runOn(box, "int", "atomic_max(out - 1, 5);", plainVariable).error(), "to element -1");
        VERIFY_CONTAINS(runOn(box, "uint", "atomic_max(out + 1000, 5);", plainVariable).error(), "to element 1000");
        VERIFY_CONTAINS(runOn(box, "float", "out[1000] = fabs(out[1000]);", plainVariable).error(), "to element 1000");
        VERIFY_CONTAINS(runOn(box, "float", "out[-4096] = out[1000];", plainVariable).error(), "to element -4096");
        // The pass with the second pattern is silent.
        QCOMPARE(runOn(box, "int", "printf(\"said\\n\");", plainVariable).dump().count("said"), 1);
    }

    void guardsShrinkToFitTheLargestAllocation()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("Small", "largest 5000");
        const QByteArray keys =
            R"("variables": {"v": {"type": "float", "count": 1000, "expect": {"expression": "i == 0 ? 7 : 0"}},
            "full": {"type": "float", "count": 1250}}, "launches": [{"kernel": "k", "global": [1], "args": ["v", 7]}])";
        VERIFY_STATUS(box.runProject("kernel void k(global float* out, float value) {}", keys), 0);
    }

    void aTracedRunCanBeExtracted()
    {
        const Sandbox box;
        for (const char* variables : {plainVariable, R"("v": {"kind": "svm")"}) {
            VERIFY_STATUS(runOn(box, "float", "", variables, {"--trace", "t.cltrace", "--data"}), 0);
            QVERIFY(box.cli({"report", "t.cltrace", "--function", "clCreateSubBuffer"})["list"].toArray().isEmpty());
            QVERIFY(QDir(box.path("x")).removeRecursively());
            VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "x"}), 0);
            const auto again = box.cli({"run", "x/launch.cldeck", "--repeat", "1"});
            QVERIFY2(again.status == 0 && !again["checks"].toArray().isEmpty(), again.dump());
            QVERIFY(QFile::remove(box.path("t.cltrace")));
        }
    }
};

CLDECK_SUITE(CliGuardsTest)

} // namespace cldeck::test

#include "test_cli_guards.moc"
