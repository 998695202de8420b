// The problems that report finds, and the correct programs in which it must find none.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliProblemsTest : public QObject {
    Q_OBJECT
private slots:
    void eachPlantedFaultIsFoundOnItsLine_data() { addRealDriverRows(); }
    void eachPlantedFaultIsFoundOnItsLine()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        QFile source(Sandbox::sourceFile("app/faulty/main.cpp"));
        QVERIFY(source.open(QIODevice::ReadOnly));
        QMap<int, QString> planted;
        for (int number = 1; !source.atEnd(); ++number) {
            if (const auto mark = QRegularExpression("; +// ([a-z-]+)$").match(source.readLine()); mark.hasMatch())
                planted[number] = mark.captured(1);
        }
        QCOMPARE(planted.size(), 10);
        const Recorded recorded(box, {Sandbox::program("cldeck-faulty")}, {"--stacks"});
        VERIFY_STATUS(recorded.run, 0);
        QMap<int, QString> found;
        for (const QJsonValue problem : recorded.report["problems"].toArray())
            found[problem["line"].toInt()] += problem["kind"].toString();
        // A driver may refuse the call that has the fault, too.
        for (QString& kinds : found)
            kinds.remove(QRegularExpression("(?<=.)api-error$"));
        QCOMPARE(found.keys(), planted.keys());
        QCOMPARE(found.values(), planted.values());
        for (const char* cause : {"arg_size is 8, and \\\"float by\\\" takes 4 bytes",
                                  "Argument 1 (float by) of kernel#1(scale) is not set", "local_work_size[0] is 100",
                                  "offset is 16 and size is 1024, but buffer#1 ends at 1024",
                                  "Line 2: use of undeclared identifier 'answer'"})
            VERIFY_CONTAINS(recorded.report.out, cause);
    }

    void commandsNeedAnOrder_data()
    {
        QTest::addColumn<bool>("clashes");
        for (const char* link : {"none", "part", "ooo-none", "ooo-marker"})
            QTest::newRow(link) << true;
        for (const char* link :
             {"event", "finish", "read", "poll", "marker", "user", "halves", "ooo-event", "ooo-barrier"})
            QTest::newRow(link) << false;
    }
    void commandsNeedAnOrder()
    {
        QFETCH(bool, clashes);
        const Sandbox box;
        const Recorded recorded(box, hostCommand("order", QTest::currentDataTag()));
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.report.out.count("missing-dependency"), clashes ? 1 : 0);
        QCOMPARE(recorded.report.out.count("\"severity\": \"error\""), clashes ? 1 : 0);
    }

    void aFaultIsOneRowAndItsLookAlikeNone_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("argument-size")
            << "argument-size: Argument \"body\" of one is given 16 bytes, but its type Body has 32";
        QTest::newRow("buffer-size") << "buffer-size: each takes buffer#1 as \"b\", whose type Body has 32 bytes";
        QTest::newRow("unwritten-argument") << "as its argument \"x\", but nothing has written that memory";
        QTest::newRow("partly-written") << "beyond the first 64 bytes";
        QTest::newRow("unwritten-read") << "uninitialized-memory: clEnqueueReadBuffer reads";
        QTest::newRow("aliased-image") << "aliased-image: k gets image#1 both as \"a\"";
        QTest::newRow("conflicting-flags") << "conflicting-flags: copy writes buffer#1 as its argument \"y\"";
        QTest::newRow("host-memory-changed") << "host-memory-changed: The host memory of clEnqueueWriteBuffer";
        QTest::newRow("replaced-argument") << "replaced-argument: Thread 1 set argument \"v\"";
        QTest::newRow("early-times") << "had not ended. Wait for event#2";
        QTest::newRow("small-answer") << "param_value_size is 3, and CL_DEVICE_NAME takes";
        QTest::newRow("fault-in-loop") << "size is 65, but buffer#1 ends at 64";
    }
    void aFaultIsOneRowAndItsLookAlikeNone()
    {
        QFETCH(QString, expected);
        const Sandbox box;
        const Recorded good(box, hostCommand(QTest::currentDataTag(), "good"));
        VERIFY_STATUS(good.run, 0);
        QCOMPARE(good.faults().join('\n'), "");
        const Recorded bad(box, hostCommand(QTest::currentDataTag()));
        VERIFY_STATUS(bad.run, 0);
        VERIFY_CONTAINS(bad.faults().join('\n'), expected);
        QCOMPARE(bad.faults().size(), 1);
    }

    void argumentsAreValuesInJson()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("unwritten-argument"));
        const QJsonValue launch = box.cli({"report", "t.cltrace", "--function", "clEnqueueNDRangeKernel"})["list"][0];
        QCOMPARE(launch["launch"], 0);
        QCOMPARE(launch["values"]["global_work_size"].toArray(), QJsonArray{64});
        QCOMPARE(launch["values"]["kernel"], "kernel#2(copy)");
        QVERIFY(launch["values"]["local_work_size"].isNull());
        QCOMPARE(launch["kernel_arguments"][2].toObject(), QJsonObject({{"name", "wanted"}, {"value", 1}}));
        QCOMPARE(box.cli({"report", "t.cltrace", "--call", QString::number(launch["call"].toInt())})["values"],
                 launch["values"]);
    }

    void aFailureNamesTheLimitAndALeakOnlyItself()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("limits"));
        QStringList problems;
        for (const QJsonValue problem : recorded.report["problems"].toArray())
            problems << problem["severity"].toString() + " " + problem["message"].toString();
        QCOMPARE(problems.size(), 5);
        VERIFY_CONTAINS(problems[0], "local_work_size[0] is 1048576, and CL_DEVICE_MAX_WORK_ITEM_SIZES is 4096.");
        VERIFY_CONTAINS(problems[1], "size is 1125899906842624, and CL_DEVICE_MAX_MEM_ALLOC_SIZE is ");
        VERIFY_CONTAINS(problems[2], "no kernel \"absent\"");
        VERIFY_CONTAINS(problems[3], "warning buffer#1, created at call");
        VERIFY_CONTAINS(problems[4], "note clGetDeviceIDs returned CL_DEVICE_NOT_FOUND");
    }
};

CLDECK_SUITE(CliProblemsTest)

} // namespace cldeck::test

#include "test_cli_problems.moc"
