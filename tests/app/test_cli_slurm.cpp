// A real Slurm, as a user without privileges; and old versions of Slurm and OpenSSH.
#include "tests/support/cluster.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliSlurmTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!Cluster::obstacle().isEmpty())
            QSKIP(qPrintable(Cluster::obstacle()));
        m_cluster = std::make_unique<Cluster>();
        QCOMPARE(m_cluster->failure(), "");
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void slurmIsFoundInTheLoginEnvironmentWithALongTemporaryFolder()
    {
        const Sandbox box;
        QVERIFY(QDir().mkpath(box.path(QString(120, 'x'))));
        qputenv("TMPDIR", box.path(QString(120, 'x')).toUtf8());
        VERIFY_STATUS(box.cli({"target", "add", "t", "--ssh", "guest", "--partition", "secret"}), 0);
        VERIFY_CONTAINS(box.cli({"target", "partitions", "t"}).out, "secret");
        VERIFY_STATUS(box.cli({"devices", "--target", "t"}), 0);
        VERIFY_STATUS(
            box.cli({"target", "add", "u", "--ssh", "guest", "--slurm", "--setup", "export SLURM_CONF=/dev/null"}), 0);
        VERIFY_CONTAINS(box.cli({"target", "partitions", "u"}).error(), "sinfo");
    }

    void aLiveJobInAHiddenPartitionIsNeverLost()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "t", "--ssh", "guest", "--partition", "secret", "--wrapper",
                               "sh -c 'sleep 600'"}),
                      0);
        box.write("k.cl", "kernel void k(global int* y) { y[get_global_id(0)] = 1; }");
        const QString id = box.cli({"job", "submit", "k.cl", "--target", "t", "--tune", "1"})["job"]["id"].toString();
        const auto slurmSays = [&] {
            return m_cluster->ask({"squeue", "--all", "-h", "-t", "all", "-o", "%T", "-j", id});
        };
        const auto weSay = [&] {
            const QJsonValue job = box.cli({"job", "show", id})["job"];
            return job["state"].toString() + " " + QString::number(job["slurm_ids"].toArray().size());
        };
        QTRY_COMPARE_WITH_TIMEOUT(slurmSays(), "RUNNING", 60'000);
        QCOMPARE(weSay(), "running 1");
        QCOMPARE(m_cluster->ask({"scancel", "--signal=STOP", "--full", id}), "");
        QTRY_COMPARE_WITH_TIMEOUT(slurmSays(), "STOPPED", 60'000);
        QCOMPARE(weSay(), "running 1");
        QCOMPARE(m_cluster->ask({"scontrol", "requeuehold", "State=SpecialExit", id}), "");
        QTRY_COMPARE_WITH_TIMEOUT(slurmSays(), "SPECIAL_EXIT", 60'000);
        QCOMPARE(weSay(), "waiting 1");
        VERIFY_STATUS(box.cli({"job", "cancel", id}), 0);
    }

    void aBatchJobTakesAKernelsOwnTypes()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "t", "--ssh", "guest", "--slurm"}), 0);
        box.write("k.cl",
                  "#define PAD 1\ntypedef struct { char pad[PAD]; int by; } Step;\ntypedef struct { int a; } Cell;\n"
                  "kernel void k(global Cell* y, Step s) { y[get_global_id(0)].a = s.by + 7; }");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "tune": {"defines": {"PAD": [8, 20]}}})");
        VERIFY_STATUS(box.cli({"job", "submit", "p.cldeck", "--target", "t", "--wait"}), 0);
        const CliResult tuned = box.cli({"job", "submit", "p.cldeck", "--target", "t", "--tune", "1", "--wait"});
        VERIFY_STATUS(tuned, 0);
        QVERIFY2(tuned["result"]["devices"][0]["results"].toArray().size() == 3 && !tuned.out.contains("no types"),
                 tuned.dump());
    }

    void oldVersionsWorkOrAreRefusedByName()
    {
        const Sandbox box;
        for (const auto& [name, says] : {std::pair{"srun", "--version ] && exec echo slurm-wlm 21.08.5"},
                                         {"ssh", "-V ] && exec echo OpenSSH_8.2p1 Ubuntu >&2"}})
            QFile::setPermissions(
                box.write(QString("old/") + name, QString("#!/bin/sh\n[ \"$1\" = %1\nexec %2 \"$@\"\n")
                                                      .arg(says, m_cluster->path("bin/") + name)
                                                      .toUtf8()),
                QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", box.path("old").toUtf8() + ":" + qgetenv("PATH"));
        VERIFY_STATUS(box.cli({"target", "add", "here", "--slurm"}), 0);
        VERIFY_CONTAINS(box.cli({"devices", "--target", "here"}).error(), "has Slurm 21.08.5");
        for (const char* host : {"far", "locked"})
            VERIFY_STATUS(box.cli({"target", "add", host, "--ssh", host}), 0);
        VERIFY_STATUS(box.cli({"devices", "--target", "far"}), 0);
        VERIFY_CONTAINS(box.cli({"devices", "--target", "locked"}).error(), "With OpenSSH 8.2,");
    }

private:
    std::unique_ptr<Cluster> m_cluster;
};

CLDECK_SUITE(CliSlurmTest)

} // namespace cldeck::test

#include "test_cli_slurm.moc"
