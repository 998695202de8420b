// A line of text bound to one part of the project. Every key press takes effect, and a guess looks like one.
#pragma once

#include "ui/widgets/text.h"
#include "ui/workbench/session/project_state.h"

#include <QLineEdit>

namespace cldeck {

class Field : public QLineEdit {
    Q_OBJECT
public:
    struct Shown {
        std::string text;
        bool guessed = false;
    };
    using Read = std::function<Shown(const Project&)>;
    /// Leaves the project as it was if it fails.
    using Write = std::function<Result<>(Project&, const std::string&)>;

    Field(ProjectState& state, const QString& objectName, LiveText name, Read read, Write write);

    /// The owner calls this when the project has changed, and it knows that this field's part still exists.
    void refresh();
    /// Call before the field is discarded.
    void retire() { m_state.setInvalid(this, {}); }

private:
    void commit();
    void decorate();

    ProjectState& m_state;
    LiveText m_name;
    Read m_read;
    Write m_write;
    Shown m_shown;
    Message m_error;
    bool m_committing = false;
    QAction* m_badge;
};

} // namespace cldeck
