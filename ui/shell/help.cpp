#include "ui/shell/help.h"

#include "ui/shell/manual.h"
#include "ui/shell/shell.h"

#include <QApplication>
#include <QKeyEvent>

namespace cldeck {
namespace {

struct Topic {
    const char* address;
    std::vector<const char*> views;
};

const std::vector<Topic>& topics()
{
    static const std::vector<Topic> all = {
        {"devices.md", {"devices", "panel.platforms"}},
        {"devices.md#the-doctor", {"cldeck::DoctorPage"}},
        {"devices.md#peaks", {"cldeck::PeaksPage"}},
        {"window.md", {"workbench", "panel.start", "panel.project", "cldeck::TemplateDialog"}},
        {"window.md#guessed-arguments", {"panel.launch"}},
        {"window.md#settings", {"cldeck::SettingsDialog", "cldeck::KeysDialog"}},
        {"editor.md", {"cldeck::EditorTabs", "panel.outline"}},
        {"editor.md#diagnostics", {"panel.issues", "panel.log"}},
        {"editor.md#build-options", {"cldeck::OptionsDialog"}},
        {"editor.md#compiler-output", {"panel.code"}},
        {"project-file.md#variables", {"panel.variables"}},
        {"project-file.md#kinds", {"cldeck::KindDialog"}},
        {"results.md#the-result-page", {"panel.result"}},
        {"results.md#history", {"panel.history"}},
        {"results.md#data", {"panel.data"}},
        {"results.md#validation", {"panel.compare"}},
        {"results.md#timings", {"panel.timings"}},
        {"performance.md#how-a-launch-is-timed", {"panel.output"}},
        {"tuning.md", {"panel.tuning"}},
        {"tuning.md#the-space", {"cldeck::SpaceDialog"}},
        {"tuning.md#sweeping-sizes", {"panel.sweep"}},
        {"kernel-debugger.md#the-debugger", {"panel.debugger", "panel.group"}},
        {"profiler.md", {"panel.profile"}},
        {"kernel-debugger.md#probe", {"panel.probe"}},
        {"targets.md", {"cldeck::TargetsDialog"}},
        {"targets.md#batch-jobs", {"panel.jobs"}},
        {"tracing.md", {"trace", "panel.traceOutput", "cldeck::RecordDialog"}},
        {"tracing.md#reading-it", {"panel.call", "panel.traceFunctions", "panel.traceKernels"}},
        {"api-debugger.md", {"panel.objects", "panel.properties", "panel.queue", "panel.traceUsage"}},
        {"api-debugger.md#histories", {"panel.traceMemory", "panel.traceImage"}},
        {"api-debugger.md#problems", {"panel.problems"}},
        {"replay.md", {"panel.replay"}},
        {"overrides.md", {"panel.overrides"}},
        {"analysis.md#named-ranges", {"panel.namedRanges"}},
        {"analysis.md", {"analysis", "panel.results", "panel.resultChanges", "panel.analysisOutput"}},
        {"analysis.md#reports", {"panel.hotKernels", "panel.hotMemory", "panel.hotCalls", "panel.deviceUse"}},
        {"analysis.md#advice", {"panel.advice"}},
        {"analysis.md#sycl-and-fpgas", {"panel.fpgaLines"}},
    };
    return all;
}

/// Shows the topic of the nearest view around the focus, or else that of the mode.
void showHelp(Shell& shell, QWidget* window)
{
    QString topic;
    for (const QWidget* view = window->focusWidget(); view != nullptr && topic.isEmpty(); view = view->parentWidget())
        topic = view->isVisible() ? topicOf(*view) : QString();
    Manual::showTopic(window, topic.isEmpty() ? topicOf(shell.currentMode()) : topic);
}

/// Handles F1 in dialogs, which the window's shortcuts do not reach.
class DialogHelp : public QObject {
public:
    explicit DialogHelp(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, const QWidget* now) {
            if (now != nullptr && now->window()->inherits("QDialog") && !now->window()->inherits("cldeck::Manual"))
                now->window()->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* dialog, QEvent* event) override
    {
        const bool asked = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F1;
        if (asked)
            showHelp(m_shell, qobject_cast<QWidget*>(dialog));
        return asked;
    }

private:
    Shell& m_shell;
};

} // namespace

QString topicOf(const QWidget& view)
{
    const auto isThis = [&view](const char* name) { return view.objectName() == name || view.inherits(name); };
    for (const auto& [address, views] : topics()) {
        if (std::ranges::any_of(views, isThis))
            return address;
    }
    return {};
}

void addHelpActions(Shell& shell)
{
    shell.commands().add({"help.manual", Menu::Help, 0, [] { return Shell::tr("Help on This View"); }, "help-contents",
                          QKeySequence("F1")},
                         [&shell] { showHelp(shell, &shell); });
    shell.commands().add({"help.quickStart", Menu::Help, 0, [] { return Shell::tr("Quick Start"); }}, [&shell] {
        const QString language = shell.preferences().shownLanguage();
        Manual::showTopic(&shell, language == "en" ? "quick-start.md" : "quick-start." + language + ".md");
    });
    new DialogHelp(shell);
}

} // namespace cldeck
