#include "ui/workbench/project/variable_choice.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/model/variable_kinds.h"
#include "core/project/edits.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_controls.h"

namespace cldeck {
namespace {

QString summaryOf(const Variable& variable)
{
    if (!kindOf(variable).hasContents)
        return qs(variable.name + ": " + kindOf(variable).name);
    const std::string contents =
        variable.contents.kind == Contents::Kind::Values ? "[…]" : abbreviated(variable.contents.text, 40);
    return qs(variable.name + " = " + contents);
}

} // namespace

std::pair<QIcon, QString> verdictOn(const LastRun& lastRun, const std::string& variable)
{
    if (lastRun.result() != nullptr && !lastRun.isStale()) {
        for (const Check& check : lastRun.result()->checks) {
            if (check.variable == variable)
                return {iconFor(check.vacuous ? Agreement::Unverified : closenessOf(check.comparison)),
                        translated(describeCheck(check))};
        }
    }
    return {};
}

VariableChoice::VariableChoice(ProjectState& state, const LastRun& lastRun, std::size_t step, std::size_t index,
                               const Parameter& parameter)
    : m_state(state), m_lastRun(lastRun), m_step(step), m_index(index), m_parameter(parameter)
{
    setObjectName(QString("launches.%1.args.%2").arg(step).arg(qs(parameter.name)));
    setAccessibleName(qs(parameter.name));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    // Queued, because the choice refills the box.
    connect(
        this, &QComboBox::activated, this, [this](int row) { bind(itemData(row).toULongLong()); },
        Qt::QueuedConnection);
}

const Argument& VariableChoice::argument() const
{
    return std::get<Launch>(m_state.project().steps[m_step]).arguments[m_index];
}

void VariableChoice::showPopup()
{
    fill(true);
    ElidingBox::showPopup();
}

void VariableChoice::fill(bool all)
{
    constexpr std::size_t few = 30;
    const auto& variables = m_state.project().variables;
    const Variable* chosen = findNamed(variables, argument().text);
    clear();
    int current = -1;
    for (const Variable& variable :
         all || variables.size() <= few ? std::span(variables) : std::span(chosen, chosen != nullptr ? 1 : 0)) {
        const QIcon verdict = verdictOn(m_lastRun, variable.name).first;
        current = &variable == chosen ? count() : current;
        addItem(verdict.isNull() && variable.guessed ? themeIcon("tools-wizard") : verdict, summaryOf(variable),
                static_cast<qulonglong>(&variable - variables.data()));
    }
    addItem("null", static_cast<qulonglong>(variables.size()));
    addItem(tr("New variable"), static_cast<qulonglong>(variables.size() + 1));
    setPlaceholderText(qs(argument().text + " ?"));
    setCurrentIndex(argument().kind == Argument::Kind::Null ? count() - 2 : current);
    QFont style = font();
    style.setItalic(chosen != nullptr && chosen->guessed);
    setFont(style);
    setToolTip(plainTip((currentText() + "\n" + verdictOn(m_lastRun, argument().text).second).trimmed()));
}

void VariableChoice::bind(std::size_t choice)
{
    m_state.edit([&](Project& project) {
        Argument& target = std::get<Launch>(project.steps[m_step]).arguments[m_index];
        target.guessed = false;
        target.kind = choice == project.variables.size() ? Argument::Kind::Null : Argument::Kind::Variable;
        if (choice > project.variables.size())
            target.text = addVariable(project, isIdentifier(m_parameter.name) ? m_parameter.name : "buffer",
                                      m_parameter.layout ? m_parameter.elementType() : "float");
        else
            target.text = choice < project.variables.size() ? project.variables[choice].name : "";
    });
}

} // namespace cldeck
