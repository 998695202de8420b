#include "tests/support/cluster.h"

#include <QDir>
#include <QStandardPaths>

#include <csignal>

namespace cldeck::test {
namespace {

QByteArray wholeFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QString Cluster::obstacle()
{
    if (!QFileInfo::exists("/usr/sbin/slurmctld") || !QFileInfo::exists("/usr/sbin/sshd"))
        return "Slurm or sshd is not installed. docs/architecture.md says how to get them.";
    return QProcess::execute("unshare", {"--net", "--uts", "--pid", "--mount-proc", "--fork", "true"}) == 0
               ? ""
               : "Only root can make the network that the cluster runs in.";
}

Cluster::Cluster()
{
    m_process.start(Sandbox::sourceFile("tests/support/cluster"), {m_folder.path()});
    if (!m_process.waitForReadyRead(60'000))
        m_failure = "The cluster did not start: " + m_process.readAllStandardError() +
                    wholeFile(path("slurmctld.log")) + wholeFile(path("a.log"));
    qputenv("PATH", path("bin").toUtf8() + ":" + m_path);
}

Cluster::~Cluster()
{
    qputenv("PATH", m_path);
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QString Cluster::ask(const QStringList& command) const
{
    QProcess process;
    process.start(path("bin/" + command.front()), command.mid(1));
    process.waitForFinished();
    return process.readAllStandardOutput().trimmed();
}

QStringList Cluster::processes() const
{
    QStringList found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (wholeFile("/proc/" + id + "/environ").contains("CLUSTER_TEST=" + m_folder.path().toUtf8()))
            found << wholeFile("/proc/" + id + "/comm").trimmed();
    }
    return found;
}

qsizetype Cluster::logins() const
{
    return wholeFile(path("sshd.log")).count("Accepted publickey");
}

bool Cluster::cutConnection(qint64 owner)
{
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (wholeFile("/proc/" + id + "/cmdline").contains("ControlMaster=yes") &&
            wholeFile("/proc/" + id + "/status").contains("\nPPid:\t" + QByteArray::number(owner) + "\n"))
            return ::kill(id.toInt(), SIGKILL) == 0;
    }
    return false;
}

} // namespace cldeck::test
