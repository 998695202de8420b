// The box that binds one of a launch's buffer arguments to a variable.
#pragma once

#include "ui/widgets/eliding_box.h"
#include "ui/workbench/session/last_run.h"

namespace cldeck {

class VariableChoice : public ElidingBox {
    Q_OBJECT

public:
    VariableChoice(ProjectState& state, const LastRun& lastRun, std::size_t step, std::size_t index,
                   const Parameter& parameter);

    [[nodiscard]] const Argument& argument() const;
    void refresh() { fill(false); }
    void showPopup() override;

private:
    /// Of very many variables, only the bound one is listed until the list is opened.
    void fill(bool all);
    void bind(std::size_t choice);

    ProjectState& m_state;
    const LastRun& m_lastRun;
    std::size_t m_step;
    std::size_t m_index;
    Parameter m_parameter;
};

/// The icon for a variable's check, and its explanation. Both are empty if it has none.
std::pair<QIcon, QString> verdictOn(const LastRun& lastRun, const std::string& variable);

} // namespace cldeck
