#include "tests/support/sandbox.h"
#include "core/base/platform.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QTest>

namespace cldeck::test {
namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// scripts/test-windows names it, and puts a cldeck-cli there that starts Wine.
QString windowsFolder()
{
    return qEnvironmentVariable("CLDECK_WINDOWS_PROGRAMS");
}

/// Wine shows the host's files as the drive Z.
QString fromWindows(QString output)
{
    return windowsFolder().isEmpty() ? output : output.replace("Z:/", "/").replace("\r\n", "\n");
}

/// Windows has no `env`, so one before a program moves to the front.
QStringList throughWine(QStringList command)
{
    QStringList front = {"timeout", "150", "env"}; // QProcess can miss the end of Wine, if that is its own child.
    if (const qsizetype place = command.indexOf("env"); place >= 0) {
        for (command.removeAt(place); command.value(place).contains('=');)
            front << command.takeAt(place);
    }
    return front + (command.front().endsWith(".exe") ? QStringList{"wine"} : QStringList()) + command;
}

QByteArray libraryOf(const QString& driver)
{
    if (driver == "intel")
        return (Sandbox::intelFolder() + "/lib/intel-ocl-cpu/libintelocl.so").toUtf8();
    if (driver == "oclgrind")
        return "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
    return contentsOf("/etc/OpenCL/vendors/" + (driver == "clover" ? "mesa" : driver) + ".icd");
}

} // namespace

Sandbox::Sandbox(const QStringList& drivers) : m_before(QProcessEnvironment::systemEnvironment())
{
    for (const char* folder : {"vendors", "tmp", "home"})
        QDir(path()).mkpath(folder);
    for (const QString& driver : drivers)
        write("vendors/" + driver + ".icd", libraryOf(driver));
    for (const char* name : {"OCL_ICD_FILENAMES", "OPENCL_VENDOR_PATH", "OPENCL_LAYERS", "LANGUAGE"})
        qunsetenv(name);
    const QString cache = QCoreApplication::applicationDirPath() + "/../driver-cache";
    const std::initializer_list<std::pair<const char*, QString>> variables = {{"OCL_ICD_VENDORS", path("vendors")},
                                                                              {"RUSTICL_ENABLE", "llvmpipe"},
                                                                              {"TMPDIR", path("tmp")},
                                                                              {"HOME", path("home")},
                                                                              {"XDG_CONFIG_HOME", path("home/config")},
                                                                              {"XDG_DATA_HOME", path("home/data")},
                                                                              {"XDG_CACHE_HOME", cache},
                                                                              {"LC_ALL", "C.UTF-8"}};
    for (const auto& [name, value] : variables) {
        // Wine finds its server through TMPDIR, and the host's drivers cannot read a Windows path.
        const std::string_view variable = name;
        if (platform::isWindows ? variable == "XDG_CONFIG_HOME" || variable == "XDG_DATA_HOME"
                                : windowsFolder().isEmpty() || variable != "TMPDIR")
            qputenv(name, value.toUtf8());
    }
}

Sandbox::~Sandbox()
{
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        qunsetenv(qPrintable(name));
    for (const QString& name : m_before.keys())
        qputenv(qPrintable(name), m_before.value(name).toUtf8());
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(name));
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const
{
    return contentsOf(path(name));
}

bool Sandbox::edit(const QString& name, const QByteArray& from, const QByteArray& to) const
{
    QByteArray text = read(name);
    const bool found = text.contains(from);
    write(name, text.replace(from, to));
    return found;
}

void Sandbox::fakeDriver(const QString& name, const QByteArray& script) const
{
    const QString library = path("lib" + name + ".so");
    QFile::copy(program("libfake_driver.so"), library);
    write("lib" + name + ".so.script", "name " + name.toUtf8() + "\n" + script + "\n");
    write("vendors/" + name + ".icd", library.toUtf8());
}

CliResult Sandbox::cli(const QStringList& arguments, bool json) const
{
    return run(QStringList{program("cldeck-cli")} + arguments + (json ? QStringList{"--json"} : QStringList()));
}

CliResult Sandbox::run(const QStringList& command, const QString& folder) const
{
    QProcess process;
    process.setWorkingDirectory(path(folder));
    const QStringList words = windowsFolder().isEmpty() ? command : throughWine(command);
    process.start(words.front(), words.mid(1));
    CliResult result;
#ifdef __SANITIZE_ADDRESS__
    constexpr int patience = 600'000; // A driver's compiler is several times slower on ASan's allocator.
#else
    constexpr int patience = 200'000;
#endif
    if (process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit)
        result.status = process.exitCode();
    result.out = fromWindows(process.readAllStandardOutput());
    result.err = fromWindows(process.readAllStandardError());
    result.json = QJsonDocument::fromJson(result.out.toUtf8()).object();
    return result;
}

CliResult Sandbox::runProject(const QByteArray& source, const QByteArray& keys, const QStringList& options) const
{
    write("k.cl", source);
    write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], )" + keys + "}");
    return cli(QStringList{"run", "p.cldeck"} + options);
}

QStringList Sandbox::processes() const
{
    QStringList found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (contentsOf("/proc/" + id + "/environ").contains("TMPDIR=" + path("tmp").toUtf8()))
            found << contentsOf("/proc/" + id + "/comm").trimmed();
    }
    return found;
}

QString Sandbox::program(const QString& name)
{
    if (platform::isWindows)
        return QCoreApplication::applicationDirPath() + "/" + name +
               (name.isEmpty() || name.contains('.') ? "" : ".exe");
    const QString forWindows = windowsFolder() + "/" + name + (name == "cldeck-cli" ? "" : ".exe");
    return !windowsFolder().isEmpty() && QFileInfo::exists(forWindows)
               ? forWindows
               : QCoreApplication::applicationDirPath() + "/" + name;
}

QString Sandbox::intelFolder()
{
    return program("../intel");
}

QStringList Sandbox::withLibrariesOf(const QString& driver)
{
    return driver == "intel" ? QStringList{"env", "LD_PRELOAD=" + intelFolder() + "/lib/libstdc++.so.6"}
                             : QStringList();
}

bool Sandbox::succeeds(const QString& folder, const QStringList& command) const
{
    const CliResult result = run(command, folder);
    if (result.status != 0)
        qWarning("%s", result.dump().constData());
    return result.status == 0;
}

QString Sandbox::sourceFile(const QString& name)
{
    return QFileInfo(CLDECK_SOURCE_DIR "/" + name).absoluteFilePath();
}

void addRealDriverRows()
{
    QTest::addColumn<QString>("driver");
    for (const char* driver : {"pocl", "rusticl", "oclgrind"})
        QTest::newRow(driver) << driver;
}

} // namespace cldeck::test
