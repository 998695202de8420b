#include "ui/workbench/session/launch_choice.h"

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
        for (const Launch& launch : state.project().launches())
            addItem(QString("%1. %2").arg(count()).arg(qs(launch.kernel)));
        setCurrentIndex(std::max(findText(before), 0));
        setEnabled(count() > 2);
    };
    connect(&state, &ProjectState::changed, this, refill);
    onLanguage(this, refill);
}

std::optional<std::size_t> LaunchChoice::launch() const
{
    return currentIndex() > 0 ? std::optional(static_cast<std::size_t>(currentIndex() - 1)) : std::nullopt;
}

} // namespace cldeck
