// No command replaces what the user made, loses what it prints, or leaves anything behind when it is interrupted.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"
#include "tests/support/tuning_project.h"

#include <QProcess>

#include <csignal>
#include <filesystem>

namespace cldeck::test {
namespace {

constexpr const char* copyKernel = "kernel void k(global int* y, global const int* x) { y[0] = x[0]; }\n";

/// Every kind of file that the rule protects, and links to them under the names of outputs.
QStringList writeOwnFiles(const Sandbox& box)
{
    box.write("k.cl", QByteArray("#include \"table.csv\"\n") + copyKernel);
    box.write("table.csv", "constant int table[] = {1, 2};\n");
    box.write("in.csv", "7\n");
    box.write("expected.csv", "7\n");
    box.write("base.json", R"({"launches": []})");
    box.write("other.txt", copyKernel);
    box.write("mine.h", "int twice(int);\n");
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"x": {"type": "int", "file": "in.csv"}, )"
                          R"("y": {"type": "int", "count": 1, "expect": {"file": "expected.csv"}}}, )"
                          R"("launches": [{"kernel": "k", "global": [1], "args": ["y", "x"]}]})");
    box.write("project.json", box.read("p.cldeck"));
    std::filesystem::create_symlink("mine.h", box.path("soft.bin").toStdString());
    std::filesystem::create_hard_link(box.path("in.csv").toStdString(), box.path("hard.bin").toStdString());
    (void)box.cli({"record", "-o", "t.cltrace", "--", "true"}, false);
    box.write("trace.bin", box.read("t.cltrace"));
    return QDir(box.path()).entryList(QDir::Files | QDir::Hidden);
}

CliResult inShell(const Sandbox& box, const QString& script)
{
    return box.run({"sh", "-c", script, Sandbox::program("cldeck-cli")});
}

} // namespace

class CliOutputsTest : public QObject {
    Q_OBJECT
private slots:
    void anExportWithoutAChecksumInItIsKnownUntilItIsEdited()
    {
        const Sandbox box(QStringList{});
        writeOwnFiles(box);
        const QStringList convert = {"convert", "t.cltrace", "--to", "csv", "-o", "calls.csv"};
        VERIFY_STATUS(box.cli(convert), 0);
        VERIFY_STATUS(box.cli(convert), 0);
        box.write("calls.csv", box.read("calls.csv") + "my remark\n");
        VERIFY_CONTAINS(box.cli(convert).error(), "has been edited");
        VERIFY_STATUS(box.cli(convert + QStringList{"--force"}), 0);
        VERIFY_STATUS(box.cli(convert), 0);
    }

    void noOutputReplacesTheUsersFiles()
    {
        const Sandbox box(QStringList{}); // With no driver, a refusal that came after any work would exit 3.
        const QStringList files = writeOwnFiles(box);
        const auto contents = [&] {
            QByteArrayList all;
            for (const QString& file : QDir(box.path()).entryList(QDir::Files | QDir::Hidden))
                all << box.read(file);
            return all;
        };
        const QByteArrayList before = contents();
        QCOMPARE(before.size(), files.size());
        for (const auto& [line, reason] : std::initializer_list<std::pair<QString, const char*>>{
                 {"run p.cldeck --save y=in.csv", "in.csv is one of the inputs"},
                 {"run p.cldeck --save y=expected.csv", "is one of the inputs"},
                 {"run p.cldeck --save y=table.csv", "is one of the inputs"},
                 {"run p.cldeck --save y=hard.bin", "is one of the inputs"},
                 {"run p.cldeck --save y=soft.bin", "is a source file"},
                 {"run p.cldeck --save y=trace.bin", "is a trace"},
                 {"run p.cldeck --save y=a.bin --save x=./a.bin", "two outputs"},
                 {"run p.cldeck --trace other.txt", "is not a trace"},
                 {"run p.cldeck --baseline base.json --save y=base.json", "is one of the inputs"},
                 {"build k.cl -o other.txt", "is a source file"},
                 {"compile other.txt --to llvm -o other.txt", "is one of the inputs"},
                 {"compile other.txt --to llvm -o p.cldeck", "is a project"},
                 {"link in.csv -o hard.bin", "is one of the inputs"},
                 {"tune p.cldeck --export mine.h", "is a source file"},
                 {"tune p.cldeck --export project.json", "is a project"},
                 {"probe p.cldeck --at 2 --expression 1 -o in.csv", "is one of the inputs"},
                 {"convert t.cltrace --to csv -o t.cltrace", "is one of the inputs"},
                 {"convert t.cltrace --to html -o trace.bin", "is a trace"},
                 {"extract t.cltrace --launch 0 -o .", "is not empty"},
                 {"export p.cldeck --to sbatch -o .", "is not empty"},
                 {"put-back p.cldeck --patch k.cl", "is one of the inputs"},
                 {"put-back p.cldeck -o mine.h", "is not a trace"}}) {
            const CliResult refused = box.cli(line.split(' '));
            QVERIFY2(refused.status == 2 && refused.error().contains(reason), qPrintable(line + ": " + refused.err));
        }
        VERIFY_STATUS(box.cli({"record", "-o", "k.cl", "--", "true"}, false), 125);
        QCOMPARE(contents(), before);
    }

