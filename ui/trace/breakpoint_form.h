// The rows of a form that ask where the application is to stop. They remember the last answer.
#pragma once

#include "core/trace/capture/api_debugger.h"
#include "ui/shell/preferences.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace cldeck {

class BreakpointForm : public QObject {
    Q_OBJECT
public:
    /// The object becomes the layout's child.
    BreakpointForm(QFormLayout& form, Preferences& preferences);

    Result<Breakpoints> take();

private:
    Preferences& m_preferences;
    std::array<QLineEdit*, 3> m_edits = {};
    QCheckBox* m_errors;
};

} // namespace cldeck
