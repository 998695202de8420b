#include "ui/workbench/build/build_log_panel.h"

#include "core/base/strings.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/text_view.h"

#include <QPlainTextEdit>

namespace cldeck {

QWidget* makeBuildLogPanel(ProjectBuilder& builder, const ActionRegistry& actions)
{
    QPlainTextEdit* view = makeTextView("buildLog", [] { return ProjectBuilder::tr("Build log"); });
    auto* panel = new Placeholder(view);
    const auto refresh = [&builder, view, panel, buildAction = actions.get("run.build")] {
        const Build* build = builder.lastBuild().get();
        view->setPlainText(build != nullptr ? qs(build->log) : QString());
        if (build == nullptr)
            panel->explain([] { return ProjectBuilder::tr("The driver's own log appears here after a build."); },
                           {buildAction});
        else if (trimmed(build->log).empty())
            panel->explain(live(Message::tr("The driver's log is empty.")));
        else
            panel->showContent();
    };
    QObject::connect(&builder, &ProjectBuilder::buildChanged, panel, refresh);
    refresh();
    return panel;
}

} // namespace cldeck