    void resultsAreReplacedAndAnythingWithForce()
    {
        const Sandbox box;
        writeOwnFiles(box);
        box.write("result.csv", "1\n");
        VERIFY_STATUS(box.cli({"run", "p.cldeck", "--save", "y=result.csv", "--trace", "t.cltrace"}), 0);
        QCOMPARE(box.read("result.csv").trimmed(), "7");
        QVERIFY(box.read("t.cltrace") != box.read("trace.bin"));
        VERIFY_STATUS(box.cli({"run", "p.cldeck", "--save", "y=soft.bin", "--force"}), 0);
        QCOMPARE(box.read("mine.h"), QByteArray("\7\0\0\0", 4));
        VERIFY_STATUS(box.cli({"record", "-o", "base.json", "--force", "--", "true"}, false), 0);
        QVERIFY(box.read("base.json").startsWith("CLTRACE"));
        // --force allows a replacement, and a failed build has none to offer.
        VERIFY_STATUS(box.cli({"build", box.write("bad.cl", "oops"), "-o", "other.txt", "--force"}), 1);
        QCOMPARE(box.read("other.txt"), copyKernel);
    }

    void aFailedBuildRemovesOnlyWhatABuildHasWritten()
    {
        const Sandbox box;
        box.write("k.cl", copyKernel);
        box.write("bad.cl", "oops");
        box.write("notes.txt", "Mine.");
        VERIFY_STATUS(box.cli({"build", "bad.cl", "-o", "notes.txt"}), 1);
        QCOMPARE(box.read("notes.txt"), "Mine.");
        VERIFY_STATUS(box.cli({"build", "k.cl", "-o", "program"}), 0);
        VERIFY_STATUS(box.cli({"build", "bad.cl", "-o", "program"}), 1);
        QVERIFY(!QFileInfo::exists(box.path("program")));
        VERIFY_STATUS(box.cli({"build", "k.cl", "-o", box.write("Makefile", "all:\n")}), 2);
    }

