// Comparing devices, explaining a mismatch, and baselines.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliValidationTest : public QObject {
    Q_OBJECT
private slots:
    void devicesPartAtTheRightLaunch()
    {
        const Sandbox box({"pocl", "oclgrind"});
        // Only PoCL defines this macro.
        box.write("k.cl",
                  "kernel void same(global float* v) { v[get_global_id(0)] += 1; }\n"
                  "kernel void other(global float* v) {\n#ifdef POCL_DEVICE_ADDRESS_BITS\n v[2] += BY;\n#endif\n}\n");
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "options": "-DBY=${BY}f", "parameters": {"BY": 0.0}, "variables": {"v": {"type": "float", "count": 4}}, )"
            R"("launches": [{"kernel": "same", "global": [4], "args": ["v"]}, {"kernel": "other", "global": [1], "args": ["v"]}, )"
            R"({"kernel": "same", "global": [4], "args": ["v"]}]})");
        const auto compareWith = [&box](const char* setting) {
            return box.cli({"compare", "p.cldeck", "--device", "pocl", "--device", "oclgrind", "--set", setting});
        };
        QCOMPARE(compareWith("BY=0.0")["runs"][1]["agreement"].toString(), "identical");
        const CliResult close = compareWith("BY=0.0000005");
        VERIFY_STATUS(close, 0);
        QCOMPARE(close["runs"][1]["agreement"].toString(), "close");
        const CliResult different = compareWith("BY=0.5");
        VERIFY_STATUS(different, 1);
        QCOMPARE(different["runs"][1]["first_step"].toInt(), 1);
        QCOMPARE(different["checks"][0]["device"].toString(), "Oclgrind Simulator");
        QCOMPARE(different["checks"][0]["first_index"].toInt(), 2);
        VERIFY_STATUS(box.cli({"compare", "p.cldeck", "--device", "pocl"}), 2);
    }

    void aPartingInALoopHasItsTurnAndIgnoresRounding()
    {
        const Sandbox box({"pocl", "oclgrind"});
        box.write(
            "k.cl",
            "kernel void k(global float* v) { v[0] += 1; v[1] = 3;\n#ifdef POCL_DEVICE_ADDRESS_BITS\n v[1] = v[0] > 70 ? 4 : 3.000001f;\n#endif\n}\n");
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "float", "count": 2}}, "launches": [{"fill": "v", "value": 0}, )"
            R"({"loop": 10, "launches": [{"loop": 20, "launches": [{"kernel": "k", "global": [1], "args": ["v"]}]}]}]})");
        const CliResult result = box.cli({"compare", "p.cldeck", "--device", "pocl", "--device", "oclgrind"});
        QCOMPARE(result["runs"][1]["first_step"].toInt(), 3);
        QCOMPARE(result["runs"][1]["first_turns"].toArray(), (QJsonArray{3, 10}));
        QCOMPARE(result["checks"][0]["worst_abs"].toDouble(), 1.0);
    }

    void explainPointsAtTheCause()
    {
        const Sandbox box({"oclgrind"});
        const auto culprits = [&box](const QByteArray& body) {
            (void)box.runProject(
                "kernel void k(global float* v) { size_t i = get_global_id(0); " + body + " }",
                R"("variables": {"v": {"type": "float", "count": 8, "expect": {"expression": "i"}}}, "launches": [{"kernel": "k", "global": [8], "local": [4], "args": ["v"]}])");
            QStringList names;
            for (const auto run : box.cli({"explain", "p.cldeck"})["runs"].toArray()) {
                if (run.toObject().value("agreement") != "identical")
                    names << run.toObject().value("variant").toString().section(" (", 0, 0);
            }
            return names;
        };
        QCOMPARE(culprits("v[i] = i + 1;"), QStringList());
        QCOMPARE(culprits("if (i < 5) v[i] = i;"), QStringList{"Poisoned outputs"});
        QCOMPARE(culprits("v[i] = get_local_id(0);"), (QStringList{"Smaller work-groups", "The driver's local size"}));
    }

    void aSlowdownAgainstABaselineFails()
    {
        // The fake driver's clock says 500 ns, whatever the machine is doing.
        const Sandbox box(QStringList{});
        box.fakeDriver("Steady", "");
        const QByteArray saved =
            box.cli({"run", box.write("k.cl", "kernel void k(global float* out, float value) {}")}).out.toUtf8();
        const auto against = [&](const char* time, const char* percent) {
            return box.cli({"run", "k.cl", "--max-slowdown", percent, "--baseline",
                            box.write("base.json", QByteArray(saved).replace("_ns\": 500,", time))});
        };
        QCOMPARE(against("_ns\": 500,", "5")["launches"][0]["trend"].toString(), "same");
        QCOMPARE(against("_ns\": 900,", "5")["launches"][0]["trend"].toString(), "faster");
        VERIFY_STATUS(against("_ns\": 400,", "30"), 0);
        const CliResult slower = against("_ns\": 400,", "5");
        VERIFY_STATUS(slower, 1);
        QCOMPARE(slower.error(), "k: 1.25× slower");
    }
};

CLDECK_SUITE(CliValidationTest)

} // namespace cldeck::test

#include "test_cli_validation.moc"
