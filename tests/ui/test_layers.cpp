// The direction of includes, and who may load what, as docs/architecture.md has them.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace cldeck::test {
namespace {

/// Every pair of a folder and another that one of its files includes from.
QSet<std::pair<QString, QString>> includes()
{
    static const QRegularExpression directive("#include (?:.((?:core|ui|app)/[a-z_/]+)/|<(Q|CL/opencl|clang-c))");
    static const QRegularExpression system("/(posix|windows|without_minizip)$");
    QSet<std::pair<QString, QString>> pairs;
    const QDir root(Sandbox::sourceFile({}));
    for (const char* top : {"core", "ui"}) {
        for (QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (files.fileName() == "export_syntax.cpp") // Its strings are other programs.
                continue;
            const QString folder = root.relativeFilePath(files.fileInfo().path()).remove(system);
            for (const auto& match :
                 directive.globalMatch(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()))
                pairs.insert({folder, match.captured(match.lastCapturedIndex()).remove(system)});
        }
    }
    pairs.removeIf([](const auto& pair) { return pair.first == pair.second; });
    return pairs;
}

QString librariesOf(const char* program)
{
    QProcess ldd;
    ldd.start("ldd", {Sandbox::program(program)});
    ldd.waitForFinished();
    return ldd.readAllStandardOutput();
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT
private slots:
    void includesPointDownwards()
    {
        const QList<QStringList> rows = {
            {"core/base"},
            {"core/api", "core/data"},
            {"core/model"},
            {"core/protocol", "core/trace/format", "core/formats", "core/sanitizer"},
            {"core/compiler", "core/remote", "core/overrides", "core/watch"},
            {"core/preprocessor"},
            {"core/rewriter"},
            {"core/helpers/worker", "core/helpers/clang", "core/helpers/oclgrind", "core/helpers/recorder",
             "core/supervision", "core/dry_run"},
            {"core/project", "core/devices"},
            {"core/run", "core/cluster", "core/trace/calls"},
            {"core/export", "core/editor_support", "core/tuning", "core/kernel_debug", "core/trace/ledger"},
            {"core/kernel_analysis", "core/device_debug", "core/trace/capture", "core/trace/replay"},
            {"core/profiling", "core/trace/performance", "core/trace/extraction"},
            {"core/trace/tuning"},
            {"core/workflows"},
            {"core/library", "core/debug_adapter", "ui/widgets"},
            {"ui/viewers", "ui/shell"},
            {"ui/workbench/session"},
            {"ui/workbench/project", "ui/workbench/build", "ui/workbench/results", "ui/workbench/tuning"},
            {"ui/workbench/debug"},
            {"ui/devices", "ui/editor", "ui/workbench", "ui/trace", "ui/analysis"},
            {"ui"}};
        const auto rowOf = [&rows](const QString& folder) {
            return std::ranges::find_if(rows, [&](const QStringList& row) { return row.contains(folder); }) -
                   rows.begin();
        };
        const QMap<QString, QString> homes = {
            {"Q", "ui"}, {"CL/opencl", "core/helpers/worker"}, {"clang-c", "core/helpers/clang"}};
        const auto pairs = includes();
        QVERIFY(pairs.contains(std::pair(QString("core/helpers/worker"), QString("CL/opencl"))));
        QVERIFY(pairs.contains(std::pair(QString("core/trace/ledger"), QString("core/trace/calls"))));
        for (const auto& [from, to] : pairs) {
            // A helper's code runs in another process, and the workbench's parts are no other feature's.
            const bool isPrivate =
                to.startsWith("core/helpers/") || (to.startsWith("ui/workbench/") && !from.startsWith("ui/workbench"));
            const bool allowed = homes.contains(to)
                                     ? from.startsWith(homes[to])
                                     : !isPrivate && rowOf(to) < rowOf(from) && rowOf(from) < rows.size();
            QVERIFY2(allowed, qPrintable(from + " includes " + to));
        }
    }

    void onlyTheHelpersLoadWhatCrashes()
    {
        for (const char* program : {"cldeck", "cldeck-cli"}) {
            VERIFY_CONTAINS(librariesOf(program), "libc.so");
            QVERIFY(!librariesOf(program).contains(QRegularExpression("libOpenCL|libclang")));
        }
        VERIFY_CONTAINS(librariesOf("cldeck-worker"), "libOpenCL");
#ifdef __SANITIZE_ADDRESS__
        QSKIP("A sanitizer needs the shared runtime.");
#endif
        for (const char* guest : {"cldeck-worker", "libcldeck-recorder.so", "libcldeck-audit.so"})
            QVERIFY(!librariesOf(guest).contains(QRegularExpression("libstdc|libgcc|libzstd")));
    }
};

CLDECK_SUITE(LayersTest)

} // namespace cldeck::test

#include "test_layers.moc"
