// The project's variables, a row each: type, size, contents and what is expected of them.
#pragma once

#include "ui/workbench/project/form.h"
#include "ui/workbench/session/last_run.h"

class QGridLayout;

namespace cldeck {

class VariablesForm : public Form {
    Q_OBJECT
public:
    VariablesForm(ProjectState& state, LastRun& lastRun);

    /// Focuses the variable's contents field, and returns it. Returns null if there is no such variable.
    QWidget* focusVariable(const QString& name);

protected:
    [[nodiscard]] std::string structureKey() const override;
    QWidget* makeRows() override;

private:
    void editKind(std::size_t index);
    void browse(std::size_t index);
    void addVariableRow(QGridLayout& grid, std::size_t index);

    LastRun& m_lastRun;
    Page m_page;
};

} // namespace cldeck
