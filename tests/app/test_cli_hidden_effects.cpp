// What a signature, a flag or a plain #include does not tell of an application still counts in its verdicts.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QDir>

namespace cldeck::test {
namespace {

/// Records `test-host mapped` on PoCL. OTHER is 1 on another driver.
Recorded recordMapped(const Sandbox& box, const QByteArray& head, const QByteArray& body)
{
    box.write("app.cl", "#ifdef POCL_DEVICE_ADDRESS_BITS\n#define OTHER 0\n#else\n#define OTHER 1\n#endif\n" + head +
                            "\nkernel void k(global const int* in, global int* out) { int i = get_global_id(0); " +
                            body + " }\n");
    return {box, QStringList{"env", "OCL_ICD_VENDORS=pocl.icd"} + hostCommand("mapped"), {"--inputs"}};
}

} // namespace

class CliHiddenEffectsTest : public QObject {
    Q_OBJECT
private slots:
    void aDifferenceIsSeen_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("argument");
        QTest::newRow("through a map for writing") << QByteArray("out[i] = 5 + OTHER;") << "out";
        QTest::newRow("behind a const") << QByteArray("out[i] = 5; ((global int*)in)[i] = 1 + OTHER;") << "in";
    }
    void aDifferenceIsSeen()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, argument);
        const Sandbox box({"pocl", "rusticl"});
        VERIFY_STATUS(recordMapped(box, "", body).run, 0);
        QCOMPARE(box.cli({"replay", "t.cltrace", "--device", "portable"})["agreement"], "identical");
        for (const QStringList& reference : {QStringList(), {"--device", "portable"}}) {
            const CliResult replayed =
                box.cli(QStringList{"replay", "t.cltrace"} + reference + QStringList{"--device", "rusticl"});
            VERIFY_STATUS(replayed, 1);
            QCOMPARE(replayed["first_difference"]["argument"], argument);
        }
    }

    void headersAreThoseThatTheDriverFound_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::newRow("tested and included")
            << QByteArray("#if __has_include(\"b.h\")\n#include \"b.h\"\n#else\n#define V 9\n#endif");
        QTest::newRow("only tested") << QByteArray(
            "#if __has_include(<a.h>) && !__has_include(\"c.h\")\n#define V 2\n#else\n#define V 9\n#endif");
        QTest::newRow("one of two") << QByteArray(
            "#ifdef X\n#define H \"a.h\"\n#else\n#define H \"b.h\"\n#endif\n#include H");
        QTest::newRow("in a subfolder") << QByteArray(
            "#ifdef X\n#define H \"a.h\"\n#else\n#define H \"sub/a.h\"\n#endif\n#include H");
    }
    void headersAreThoseThatTheDriverFound()
    {
        QFETCH(const QByteArray, head);
        const Sandbox box;
        box.write("inc/a.h", "#define V 1\n");
        for (const char* name : {"inc/b.h", "inc/sub/a.h"})
            box.write(name, "#define V 2\n");
        const Recorded recorded = recordMapped(box, head, "out[i] = V;");
        QVERIFY2(recorded.run.out.endsWith("2\n"), recorded.run.dump());
        QCOMPARE(box.cli(QStringList{"sanitize", "-o", "s.cltrace", "--"} + hostCommand("mapped"), false).out,
                 recorded.run.out);

        QVERIFY(QDir(box.path("inc")).removeRecursively());
        const CliResult replayed = box.cli({"replay", "t.cltrace"});
        QVERIFY2(replayed["agreement"] == "identical", replayed.dump());
        VERIFY_STATUS(box.cli({"check", "t.cltrace"}), 0);
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        VERIFY_STATUS(box.cli({"run", "p/launch.cldeck", "--save", "out=out.csv"}), 0);
        QVERIFY(box.read("out.csv").endsWith("2\n"));
    }

    void anEditOfWhatNothingReadsIsNotVerified()
    {
        const Sandbox box;
        box.write("app.cl", "kernel void k(global int* out) { out[get_global_id(0)] = 1 + 2; }\n");
        const Recorded recorded(box, hostCommand("unread"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/k.cl", "1 + 2", "3"));
        QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "u.cltrace"})["agreement"], "identical");
        QVERIFY(box.edit("p/k.cl", "= 3", "= 4"));
        QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "u.cltrace"})["agreement"], "unverified");
    }
};

CLDECK_SUITE(CliHiddenEffectsTest)

} // namespace cldeck::test

#include "test_cli_hidden_effects.moc"
