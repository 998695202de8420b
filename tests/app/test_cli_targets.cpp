// Work on other machines, through a real sshd and a real Slurm, and through a stand-in for adb.
#include "tests/support/cluster.h"
#include "tests/support/suite.h"
#include "tests/support/tuning_project.h"

#include <QDirIterator>

namespace cldeck::test {
namespace {

constexpr int remotePatience = 30'000;

QString saxpyProject()
{
    return Sandbox::sourceFile("resources/examples/saxpy.cldeck");
}

bool define(const Sandbox& box, const QStringList& arguments)
{
    return box.cli(QStringList{"target", "add"} + arguments).status == 0;
}

QStringList filesBelow(const QString& folder, const QString& pattern)
{
    QStringList found;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        found << files.next();
    return found;
}

/// A run that never ends, once it is under way.
class Endless {
public:
    Endless(const Sandbox& box, const QString& target)
    {
        const QString source =
            box.write("endless.cl", "kernel void k(volatile global int* o) { while (o[0] >= 0) {} }");
        m_process.start(Sandbox::program("cldeck-cli"), {"run", source, "--target", target, "--set", "N=1"});
    }

    [[nodiscard]] bool hasSaid(const char* text) { return said().contains(text); }
    [[nodiscard]] QString said() { return m_said.append(m_process.readAllStandardError()); }
    [[nodiscard]] QProcess& process() { return m_process; }

private:
    QProcess m_process;
    QByteArray m_said;
};

/// Its "phone" is this machine, with PoCL in the place of the vendor's library.
void installAdb(const Sandbox& box)
{
    QDir().mkpath(box.path("system/vendor/lib64"));
    QFile::link(QDir("/usr/lib/" + QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64") + "-linux-gnu")
                    .filePath("libpocl.so.2"),
                box.path("system/vendor/lib64/libOpenCL.so"));
    const QString adb = box.write("tools/adb", R"(#!/bin/sh
[ "$1" = devices ] && exec printf 'List of devices attached\nR5CT  device usb:1 model:Pixel_9\nX1  unauthorized\n'
[ "$2" = R5CT ] || { echo "adb: device '$2' not found" >&2; exit 1; }
[ "$3 $4 $5" = "shell -T sh" ] && ANDROID_ROOT=$HOME/../system exec sh
)");
    QFile::setPermissions(adb, QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", box.path("tools").toUtf8() + ":" + qgetenv("PATH"));
}

} // namespace

#define REQUIRE_CLUSTER()                                                                                              \
    if (!m_cluster)                                                                                                    \
    QSKIP(qPrintable(Cluster::obstacle()))

class CliTargetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Cluster> m_cluster;

private slots:
    void initTestCase()
    {
        if (!Cluster::obstacle().isEmpty())
            return;
        m_cluster = std::make_unique<Cluster>();
        QCOMPARE(m_cluster->failure(), "");
    }

    void cleanup()
    {
        if (!m_cluster)
            return;
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), remotePatience / 3);
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->processes(), QStringList(), remotePatience / 3);
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void targetsAreKeptAndChecked()
    {
        const Sandbox box;
        QVERIFY(define(box, {"a b", "--ssh", "host", "--partition", "gpu", "--setup", "one", "--setup", "two"}));
        const QJsonValue saved = box.cli({"target", "list"})["targets"][0];
        QVERIFY(saved["slurm"] == true && saved["setup"] == "one\ntwo");
        VERIFY_CONTAINS(box.cli({"target", "add", "a b", "--ssh", "other"}).error(), "already");
        VERIFY_STATUS(box.cli({"target", "add", "local", "--ssh", "host"}), 2);
        VERIFY_STATUS(box.cli({"target", "add", "nothing"}), 2);
        VERIFY_CONTAINS(box.cli({"devices", "--target", "a c"}).error(), "Did you mean \"a b\"");
        VERIFY_STATUS(box.cli({"target", "remove", "a b"}), 0);
        QCOMPARE(box.cli({"target", "list"})["targets"].toArray().size(), 0);
    }

