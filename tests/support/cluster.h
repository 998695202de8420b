// A real sshd and a real Slurm, for as long as this lives. tests/support/cluster says how they are set up.
#pragma once

#include "tests/support/sandbox.h"

#include <QProcess>

namespace cldeck::test {

class Cluster {
public:
    /// Puts its ssh and Slurm's commands on the PATH.
    Cluster();
    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;
    ~Cluster();

    /// Empty if this machine can have one.
    static QString obstacle();
    /// Empty if it has started.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    /// What one of Slurm's commands prints.
    [[nodiscard]] QString ask(const QStringList& command) const;
    /// The ids of the jobs that wait or run.
    [[nodiscard]] QStringList jobs() const { return ask({"squeue", "-h", "-o", "%i"}).split('\n', Qt::SkipEmptyParts); }
    /// The names of the processes that were started through its sshd.
    [[nodiscard]] QStringList processes() const;
    [[nodiscard]] qsizetype logins() const;
    /// Kills the ssh that holds that process's login.
    static bool cutConnection(qint64 owner);

private:
    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");
    QProcess m_process;
    QString m_failure;
};

} // namespace cldeck::test
