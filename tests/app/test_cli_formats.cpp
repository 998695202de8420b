// What users have stored opens whole. The samples in tests/data never change; a new format gets new ones.
#include "core/devices/measure.h"
#include "core/overrides/overrides.h"
#include "core/project/kept_project.h"
#include "core/run/run_history.h"
#include "core/trace/extraction/origin.h"
#include "core/trace/performance/results.h"
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace cldeck::test {
namespace {

QString sample(const QString& name)
{
    return Sandbox::sourceFile("tests/data/format1/" + name);
}

bool storeSample(const QString& name, const fs::path& file)
{
    fs::create_directories(file.parent_path());
    fs::remove(file);
    return QFile::copy(sample(name), QString::fromStdString(file));
}

} // namespace

class CliFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void aDeviceReport()
    {
        const CliResult listed = Sandbox(QStringList()).cli({"devices", "--report", sample("devices.json")});
        QFile file(sample("devices.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const auto propertiesIn = [](const QJsonObject& report) {
            return report["platforms"][0]["devices"][0]["properties"].toObject();
        };
        QVERIFY(propertiesIn(listed.json).size() > 80);
        QCOMPARE(propertiesIn(listed.json), propertiesIn(QJsonDocument::fromJson(file.readAll()).object()));
    }

    void aBaseline()
    {
        const CliResult run =
            Sandbox().cli({"run", Sandbox::sourceFile("resources/examples/saxpy.cldeck"), "--set", "N=4096",
                           "--baseline", sample("baseline.json"), "--max-slowdown", "1000000"});
        VERIFY_STATUS(run, 0);
        QVERIFY2(run["launches"][0]["trend"].isString(), run.dump());
    }

    void targetsAndAJob()
    {
        const Sandbox box;
        QVERIFY(storeSample("targets.json", userSettingsFolder() / "targets.json"));
        QVERIFY(storeSample("job.json", userDataFolder() / "jobs/1798907103-2a53534a.json"));
        const QJsonArray targets = box.cli({"target", "list"})["targets"].toArray();
        QCOMPARE(targets.size(), 3);
        QCOMPARE(targets[0]["setup"], "module load cuda");
        QCOMPARE(box.cli({"job", "show", "1"})["result"]["launches"][0]["median_ns"], 10030);
    }

    void peaks()
    {
        const Sandbox box;
        QVERIFY(storeSample("peaks.json", userDataFolder() / "peaks/07a2d5749c21f284.json"));
        const Device device{
            "pthread-skylake-avx512-AMD EPYC",
            "Portable Computing Language",
            {},
            {},
            {{{"CL_DRIVER_VERSION", "3.1+debian", {}}, {"CL_DEVICE_MAX_COMPUTE_UNITS", std::uint64_t{2}, {}}}}};
        QCOMPARE(loadPeaks(device).size(), 11U);
    }

    void aTuningJournal()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* o) { o[get_global_id(0)] = 7; }\n");
        box.write("p.cldeck",
                  R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "int", "count": 64}}, )"
                  R"("launches": [{"kernel": "k", "global": [64], "args": ["o"]}], "tune": {"local": [1, 8]}})");
        VERIFY_STATUS(box.cli({"tune", "p.cldeck"}), 0);
        // Its name depends on the processor.
        const QString journal =
            QDirIterator(box.path("home"), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories).next();
        QVERIFY(storeSample("journal.jsonl", journal.toStdString()));
        QCOMPARE(box.cli({"tune", "p.cldeck"})["resumed"], 3);
    }

    void aResultAndAnOrigin()
    {
        const Sandbox box;
        const fs::path folder = box.path("kept").toStdString();
        QVERIFY(storeSample("result.json", folder / "000001/result.json") &&
                storeSample("origin.json", provenanceFile(folder)));
        const std::vector<AnalysisResult> results = ResultStore(folder).list();
        QVERIFY(results.size() == 1 && results[0].kind == AnalysisKind::Data &&
                results[0].file == "/srv/app/before.cltrace");
        const Provenance origin = readProvenance(folder).value();
        QVERIFY(origin.invocation.command == std::vector<std::string>{"./wasteful"} &&
                origin.invocation.environment.size() == 3);
        QCOMPARE(origin.files.at(0).fingerprint, "a80e8015e28ffc89");
    }

    void aTraceWithInputsRangesAndFindings()
    {
        const Sandbox box;
        const QString report = box.cli({"report", sample("inputs.cltrace")}, false).out;
        VERIFY_CONTAINS(report, "the first NaN is made here");
        VERIFY_STATUS(box.cli({"report", sample("inputs.cltrace"), "--range", "solve"}), 0);
        const CliResult replayed = box.cli({"replay", sample("inputs.cltrace"), "--device", "portable"});
        QVERIFY2(replayed["launches"] == 7 && replayed["agreement"] == "identical", replayed.dump());
    }

    void overrides()
    {
        const Sandbox box;
        box.write("app.cl", shapedSource);
        Overrides entries = readOverrides(sample("overrides.json").toStdString()).value();
        QCOMPARE(std::exchange(entries.at(0).device, ""), "pthread-skylake-avx512-AMD EPYC");
        box.write("o.json", QByteArray::fromStdString(formatOverrides(entries)));
        QCOMPARE(box.cli(QStringList{"apply", "o.json", "--"} + hostCommand("shaped"), false).out,
                 "9 4 64 32 \n9 4 64 32 \n7 4 128 16 \n");
    }

    void theArgumentsAndTheHistoryOfASource()
    {
        const Sandbox box;
        const Project bare = Project::forSource(box.path("k.cl").toStdString());
        QVERIFY(storeSample("arguments.json", keptFileFor(bare.mainFile(), "arguments")));
        QVERIFY(storeSample("history.cbor", keptFileFor(bare.mainFile(), "history").replace_extension(".cbor")));
        const Project kept = keptProjectFor(bare).value_or(KeptProject()).project;
        QVERIFY(kept.variables.size() == 1 && kept.variables[0].expect && kept.settings.at(0).guessed);
        const RunHistory history = RunHistory::load(bare.mainFile());
        QVERIFY(history.runs().size() == 2 && history.runs()[1].agreement == Agreement::Identical);
        QCOMPARE(projectOf(history.runs()[1], bare).value().variables.size(), 1U);
    }
};

CLDECK_SUITE(CliFormatsTest)

} // namespace cldeck::test

#include "test_cli_formats.moc"
