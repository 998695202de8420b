// Keeps a copy of every unsaved edit on disk, and offers to restore the copies that a killed cldeck left behind.
#pragma once

#include "ui/shell/documents.h"
#include "ui/widgets/task.h"
#include "ui/workbench/session/project_state.h"

#include <QLockFile>
#include <QTimer>

namespace cldeck {

class Banner;

class Recovery : public QObject {
    Q_OBJECT
public:
    /// `mayReplace` is called before a restored project replaces the open one.
    Recovery(ProjectState& state, Documents& documents, Banner& banner, std::function<bool()> mayReplace);

    /// Offers the newest copy whose program is no longer running.
    void offer();
    /// Removes our copy, once the user has saved the edits or given them up.
    void discard();

private:
    void write();
    Result<> restore(const QString& file);

    ProjectState& m_state;
    Documents& m_documents;
    Banner& m_banner;
    std::function<bool()> m_mayReplace;
    QString m_file;
    QLockFile m_lock; // Tells other windows that this copy is not abandoned.
    QTimer m_timer;
    Task m_task;
};

} // namespace cldeck
