// A line edit bound to one part of the project. Every key press takes effect, and a guessed value is marked.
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

    /// The owner calls this after the project has changed, if this field's part of it still exists.
    void refresh();
    /// For a field that holds a name, which other views list.
    void setRenames() { m_renames = true; }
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
    bool m_renames = false;
    QAction* m_badge;
};

} // namespace cldeck
