// The form of the launches, made from the kernels' signatures, above the options and parameters that they share.
#pragma once

#include "ui/workbench/project/form.h"
#include "ui/workbench/session/last_run.h"

#include <set>

class QGridLayout;

namespace cldeck {

class LaunchForm : public Form {
    Q_OBJECT
public:
    LaunchForm(ProjectState& state, LastRun& lastRun);

signals:
    void variableWanted(const QString& name);
    void optionsWanted();
    void runWanted(std::size_t lastStep);

protected:
    [[nodiscard]] std::string structureKey() const override;
    QWidget* makeRows() override;

private:
    void addHeading(const LiveText& title, const QList<QWidget*>& buttons);
    void addRow(QWidget* label, QWidget* editor, QWidget* extra = nullptr);
    void addSettings();
    /// The positions of the steps that are listed: all in the pipeline, or else the current kernel's.
    [[nodiscard]] std::vector<std::size_t> listedSteps() const;
    [[nodiscard]] bool isFolded(std::size_t step) const;
    QList<QWidget*> makeStepButtons(std::size_t index);
    void addStepHeading(std::size_t index);
    void addStepRows(std::size_t index);
    void addLaunchRows(std::size_t index, const Launch& launch);
    void addCopyRows(std::size_t step);
    template <typename Kind>
    void addOperand(std::size_t step, const char* key, const LiveText& name, std::string Kind::* operand);
    void addExtent(std::size_t launch, const char* key, const LiveText& name, Extent Launch::* extent,
                   bool Launch::* guessed);
    void addArgument(std::size_t launch, std::size_t index, const Parameter& parameter);
    void addBufferArgument(QWidget* label, std::size_t launch, std::size_t index, const Parameter& parameter);
    QWidget* makeAddLaunchButton();
    void extendPipeline(const ProjectState::Change& add);

    LastRun& m_lastRun;
    QGridLayout* m_grid = nullptr;
    Page m_settingsPage;
    Page m_stepsPage;
    std::set<std::size_t> m_toggled; // The steps that the user has folded or unfolded.
};

} // namespace cldeck
