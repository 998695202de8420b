// Put-back and report --against judge an application's results, and an edit leaves nothing behind.
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

/// Records `test-host filter MODE`, and extracts its first launch into p. Returns what it printed.
QString extractFilter(const Sandbox& box, const QString& mode = {}, const QStringList& options = {"--data"})
{
    box.write("app.cl", filterSource());
    const Recorded recorded(box, hostCommand("filter", mode), options);
    const CliResult extracted = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p", "--record-again"});
    return extracted.status == 0 ? recorded.run.out : QString();
}

CliResult putBackWith(const Sandbox& box, const QByteArray& from, const QByteArray& to, const QStringList& options = {})
{
    box.write("p/filter.cl", filterSource().replace(from, to) + "// Edited.\n");
    return box.cli(QStringList{"put-back", "p/launch.cldeck", "-o", "after.cltrace"} + options);
}

bool claimsGain(const CliResult& result)
{
    return std::ranges::any_of(result["comparison"].toArray(),
                               [](const QJsonValue& row) { return row["trend"] == "faster"; });
}

} // namespace

class CliPutBackTest : public QObject {
    Q_OBJECT
private slots:
    void theResultsDecide()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box).isEmpty());
        const CliResult same = putBackWith(box, "k += 1", "++k");
        VERIFY_STATUS(same, 0);
        QCOMPARE(same["agreement"], "identical");
        QVERIFY(same["first_difference"].isNull());
        QCOMPARE(putBackWith(box, "* 0.3f", "* 3 / 10")["agreement"], "close");
        QCOMPARE(putBackWith(box, "* 0.3f", "* 3 / 10", {"--tolerance", "ulp 0"})["agreement"], "different");
        // The application never reads that.
        QCOMPARE(putBackWith(box, "scratch[i] = sum", "scratch[i] = 7")["agreement"], "identical");

        const CliResult wrong = putBackWith(box, "k < TAPS", "k < (i < 5 ? TAPS : 0)");
        VERIFY_STATUS(wrong, 1);
        QVERIFY(!claimsGain(wrong));
        const QJsonValue first = wrong["first_difference"];
        QCOMPARE(first["kernel"].toString() + " " + first["argument"].toString(), "filter out");
        QCOMPARE(first["launch"], 0);
        QCOMPARE(first["index"], 5);

        const CliResult against = box.cli({"report", "after.cltrace", "--against", "t.cltrace"});
        QCOMPARE(against["agreement"], "different");
        QCOMPARE(against["first_difference"], first);
        QVERIFY(!box.cli({"report", "after.cltrace", "--against", "t.cltrace"}, false).out.contains("as fast"));
        QCOMPARE(box.cli({"report", "t.cltrace", "--against", "t.cltrace"})["agreement"], "identical");
    }

    void whatProvesNothingIsNotVerified_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no data") << "" << QStringList() << "contents of memory";
        QTest::newRow("zeros") << "zeros" << QStringList{"--data"} << "filter changed nothing";
        QTest::newRow("random input") << "random" << QStringList{"--data"} << "data that the application gave";
    }

    void whatProvesNothingIsNotVerified()
    {
        QFETCH(const QString, mode);
        QFETCH(const QStringList, options);
        QFETCH(const QString, cause);
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box, mode, options).isEmpty());
        const CliResult back = putBackWith(box, "k < TAPS", "k < 0 * TAPS");
        VERIFY_STATUS(back, 0);
        QCOMPARE(back["agreement"], "unverified");
        VERIFY_CONTAINS(back.err, cause);
        QVERIFY(!claimsGain(back));
        if (options.isEmpty())
            QCOMPARE(putBackWith(box, "k < TAPS", "k < 0 * TAPS", {"--record-again"})["agreement"], "different");
    }

    void noResultHidesBehindAViewOrAPointer()
    {
        for (const auto& [mode, agreement] : {std::pair{"image", "different"},
                                              {"pointers", "unverified"},
                                              {"address", "unverified"},
                                              {"copy", "different"},
                                              {"map", "identical"}}) {
            const Sandbox box;
            QVERIFY(!extractFilter(box, mode).isEmpty());
            QCOMPARE(putBackWith(box, "scratch[i] = sum", "scratch[i] = 7")["agreement"], agreement);
        }
    }

    void aPoolsBufferHoldsNumbersWhateverItsSize()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box, "pool").isEmpty());
        QVERIFY(!box.read("p/launch.cldeck").contains("uchar"));
        VERIFY_STATUS(box.cli({"run", "p/launch.cldeck", "--repeat", "1"}), 0);
        QCOMPARE(putBackWith(box, "* 0.3f", "* 3 / 10")["agreement"], "close");
    }

    void anOverrunIsAFaultEvenWhereNothingIsVerified()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box, "zeros").isEmpty());
        VERIFY_CONTAINS(putBackWith(box, "scratch[i] = sum", "scratch[i + 1] = sum").error(), "out of bounds");
    }

    void atomicSumsAreExpectedWithinRounding()
    {
        const Sandbox box({"oclgrind"});
        box.write(
            "app.cl",
            filterSource("out[i] = in[i]; scratch[i] = in[i] * 1.f; atomic_cmpxchg((global int*)out + i, 0, 0);"));
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/filter.cl", "* 1.f", "+ 3e-13f")); // A plain store has no sum to cancel.
        QCOMPARE(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["agreement"], "different");
        QVERIFY(box.edit("p/filter.cl", "+ 3e-13f", "* 1.f"));
        QVERIFY(box.edit("p/filter.cl", "out[i] = in[i]", "out[i] = in[i] * 1.000001f"));
        QCOMPARE(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["agreement"], "close");
        // This is more than 1e-5 of the elements near 0, which stand for sums that cancel.
        QVERIFY(box.edit("p/filter.cl", "* 1.000001f", "+ 3e-13f"));
        QCOMPARE(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["agreement"], "close");
        QVERIFY(box.edit("p/filter.cl", "+ 3e-13f", "+ 1e-10f"));
        QCOMPARE(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["agreement"], "different");
    }

    void bytesThatAreCastAreComparedAsTheirType()
    {
        const Sandbox box({"oclgrind"});
        box.write("app.cl",
                  "kernel void filter(global uchar* out, global void* scratch, global const float* in)\n{\n"
                  "    const int i = get_global_id(0);\n    *(global float*)(out + 4 * i) = in[i] * 1.f;\n}\n");
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QCOMPARE(QJsonDocument::fromJson(box.read("p/launch.cldeck"))["variables"]["out"]["type"], "float");
        QVERIFY(box.edit("p/filter.cl", "* 1.f", "* 1.000001f"));
        QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "close.cltrace"})["agreement"], "close");
        QVERIFY(box.edit("p/filter.cl", "float*)(out + 4 * i) = in[i] * 1.000001f",
                         "uint*)(out + 4 * i) = as_uint(in[i] * 1.000001f)"));
        QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "cast.cltrace"})["agreement"], "close");
        QVERIFY(box.edit("p/filter.cl", "* 1.000001f", "* 1.5f"));
        QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "wrong.cltrace"})["agreement"], "different");
    }

    void memoryOfMixedTypesIsJudgedRightly_data()
    {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("alone");
        QTest::addColumn<QString>("agreement");
        const QString declare = "kernel void filter(global %1* out, global void* scratch, global const float* in)\n"
                                "{\n    const int i = get_global_id(0);\n    %2;\n}\n";
        const auto row = [&declare](const char* name, const char* type, const QString& body, const char* from,
                                    const char* to) -> QTestData& {
            return QTest::newRow(name) << declare.arg(type, body.arg(from)) << declare.arg(type, body.arg(to));
        };
        row("a border of ints", "uchar", "if (i) ((global float*)out)[i] = in[i] * %1; else *(global int*)out = 0",
            "1.f", "1.000001f")
            << "different" << "unverified";
        row("ints by a cast", "float", "*(global int*)&out[i] = %1 + i", "100000", "100001")
            << "different" << "different";
        row("markers", "float", "out[i] = as_float(i & 1 ? %1 : i)", "-1", "-2") << "different" << "different";
    }

    void memoryOfMixedTypesIsJudgedRightly()
    {
        QFETCH(const QString, original);
        QFETCH(const QString, edited);
        const Sandbox box({"oclgrind"});
        box.write("app.cl", original.toUtf8());
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        box.write("p/filter.cl", edited.toUtf8());
        QTEST(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["agreement"].toString(), "alone");
        const CliResult back = box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"});
        QTEST(back["agreement"].toString(), "agreement");
        QVERIFY(!back.error().contains("nan instead of nan"));
    }

    void floatsKeepTheirTypeWhenTheyAreMovedAsIntegers()
    {
        const Sandbox box({"oclgrind"});
        box.write("app.cl", filterSource("scratch[i] = in[i] * 1.f;") +
                                "kernel void move(global int* to, global const int* from)\n"
                                "{\n    to[get_global_id(0)] = from[63 - get_global_id(0)] - 0;\n}\n");
        const Recorded recorded(box, hostCommand("filter", "move"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        const auto putBack = [&box] { return box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"}); };
        QVERIFY(box.edit("p/filter.cl", "* 1.f", "* 1.000001f"));
        QCOMPARE(putBack()["agreement"], "close");
        QVERIFY(box.edit("p/filter.cl", "] - 0", "] - 1"));
        QCOMPARE(putBack()["agreement"], "unverified");
        QVERIFY(box.edit("p/filter.cl", "63 - get", "get"));
        QCOMPARE(putBack()["agreement"], "different");
    }

    void aUnionElsewhereLeavesAStructItsType()
    {
        const Sandbox box({"oclgrind"});
        box.write("app.cl", "typedef struct { float sum; int count; } Total;\n"
                            "kernel void filter(global Total* out, global void* scratch, global const float* in)\n{\n"
                            "    union { uint u; float f; } sum = {.f = in[1]};\n    out->sum = sum.f;\n}\n");
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QCOMPARE(QJsonDocument::fromJson(box.read("p/launch.cldeck"))["variables"]["out"]["type"], "Total");
    }

    void onlyTheCopiedPartIsAResult()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box, "copy").isEmpty());
        QCOMPARE(putBackWith(box, "scratch[i] = sum", "scratch[i] = i ? 7 : sum")["agreement"], "identical");
    }

    void aWriteThatLuckHidesIsFoundAlone()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray body = "out[i] = i ? in[i] : 0;\n";
        box.write("app.cl", filterSource(body));
        const Recorded recorded(box, hostCommand("filter", "undefined"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        const auto putBack = [&box](const QByteArray& edited) {
            box.write("p/filter.cl", filterSource(edited));
            return box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"});
        };
        QCOMPARE(putBack("if (i) out[i] = in[i]; else out[i] = 0;")["agreement"], "identical");
        VERIFY_CONTAINS(putBack("if (i) out[i] = in[i];").err, "leaves a part of out unwritten");
        // Nor does it matter what the extracted project has there.
        QVERIFY(box.edit("p/launch.cldeck", "\"out\": {", "\"out\": {\"fill\": 9, "));
        VERIFY_CONTAINS(putBack("if (i) out[i] = in[i];").err, "leaves a part of out unwritten");
        const CliResult stray = putBack(body + "scratch[64] = 1;");
        VERIFY_STATUS(stray, 1);
        VERIFY_CONTAINS(stray.error(), "out of bounds when it runs alone");
    }

    void anOrderThatAtomicsDecideIsNotHeldAgainstTheEdit()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray body = "out[atomic_inc((global int*)scratch) & 63] = in[i];\n";
        box.write("app.cl", filterSource(body));
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        for (const auto& [value, agreement] : {std::pair{"in[63 - i]", "unverified"}, {"in[0]", "different"}}) {
            box.write("p/filter.cl", filterSource(QByteArray(body).replace("in[i]", value)));
            QCOMPARE(box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"})["agreement"], agreement);
        }
    }

    void aWorseEndIsAFault()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box, "strict", {}).isEmpty());
        const CliResult back = putBackWith(box, "out[i] = sum", "if (i != 1) out[i] = sum");
        VERIFY_STATUS(back, 1);
        VERIFY_CONTAINS(back.error(), "SIGABRT");
    }

    void theApplicationsCacheKeepsTheOriginal_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("built") << "cache";
        QTest::newRow("linked") << "linked cache";
    }

    void theApplicationsCacheKeepsTheOriginal()
    {
        QFETCH(const QString, mode);
        const Sandbox box;
        const QString printed = extractFilter(box, mode);
        QVERIFY(!printed.isEmpty());
        QCOMPARE(putBackWith(box, "0.5f", "0.7f")["agreement"], "different");
        QVERIFY(QFile::remove(box.path("cache.bin")));
        QCOMPARE(putBackWith(box, "0.5f", "0.7f")["agreement"], "different");
        QVERIFY(!box.read("cache.bin").isEmpty());
        QCOMPARE(box.run(hostCommand("filter", mode)).out, printed);
    }

    void anEditThatNoLaunchGetsIsAFault()
    {
        const Sandbox box;
        QVERIFY(!extractFilter(box).isEmpty());
        box.write("app.cl", filterSource() + "// Another source.\n");
        const CliResult back = putBackWith(box, "0.5f", "0.7f");
        VERIFY_STATUS(back, 1);
        VERIFY_CONTAINS(back.error(), "no launch that your edit fits");
    }

    void anEditGoesBackWithTheOptionsThatItWasTestedWith()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box).isEmpty());
        const QByteArray project = box.read("p/launch.cldeck");
        // A folder that was extracted without a copy of its project has the options in its trace.
        for (const bool hasCopy : {true, false}) {
            QCOMPARE(QFileInfo::exists(box.path("p/original/launch.cldeck")), hasCopy);
            for (const auto& [options, status] :
                 {std::pair{"-D TAPS=4 -DIDLE=1 -I .", 0}, {"-DTAPS=2", 1}, {"", 1}, {"-DTAPS=4 -cl-mad-enable", 0}}) {
                box.write("p/launch.cldeck", QByteArray(project).replace("-DTAPS=4", options));
                VERIFY_STATUS(putBackWith(box, "k += 1", "++k"), status);
            }
            QFile::remove(box.path("p/original/launch.cldeck"));
        }
    }

    void extractGivesFloatsATolerance()
    {
        const Sandbox box({"oclgrind"});
        QVERIFY(!extractFilter(box).isEmpty());
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "q", "--tolerance", "abs 1e-12"}), 0);
        for (const auto& [folder, status] : {std::pair<QString, int>{"p", 1}, {"q", 0}}) {
            QVERIFY(box.edit(folder + "/filter.cl", "* 0.3f", "* 3 / 10"));
            VERIFY_STATUS(box.cli({"run", folder + "/launch.cldeck", "--repeat", "1"}), status);
        }
    }
};

CLDECK_SUITE(CliPutBackTest)

} // namespace cldeck::test

#include "test_cli_put_back.moc"
