// The form of the launches, made from the kernels' signatures, above the options and parameters that they share.
#pragma once

#include "ui/workbench/project/form.h"
#include "ui/workbench/session/last_run.h"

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
    [[nodiscard]] std::string outline() const override;
    QWidget* makeRows() override;

private:
    void addHeading(const LiveText& title, const QList<QWidget*>& buttons);
    void addRow(QWidget* label, QWidget* editor, QWidget* extra = nullptr);
    void addSettings();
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

    LastRun& m_lastRun;
    QGridLayout* m_grid = nullptr;
};

/// The icon for a variable's check, and its explanation; both empty if it has none.
std::pair<QIcon, QString> verdictOn(const LastRun& lastRun, const std::string& variable);

} // namespace cldeck
