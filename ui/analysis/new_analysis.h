// Sets an analysis up in three panes: where, what and how.
#pragma once

#include "core/trace/performance/results.h"
#include "ui/shell/application_form.h"
#include "ui/shell/preferences.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace cldeck {

class Banner;
class TargetHub;

class NewAnalysis : public QWidget {
    Q_OBJECT

public:
    using Start = std::function<Result<>(const AnalysisResult&)>;
    /// The form shows the error if `start` fails.
    NewAnalysis(Preferences& preferences, const TargetHub& targets, QAction* example, Start start);

    void fillIn(const AnalysisResult& result);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeHow();
    void start(bool paused);

    Preferences& m_preferences;
    Start m_start;
    Banner* m_error;
    QComboBox* m_target;
    QFormLayout* m_form;
    ApplicationForm m_application;
    QLineEdit* m_name;
    QButtonGroup* m_kinds;
    QCheckBox* m_aocl;
    QWidget* m_aoclNote = nullptr;
};

} // namespace cldeck
