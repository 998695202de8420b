// A save changes what the user changed, and nothing else about the file.
#include "core/cluster/batch_jobs.h"
#include "core/formats/project_file.h"
#include "core/project/project_store.h"
#include "core/remote/target_store.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

namespace cldeck::test {
namespace {

struct stat statusOfFile(const fs::path& file)
{
    struct stat status = {};
    ::stat(file.c_str(), &status);
    return status;
}

constexpr const char* laidOutProject = "{\r\n\t\"sources\" : [ \"k,\\\"}.cl\" ] ,\r\n\t\"format\":1,\r\n"
                                       "\t\"options\": \"-DA=1\",\r\n\t\"parameters\": { \"N\":  8, \"M\":2 },\r\n"
                                       "\t\"launches\": [\r\n\t\t{ \"kernel\":\"k\",  \"global\":[\"N\"] }\r\n\t]\r\n}";

} // namespace

class SavingTest : public QObject {
    Q_OBJECT
private slots:
    void linksStay()
    {
        const Sandbox box(QStringList{});
        const fs::path folder = box.path().toStdString();
        fs::create_symlink("real", folder / "soft");
        VERIFY_OK(writeFileAtomically(folder / "soft", "through a dangling link"));
        QVERIFY(fs::is_symlink(folder / "soft"));
        QCOMPARE(box.read("real"), "through a dangling link");

        fs::create_hard_link(folder / "real", folder / "hard");
        VERIFY_OK(writeFileAtomically(folder / "soft", "short"));
        QCOMPARE(box.read("hard"), "short");
        QCOMPARE(QDir(box.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"hard", "real", "soft"}));

        fs::create_symlink("loop", folder / "loop");
        VERIFY_ERROR(writeFileAtomically(folder / "loop", "x"), "Cannot write");
    }

    void ownerAndModeStayInAnAtomicSave()
    {
        const Sandbox box(QStringList{});
        const fs::path file = box.write("k.cl", "old").toStdString();
        if (::geteuid() == 0)
            QCOMPARE(::chown(file.c_str(), 1234, 5678), 0);
        fs::permissions(file, fs::perms(0750));
        const struct stat before = statusOfFile(file);
        VERIFY_OK(writeFileAtomically(file, "new"));
        const struct stat after = statusOfFile(file);
        QCOMPARE(box.read("k.cl"), "new");
        QVERIFY(after.st_ino != before.st_ino);
        QCOMPARE(std::tie(after.st_uid, after.st_gid, after.st_mode),
                 std::tie(before.st_uid, before.st_gid, before.st_mode));
    }

    void aProjectKeepsTheBytesThatDidNotChange()
    {
        const Sandbox box(QStringList{});
        const fs::path file = box.write("p.cldeck", laidOutProject).toStdString();
        auto project = openProject(file);
        VERIFY_OK(project);
        const auto inode = statusOfFile(file).st_ino;
        VERIFY_OK(saveProject(*project, file));
        QCOMPARE(statusOfFile(file).st_ino, inode);

        project->settings.back().value = "3";
        project->launches().at(0).get().local = {"4"};
        project->options.clear();
        project->link = {"b.cl"};
        VERIFY_OK(saveProject(*project, file));
        QCOMPARE(box.read("p.cldeck"), QByteArray(laidOutProject)
                                           .replace("\"M\":2", "\"M\":3")
                                           .replace("[\"N\"]", "[\"N\"],  \"local\": [4]")
                                           .replace("\r\n\t\"options\": \"-DA=1\",", "")
                                           .replace("\t]", "\t],\r\n\t\"link\": [\"b.cl\"]"));

        std::ranges::reverse(project->settings);
        VERIFY_OK(saveProject(*project, file));
        QVERIFY(openProject(file)->settings == project->settings);
        QVERIFY(box.read("p.cldeck").contains("\"format\":1,"));
    }

    void changesToTargetsAreMerged()
    {
        const Sandbox box(QStringList{});
        Target first;
        first.name = "first";
        first.slurm = true;
        Target second = first;
        second.name = "second";
        VERIFY_OK(changeTargets({}, {first, second}));
        Target theirs = first;
        theirs.partition = "long";
        VERIFY_OK(changeTargets({first, second}, {theirs}));

        Target ours = first;
        ours.account = "lab";
        const auto merged = changeTargets({first, second}, {ours, second});
        ours.partition = "long";
        QVERIFY(merged == std::vector{ours});
        VERIFY_ERROR(changeTargets({}, {first}), "already");
    }

    void aJobThatAnotherProcessCancelledStaysCancelled()
    {
        const Sandbox box(QStringList{});
        const QByteArray text =
            R"({"format": 1, "target": "gone", "folder": "/j", "parts": 2, "ids": ["7"], "state": )";
        box.write("home/data/cldeck/jobs/j.json", text + "\"running\"}");
        const std::vector<BatchJob> jobs = savedJobs();
        QCOMPARE(jobs.size(), 1U);
        box.write("home/data/cldeck/jobs/j.json", text + R"("lost", "reason": "CANCELLED"})");
        const Connection unused(Target(), nullptr, {});
        const auto refreshed = refreshJob(unused, jobs.front(), {});
        VERIFY_OK(refreshed);
        QCOMPARE(refreshed->reason, "CANCELLED");
    }
};

CLDECK_SUITE(SavingTest)

} // namespace cldeck::test

#include "test_saving.moc"
