#include "ui/workbench/session/launch_choice.h"

#include "core/project/launch_selection.h"
#include "ui/widgets/controls.h"

namespace cldeck {

LaunchChoice::LaunchChoice(const char* objectName, const ProjectState& state)
{
    setObjectName(objectName);
    setLiveName(this, [] { return tr("Launch"); });
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    const auto refill = [this, &state] {
        const QString before = currentText();
        clear();
        addItem(tr("Launch: automatic"));
        // Check and the debugger run a saved pipeline whole, whichever of its kernels is the current one.
        const Project& project = state.project();
        const bool whole = !project.file.empty() && isInPipeline(project, state.currentKernel());
        for (const std::size_t step : stepsThatRun(project, whole ? "" : state.currentKernel())) {
            if (const Launch* launch = std::get_if<Launch>(&project.steps[step]))
                addItem(QString("%1. %2").arg(count()).arg(qs(launch->kernel)), qs(launch->kernel));
        }
        m_ofCurrentKernel = findData(qs(state.currentKernel()));
        setCurrentIndex(std::max(findText(before), 0));
        setEnabled(count() > 2);
    };
    connect(&state, &ProjectState::restructured, this, refill);
    onLanguage(this, refill);
}

std::optional<std::size_t> LaunchChoice::launch() const
{
    const int row = currentIndex() > 0 ? currentIndex() : m_ofCurrentKernel;
    return row > 0 ? std::optional(static_cast<std::size_t>(row - 1)) : std::nullopt;
}

} // namespace cldeck
