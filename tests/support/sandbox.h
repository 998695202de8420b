// A test's own corner of the machine: files, settings, temporary folders and the drivers that can be seen.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace cldeck::test {

struct CliResult {
    int status = -1;
    QString out;
    QString err;
    QJsonObject json;

    [[nodiscard]] QJsonValue operator[](const char* key) const { return json.value(key); }
    [[nodiscard]] QString error() const { return json.value("error")["message"].toString(); }
    /// For a failed check's message.
    [[nodiscard]] QByteArray dump() const { return (err + out.left(3000)).toUtf8(); }
};

/// Changes this process's environment, which its children inherit, and puts it back at the end.
class Sandbox {
public:
    /// Each of `drivers` is "pocl", "rusticl", "clover", "oclgrind" or "intel".
    explicit Sandbox(const QStringList& drivers = {"pocl"});
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] QByteArray read(const QString& name) const;

    /// False if the file does not have that text.
    [[nodiscard]] bool edit(const QString& name, const QByteArray& from, const QByteArray& to) const;
    /// Installs a fake driver, or gives it a new script. tests/support/fake_driver/script.h has the language.
    void fakeDriver(const QString& name, const QByteArray& script) const;

    /// Runs cldeck-cli in this folder, with --json unless `json` is false.
    [[nodiscard]] CliResult cli(const QStringList& arguments, bool json = true) const;
    /// Writes k.cl, and p.cldeck with these keys beside its "format" and "sources", and runs that.
    [[nodiscard]] CliResult runProject(const QByteArray& source, const QByteArray& keys,
                                       const QStringList& options = {}) const;
    /// These two run any program, in a folder of this one.
    [[nodiscard]] CliResult run(const QStringList& command, const QString& folder = {}) const;
    [[nodiscard]] bool succeeds(const QString& folder, const QStringList& command) const;
    /// The processes that were started from within this sandbox and still exist.
    [[nodiscard]] QStringList processes() const;

    static QString program(const QString& name);
    static QString sourceFile(const QString& name);
    /// Where .ci/run puts Intel's CPU runtime.
    static QString intelFolder();
    /// What goes before a command that loads this driver itself. Intel's needs a newer libstdc++ than Debian's.
    static QStringList withLibrariesOf(const QString& driver);

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_before;
};

/// Adds a column "driver" and a row for each real driver that has a device.
void addRealDriverRows();

} // namespace cldeck::test

#define REQUIRE_INTEL()                                                                                                \
    if (!QFileInfo::exists(cldeck::test::Sandbox::intelFolder() + "/lib/intel-ocl-cpu"))                               \
    QSKIP("Intel's CPU runtime is not in build/intel. docs/architecture.md says how to get it.")

#define VERIFY_STATUS(result, expected)                                                                                \
    do {                                                                                                               \
        const cldeck::test::CliResult& checkedOnce = (result);                                                         \
        QVERIFY2(checkedOnce.status == (expected), checkedOnce.dump().constData());                                    \
    } while (false)
