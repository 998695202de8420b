// Asks what to record and how. It remembers the last answer.
#pragma once

#include "core/analysis/debugger.h"
#include "core/analysis/recording.h"
#include "ui/shell/preferences.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace cldeck {

class Banner;
class BreakpointForm;

struct RecordRequest {
    RecordOptions options;
    Invocation invocation;
    Breakpoints breakpoints = {};
};

class RecordDialog : public QDialog {
    Q_OBJECT
public:
    /// It stays open, with the reason, for as long as `start` fails.
    RecordDialog(Preferences& preferences, std::function<Result<>(const RecordRequest&)> start, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] Result<RecordRequest> request() const;

    Preferences& m_preferences;
    std::function<Result<>(const RecordRequest&)> m_start;
    Banner* m_error;
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_folder;
    QLineEdit* m_environment;
    QLineEdit* m_trace;
    QCheckBox* m_data;
    QSpinBox* m_budget;
    QCheckBox* m_stacks;
    QCheckBox* m_layerOnly;
    BreakpointForm* m_breakpoints = nullptr;
};

} // namespace cldeck
