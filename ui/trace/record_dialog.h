// Asks what to record and how. It remembers the last answer.
#pragma once

#include "core/trace/capture/api_debugger.h"
#include "core/trace/capture/recording.h"
#include "ui/shell/application_form.h"
#include "ui/shell/live_recording.h"
#include "ui/shell/preferences.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace cldeck {

class Banner;
class BreakpointForm;

class RecordDialog : public QDialog {
    Q_OBJECT
public:
    /// The dialog stays open, and shows the error, for as long as `start` fails.
    RecordDialog(Preferences& preferences, std::function<Result<>(const RecordRequest&)> start, QWidget* parent);

    void accept() override;

private:
    void addContents(const QVariantMap& last);
    [[nodiscard]] QList<QCheckBox*> boxes() const
    {
        return {m_inputs, m_data, m_stacks, m_checks, m_fromSource, m_argumentInfo, m_layerOnly};
    }
    [[nodiscard]] Result<RecordRequest> request() const;

    Preferences& m_preferences;
    std::function<Result<>(const RecordRequest&)> m_start;
    Banner* m_error;
    QFormLayout* m_form;
    ApplicationForm m_application;
    QLineEdit* m_trace;
    QCheckBox* m_inputs;
    QCheckBox* m_data;
    QLineEdit* m_kernels;
    QSpinBox* m_budget;
    QCheckBox* m_stacks;
    QCheckBox* m_checks;
    QCheckBox* m_fromSource;
    QCheckBox* m_argumentInfo;
    QCheckBox* m_layerOnly;
    BreakpointForm* m_breakpoints = nullptr;
};

} // namespace cldeck