    void everyCommandWorksThere_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("ssh") << QStringList{"--ssh", "far"};
        QTest::newRow("slurm through ssh")
            << QStringList{"--ssh", "far", "--partition", "long", "--cpus", "2", "--time", "10"};
        QTest::newRow("slurm") << QStringList{"--slurm"};
    }

    void everyCommandWorksThere()
    {
        REQUIRE_CLUSTER();
        QFETCH(const QStringList, options);
        const Sandbox box;
        QVERIFY(define(box, QStringList{"t"} + options));
        const qsizetype before = m_cluster->logins();
        const auto run = box.cli({"run", saxpyProject(), "--target", "t", "--set", "N=4096"});
        VERIFY_STATUS(run, 0);
        QVERIFY(run["checks"][0]["ok"].toBool());
        QCOMPARE(m_cluster->logins() - before, options.contains("far") ? 1 : 0);
        QCOMPARE(box.cli({"devices", "--target", "t"})["platforms"][0]["devices"][0]["processor"],
                 box.cli({"devices"})["platforms"][0]["devices"][0]["processor"]);
        VERIFY_STATUS(box.cli({"target", "test", "t"}), 0);
        const auto compared =
            box.cli({"compare", saxpyProject(), "--set", "N=4096", "--device", "local/pocl", "--device", "t/pocl"});
        QVERIFY2(compared["runs"][1]["agreement"] == "identical" &&
                     compared["runs"][1]["device"].toString().startsWith("t/"),
                 compared.dump());
        const auto debugged = box.cli({"debug", saxpyProject(), "--set", "N=4096", "--target", "t", "--item", "700",
                                       "--then", "over", "--then", "over", "--then", "back-over", "--watch", "i"});
        QVERIFY2(debugged["engine"] == "device" && debugged["stops"][3]["watches"][0]["value"] == "700",
                 debugged.dump());
        const auto tuned = box.cli({"tune", writeTunable(box, R"({"defines": {"MODE": [0, 1, 2]}})"), "--target", "t"});
        QCOMPARE(tuned["results"][2]["status"].toString() + tuned["best"]["status"].toString(), "crashedok");
        VERIFY_CONTAINS(tuned["results"][2]["reason"].toString(), "SIGSEGV");

        const QString script =
            "echo \"out $1 ${SLURM_JOB_ID:+on a node}\"; echo err >&2; \"$0\" launches 3 >/dev/null; exit 7";
        const auto recorded = box.cli({"record", "--target", "t", "-o", "t.cltrace", "--", "sh", "-c", script,
                                       Sandbox::program("bench-host"), "$(id) '"},
                                      false);
        VERIFY_STATUS(recorded, 7);
        QCOMPARE(recorded.out, options.size() == 2 ? "out $(id) ' \n" : "out $(id) ' on a node\n");
        VERIFY_CONTAINS(recorded.err, "err\n");
        QCOMPARE(box.cli({"report", "t.cltrace"})["kernels"][0]["name"].toString(), "nothing");

        VERIFY_STATUS(
            box.cli({"record", "--inputs", "-o", "t.cltrace", "--", Sandbox::program("test-host"), "regions"}, false),
            0);
        QCOMPARE(box.cli({"replay", "t.cltrace", "--target", "t"})["agreement"], "identical");

        const auto sanitized = box.cli({"sanitize", "--target", "t", "--inputs", "-o", "t.cltrace", "--",
                                        Sandbox::program("test-host"), "one-unwritten"},
                                       false);
        VERIFY_STATUS(sanitized, 1);
        QCOMPARE(sanitized.err.count("line 2 reads v[47]"), 1);
        QCOMPARE(box.cli({"check", "t.cltrace", "--target", "t"})["findings"][0]["index"], 47);

        VERIFY_STATUS(box.cli({"record", "--target", "t", "--data", "-o", "t.cltrace", "--",
                               Sandbox::program("test-host"), "twelve"},
                              false),
                      0);
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/add.cl", " +=", " -="));
        const CliResult back =
            box.cli({"put-back", "p/launch.cldeck", "--target", "t", "--trust", "-o", "after.cltrace"});
        QVERIFY2(back["agreement"] == "different", back.dump());
    }

    void namesStayDataAndNothingIsSentTwice()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        const QString scratch = box.path("-it's \"a\" $(touch x) folder");
        const QString wrapper = box.write("my wrapper", "echo banner; export WRAPPED=$1; shift; exec \"$@\"");
        QVERIFY(define(box, {"t", "--ssh", "far", "--scratch", scratch, "--wrapper", "sh '" + wrapper + "' '$(id)'",
                             "--setup", "cat; echo loading", "--setup", " export OCL_ICD_VENDORS=pocl.icd"}));
        box.write("x.bin", QByteArray(400'000, '\1'));
        const QByteArray keys =
            R"json("variables": {"x": {"type": "uchar", "file": "x.bin", "expect": {"expression": "1 + (i == 0)"}}},)json"
            R"("launches": [{"kernel": "k", "global": [1], "args": ["x"]}])";
        const auto run = [&] {
            return box.runProject("kernel void k(global uchar* x) { ++*x; }", keys, {"--target", "t"});
        };
        const auto first = run();
        VERIFY_STATUS(first, 0);
        QCOMPARE(first.err.count("Copying"), 2);
        QCOMPARE(run().err.count("Copying"), 0);
        QCOMPARE(filesBelow(scratch, "cldeck-worker*").size(), 1);
        QCOMPARE(QDir(scratch + "/cache").entryList({"pocl-[0-9]*"}).size(), 1);
        QCOMPARE(box.cli({"record", "--target", "t", "-o", "t.cltrace", "--", "printenv", "WRAPPED"}, false).out,
                 "banner\n$(id)\n");
        QVERIFY(!QFileInfo::exists(m_cluster->path("home/x")));

        QVERIFY(define(box, {"dash", "--ssh=-oProxyCommand=touch " + box.path("x")}));
        VERIFY_STATUS(box.cli({"devices", "--target", "dash"}), 3);
        QVERIFY(!QFileInfo::exists(box.path("x")));
    }

    void aCodeIsAskedForOnce()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        const QString askpass = box.write("askpass", "#!/bin/sh\necho \"$1\" >>asked; echo 246810\n");
        QFile::setPermissions(askpass, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("SSH_ASKPASS", askpass.toUtf8());
        QVERIFY(define(box, {"t", "--ssh", "locked"}));
        VERIFY_STATUS(box.cli({"target", "test", "t"}), 0);
        QVERIFY2(box.read("asked").count("Enter passphrase") == 1, box.read("asked"));
    }

    void eachFailureHasItsMessage()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        box.write("arm/uname", "#!/bin/sh\necho riscv64\n");
        box.write("old/cldeck-worker", "#!/bin/sh\necho \"libc.so.6: version 'GLIBC_2.36' not found\" >&2; exit 1\n");
        box.write("bare/cldeck-worker",
                  "#!/bin/sh\necho 'libOpenCL.so.1: cannot open shared object file' >&2; exit 127\n");
        QVERIFY(box.succeeds({}, {"chmod", "-R", "+x", "arm", "old", "bare"}));
        const QList<std::pair<QStringList, const char*>> cases = {
            {{"--ssh", "keyless"}, "keyless refused the login."},
            {{"--ssh", "stranger"}, "The host key of stranger is unknown or has changed."},
            {{"--ssh", "closed"}, "closed cannot be reached."},
            {{"--ssh", "far", "--setup", "module load nothing"}, "The set-up lines failed on far."},
            {{"--ssh", "far", "--programs", box.path("old")}, "is too old for cldeck's programs"},
            {{"--ssh", "far", "--programs", box.path("bare")}, "The OpenCL loader, libOpenCL.so.1, is missing"},
            {{"--ssh", "far", "--partition", "no such $(one)"}, "nvalid partition"},
            {{"--slurm"}, "a machine of the kind riscv64"}};
        qputenv("PATH", box.path("arm").toUtf8() + ":" + qgetenv("PATH"));
        for (int number = 0; const auto& [options, message] : cases) {
            const QString name = QString::number(++number);
            QVERIFY(define(box, QStringList{name} + options));
            const auto result = box.cli({"devices", "--target", name});
            VERIFY_STATUS(result, 3);
            VERIFY_CONTAINS(result.error(), message);
        }
    }

    void aCutConnectionLeavesNothingBehind()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        QVERIFY(define(box, {"t", "--ssh", "far", "--slurm"}));
        Endless run(box, "t");
        QTRY_VERIFY_WITH_TIMEOUT(run.hasSaid("Guessed k("), remotePatience);
        QVERIFY(Cluster::cutConnection(run.process().processId()));
        QVERIFY(run.process().waitForFinished());
        QCOMPARE(run.process().exitCode(), 3);
        VERIFY_CONTAINS(run.said(), "The connection to far was lost.");
    }

    void aJobThatIsCancelledSaysSo()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        QVERIFY(define(box, {"t", "--slurm", "--cpus", "2"}));
        Endless run(box, "t");
        QTRY_VERIFY_WITH_TIMEOUT(run.hasSaid("Guessed k("), remotePatience);
        const QString job = m_cluster->jobs().value(0);
        Endless waiting(box, "t");
        QTRY_VERIFY_WITH_TIMEOUT(waiting.hasSaid("waits: the nodes are busy."), remotePatience);
        waiting.process().kill();
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList{job}, remotePatience);
        QCOMPARE(m_cluster->ask({"scancel", job}), "");
        QVERIFY(run.process().waitForFinished());
        VERIFY_CONTAINS(run.said(), "The Slurm job " + job + " was cancelled.");
    }

    void aSurveyVisitsEachKindOfNode()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        QVERIFY(define(box, {"t", "--ssh", "far", "--slurm"}));
        QCOMPARE(box.cli({"target", "partitions", "t"})["kinds"][1]["features"].toString(), "large,fast");
        const auto survey = box.cli({"target", "survey", "t"});
        VERIFY_STATUS(survey, 0);
        QCOMPARE(survey["kinds"].toArray().size(), 2);
        VERIFY_CONTAINS(survey["kinds"][1]["flags"].toString(), "-O3 -m");
        QVERIFY(survey["kinds"][0]["warning"].isNull() &&
                survey["kinds"][0]["report"]["platforms"].toArray().size() == 1);

        // The login node's processor is read with head.
        const QString head = box.write(
            "old/head", "#!/bin/sh\ncase $* in *cpuinfo*) echo 'flags : sse2';; *) exec /usr/bin/head \"$@\";; esac\n");
        QFile::setPermissions(head, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", box.path("old").toUtf8() + ":" + qgetenv("PATH"));
        QVERIFY(define(box, {"here", "--partition", "short"}));
        VERIFY_CONTAINS(box.cli({"target", "survey", "here"})["kinds"][0]["warning"].toString(),
                        "The login node's processor is x86-64,");
    }

    void anExportedJobRunsInAFolderOfItsOwn()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        VERIFY_STATUS(
            box.cli({"export", Sandbox::sourceFile("resources/examples/blur.cldeck"), "--to", "sbatch", "-o", "a job"}),
            0);
        QVERIFY(box.succeeds("a job", {"sbatch", "--wait", "job.sh"}));
        QVERIFY(box.succeeds({}, {"sbatch", "--wait", "a job/job.sh"}));
        QCOMPARE(filesBelow(box.path("a job/runs"), "result.json").size(), 2);
        box.write("a job/project/blur.cl", "broken");
        QCOMPARE(box.run({"sbatch", "--wait", "job.sh"}, "a job").status, 1);
    }

    void aTuningSpreadsOverAnArrayAndRunsAgainWhatWasLost()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        QVERIFY(define(box, {"t", "--ssh", "far", "--partition", "short", "--cpus", "2"}));
        const auto submitted =
            box.cli({"job", "submit", writeTunable(box, R"({"defines": {"WORK": [40, 700, 1400], "MODE": [0, 1]}})"),
                     "--target", "t", "--tune", "3"});
        VERIFY_STATUS(submitted, 0);
        const QString id = submitted["job"]["id"].toString();
        QCOMPARE(m_cluster->ask({"scancel", id + "_2"}), "");
        QCOMPARE(box.cli({"job", "list"})["jobs"][0]["id"].toString(), id);
        const auto done = box.cli({"job", "show", id, "--wait"});
        VERIFY_STATUS(done, 0);
        QCOMPARE(done["job"]["slurm_ids"].toArray().size(), 2);
        const QJsonValue device = done["result"]["devices"][0];
        QCOMPARE(device["results"].toArray().size(), 7);
        QCOMPARE(device["best"]["defines"], QJsonValue(QJsonObject{{"WORK", 40}, {"MODE", 0}}));

        const auto broken = box.cli(
            {"job", "submit", box.write("broken.cl", "kernel void k() { oops; }"), "--target", "t", "--wait"}, false);
        VERIFY_STATUS(broken, 1);
        VERIFY_CONTAINS(broken.out, "broken.cl:1: use of undeclared identifier 'oops'");
    }

    void ranksRecordApartAndOpenTogether()
    {
        REQUIRE_CLUSTER();
        const Sandbox box;
        QVERIFY(box.succeeds({}, {"srun", "-n", "2", Sandbox::program("cldeck-cli"), "record", "-o", "app.cltrace",
                                  "--", Sandbox::program("bench-host"), "launches", "5"}));
        const int one = box.cli({"report", "app.rank1.cltrace"})["kernel_sizes"][0]["count"].toInt();
        const auto both = box.cli({"report", "app.cltrace"});
        QVERIFY(one >= 5);
        QCOMPARE(both["kernel_sizes"][0]["count"].toInt(), 2 * one);
        VERIFY_CONTAINS(both["devices"][1]["name"].toString(), "Rank 1: ");
    }

    void aPhoneIsReachedThroughAdb()
    {
        const Sandbox box;
        installAdb(box);
        QCOMPARE(box.cli({"target", "phones"})["phones"][0]["model"].toString(), "Pixel_9");
        QVERIFY(define(box, {"gone", "--adb", "X2"}));
        VERIFY_CONTAINS(box.cli({"devices", "--target", "gone"}).error(), "X2 cannot be reached.");
        QVERIFY(define(box, {"phone", "--adb", "R5CT", "--scratch", box.path("tmp/phone")}));
        VERIFY_CONTAINS(box.cli({"devices", "--target", "phone"}).error(), "has no cldeck-worker for it");

        // A copy of the programs, with the worker where the one from the NDK would be.
        const QString kind = "programs/android-" + box.run({"uname", "-m"}).out.trimmed();
        QDir().mkpath(box.path(kind));
        QFile::copy(Sandbox::program("cldeck-cli"), box.path("programs/cldeck-cli"));
        QFile::copy(Sandbox::program("cldeck-worker"), box.path(kind + "/cldeck-worker"));
        const QString cli = box.path("programs/cldeck-cli");
        VERIFY_CONTAINS(box.run({cli, "doctor", "--target", "phone"}).out, "builds and runs a kernel correctly");
        VERIFY_STATUS(box.run({cli, "run", saxpyProject(), "--target", "phone", "--save", "y=y.bin"}), 0);
        QCOMPARE(box.read("y.bin").size(), 4'000'000);
        QFile::remove(box.path("system/vendor/lib64/libOpenCL.so"));
        VERIFY_CONTAINS(box.run({cli, "devices", "--target", "phone"}).err, "has no libOpenCL.so");
    }
};

CLDECK_SUITE(CliTargetsTest)

} // namespace cldeck::test

#include "test_cli_targets.moc"
