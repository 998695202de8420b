// The part of the launch form that lists, folds, switches and adds the steps.
#include "core/project/edits.h"
#include "core/project/launch_selection.h"
#include "core/project/reconcile.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/project/launch_form.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

#include <numeric>

namespace cldeck {

std::vector<std::size_t> LaunchForm::listedSteps() const
{
    if (!state().currentKernel().empty())
        return stepsThatRun(state().project(), state().currentKernel());
    std::vector<std::size_t> all(state().project().steps.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

bool LaunchForm::isFolded(std::size_t step) const
{
    constexpr std::size_t unfoldedSteps = 6;
    const auto& steps = state().project().steps;
    const bool byDefault =
        state().currentKernel().empty() && ((steps.size() > unfoldedSteps && step > 0) || !isStepEnabled(steps[step]));
    return byDefault != m_toggled.contains(step);
}

QList<QWidget*> LaunchForm::makeStepButtons(std::size_t index)
{
    const auto& steps = state().project().steps;
    const auto mover = [&](const char* icon, const LiveText& name, std::size_t other) {
        QToolButton* button = iconButton(icon, name, [this, index, other] {
            state().edit([=](Project& project) { std::swap(project.steps[index], project.steps[other]); });
        });
        button->setEnabled(other < steps.size());
        return button;
    };
    QList<QWidget*> buttons;
    if (state().currentKernel().empty() && steps.size() > 1) {
        buttons = {iconButton(
                       "media-skip-forward", [] { return tr("Run up to this step"); },
                       [this, index] {
                           const auto running = stepsThatRun(state().project(), {});
                           if (const auto own = std::ranges::find(running, index); own != running.end())
                               emit runWanted(static_cast<std::size_t>(own - running.begin()));
                       }),
                   mover(
                       "go-up", [] { return tr("Move up"); }, index - 1),
                   mover("go-down", [] { return tr("Move down"); }, index + 1)};
        buttons.front()->setEnabled(isStepEnabled(steps[index]));
    }
    // A kernel's own launch comes back at once, as a guess.
    const bool isOwn = !state().currentKernel().empty() && !isStepEnabled(steps[index]);
    buttons << iconButton(
        isOwn ? "edit-reset" : "list-remove",
        [isOwn] { return isOwn ? tr("Guess the arguments again") : tr("Remove the step"); },
        [this, index, isOwn] {
            state().edit([=](Project& project) {
                (isOwn ? removeWithVariables : removeStep)(project, index);
                pruneGuesses(project);
            });
        });
    return buttons;
}

void LaunchForm::addStepHeading(std::size_t index)
{
    const auto& steps = state().project().steps;
    const bool inPipeline = state().currentKernel().empty();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(0);
    if (!std::holds_alternative<LoopEnd>(steps[index])) {
        const bool folded = isFolded(index);
        QToolButton* fold = iconButton(
            folded ? "arrow-right" : "arrow-down",
            [folded] { return folded ? tr("Unfold the step") : tr("Fold the step"); },
            [this, index] {
                if (m_toggled.erase(index) == 0)
                    m_toggled.insert(index);
                refresh();
            });
        fold->setObjectName(QString("launches.%1.fold").arg(index));
        auto* enabled = new QCheckBox;
        enabled->setObjectName(QString("launches.%1.enabled").arg(index));
        enabled->setChecked(isStepEnabled(steps[index]));
        setLiveName(enabled, [] { return tr("In the pipeline"); });
        onLanguage(enabled, [enabled] { enabled->setToolTip(enabled->accessibleName()); });
        connect(
            enabled, &QCheckBox::toggled, this,
            [this, index](bool on) {
                state().edit([=](Project& project) { setStepEnabled(project.steps[index], on); });
            },
            Qt::QueuedConnection);
        row->addWidget(fold);
        row->addWidget(enabled);
        row->addSpacing(4);
        if (!inPipeline && !state().hasPipeline())
            enabled->hide();
    }
    QLabel* label = headingLabel([number = inPipeline && steps.size() > 1 ? QString("%1. ").arg(index + 1) : "",
                                  title = stepTitle(steps[index])] { return number + translated(title); });
    label->setMinimumWidth(1);
    label->setEnabled(!inPipeline || isStepEnabled(steps[index]));
    row->addWidget(label, 1);
    for (QWidget* button : makeStepButtons(index))
        row->addWidget(button);
    m_grid->addLayout(row, m_grid->rowCount(), 0, 1, 3);
}

void LaunchForm::extendPipeline(const ProjectState::Change& add)
{
    state().edit([&](Project& project) {
        // A new pipeline starts with the kernel that is shown.
        for (const std::size_t step : state().hasPipeline() ? std::vector<std::size_t>() : listedSteps())
            setStepEnabled(project.steps[step], true);
        add(project);
    });
    m_stepsPage.wanted = state().project().steps.size();
    state().chooseKernel({});
}

QWidget* LaunchForm::makeAddLaunchButton()
{
    QToolButton* button = iconButton("list-add", [] { return tr("Add a step"); }, [] {});
    button->setObjectName("addLaunch");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Guess& guess : state().guesses()) {
            connect(
                menu->addAction(plainMenuText(qs(guess.launch.kernel))), &QAction::triggered, this,
                [this, guess] { extendPipeline([&](Project& project) { addToPipeline(project, guess); }); },
                Qt::QueuedConnection);
        }
        if (menu->isEmpty())
            menu->addAction(tr("Build first, to list the kernels"))->setEnabled(false);
        menu->addSeparator();
        for (const Step& step : stepTemplates(state().project())) {
            connect(
                menu->addAction(translated(stepTitle(step))), &QAction::triggered, this,
                [this, step] { extendPipeline([&step](Project& project) { addStep(project, step); }); },
                Qt::QueuedConnection);
        }
    });
    return button;
}

} // namespace cldeck