    void anExportIsReplacedUntilItIsEdited()
    {
        const Sandbox box;
        const QString project = writeTunable(box, R"({"defines": {"WORK": [40]}})");
        for (const auto& [line, file] :
             std::initializer_list<std::pair<QString, const char*>>{{"export --to cpp -o cpp", "cpp/CMakeLists.txt"},
                                                                    {"export --to python -o py", "py/program.cl"},
                                                                    {"export --to sbatch -o job", "job/job.sh"},
                                                                    {"build --show preprocessed -o k.i", "k.i"},
                                                                    {"tune --export tuned.h", "tuned.h"}}) {
            const QStringList command = line.split(' ') << project;
            VERIFY_STATUS(box.cli(command), 0);
            VERIFY_STATUS(box.cli(command), 0);
            box.write(file, box.read(file) + "mine\n");
            const CliResult refused = box.cli(command);
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.error(), QString(file) + " has been edited");
            QVERIFY(box.read(file).endsWith("mine\n"));
            VERIFY_STATUS(box.cli(command + QStringList{"--force"}), 0);
            QVERIFY(!box.read(file).endsWith("mine\n"));
        }
        box.write("py/CMakeLists.txt", "mine");
        VERIFY_CONTAINS(box.cli({"export", project, "--to", "cpp", "-o", "py"}).error(), "not from an earlier export");
        QVERIFY(!QFile::exists(box.path("py/main.cpp")));
    }

    void aFailedWriteToStdoutIsAFailure()
    {
        const Sandbox box;
        for (const QString line : {"--help", "--version", "devices", "target list --json"}) {
            const CliResult full = inShell(box, "\"$0\" " + line + " >/dev/full");
            VERIFY_STATUS(full, 2);
            VERIFY_CONTAINS(full.err, "Cannot write stdout: the disk is full.");
            VERIFY_STATUS(inShell(box, "\"$0\" " + line + " >&-"), 2);
        }
    }

    void aSignalLeavesNoDraft()
    {
        const Sandbox box;
        VERIFY_STATUS(Recorded(box, hostCommand("threads")).run, 0);
        const auto drafts = [&box] { return QDir(box.path()).entryList({".cldeck-*"}, QDir::Files | QDir::Hidden); };
        box.write("o.json", "earlier");
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            QProcess cli;
            cli.setChildProcessModifier([signal] { (void)std::signal(signal, SIG_DFL); });
            cli.start(Sandbox::program("cldeck-cli"),
                      {"convert", box.path("t.cltrace"), "--to", "perfetto", "-o", box.path("o.json")});
            while (drafts().isEmpty())
                QVERIFY(!cli.waitForFinished(1));
            ::kill(static_cast<pid_t>(cli.processId()), signal);
            QVERIFY(cli.waitForFinished());
            QCOMPARE(cli.exitStatus(), QProcess::CrashExit);
            QCOMPARE(drafts(), QStringList());
            QCOMPARE(box.read("o.json"), "earlier");
        }
    }

    void aSignalLeavesNoTemporaryFolder()
    {
        const Sandbox box(QStringList{});
        // Unlike a worker, a compiler does not remove the folder that it works in.
        box.write("k.cl",
                  "#define A(x) x x x x x x x x\nkernel void k(volatile global int* y) { A(A(A(A(A(++*y;))))) }");
        QProcess cli;
        cli.start(Sandbox::program("cldeck-cli"), {"compile", box.path("k.cl"), "--to", "llvm", "--listing"});
        while (QDir(box.path("tmp")).isEmpty())
            QVERIFY(!cli.waitForFinished(1));
        cli.terminate();
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitStatus(), QProcess::CrashExit);
        QCOMPARE(QDir(box.path("tmp")).entryList({"cldeck-*"}), QStringList());
    }

    void processesKeepEachOthersTargets()
    {
        const Sandbox box(QStringList{});
        VERIFY_STATUS(inShell(box, "for n in $(seq 20); do \"$0\" target add old$n --slurm & done; wait"), 0);
        QCOMPARE(box.cli({"target", "list"})["targets"].toArray().size(), 20);
        VERIFY_STATUS(inShell(box, "for n in $(seq 20); do \"$0\" target add new$n --slurm & "
                                   "\"$0\" target remove old$n & done; wait"),
                      0);
        const CliResult listed = box.cli({"target", "list"});
        QCOMPARE(listed["targets"].toArray().size(), 20);
        QVERIFY(!listed.out.contains("old"));
    }
};

CLDECK_SUITE(CliOutputsTest)

} // namespace cldeck::test

#include "test_cli_outputs.moc"
