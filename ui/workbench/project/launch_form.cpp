#include "ui/workbench/project/launch_form.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/model/variable_kinds.h"
#include "core/project/edits.h"
#include "core/project/field_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/project/variable_choice.h"

#include <fmt/format.h>

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace cldeck {
namespace {

/// The kernel's signature may be unknown, or older than the launch. The launch's arguments then stand in for it.
std::vector<Parameter> parametersOf(const Launch& launch, const Kernel* kernel)
{
    if (kernel != nullptr && kernel->parameters.size() == launch.arguments.size())
        return kernel->parameters;
    std::vector<Parameter> parameters;
    parameters.reserve(launch.arguments.size());
    for (const Argument& argument : launch.arguments)
        parameters.push_back({argument.parameter.empty() ? "#" + std::to_string(parameters.size()) : argument.parameter,
                              argument.parameterType});
    return parameters;
}

QWidget* parameterLabel(const Parameter& parameter)
{
    auto* label = new QWidget;
    auto* row = new QHBoxLayout(label);
    row->setContentsMargins(0, 0, 0, 0);
    const QString type = (parameter.space == AddressSpace::Local ? "local " : "") + qs(parameter.type);
    row->addWidget(liveLabel([name = qs(abbreviated(parameter.name, 16))] { return name; }));
    row->addWidget(mutedLabel([type] { return qs(abbreviated(type.toStdString(), 14)); }), 1);
    label->setToolTip(plainTip(type + " " + qs(parameter.name)));
    return label;
}

} // namespace

LaunchForm::LaunchForm(ProjectState& state, LastRun& lastRun) : Form(state), m_lastRun(lastRun)
{
    connect(&lastRun, &LastRun::resultChanged, this, &Form::refresh, Qt::QueuedConnection);
    connect(&lastRun, &LastRun::stalenessChanged, this, &Form::refresh, Qt::QueuedConnection);
    connect(&state, &ProjectState::opened, this, [this] {
        m_toggled.clear();
        m_settingsPage = m_stepsPage = {};
    });
    onLanguage(this, [this] { refresh(); });
}

std::string LaunchForm::structureKey() const
{
    const Project& project = state().project();
    const std::vector<std::size_t> steps = listedSteps();
    std::string text =
        fmt::format("{} {} {} {}", project.settings.size(), m_settingsPage.first(project.settings.size()), steps.size(),
                    state().currentKernel());
    for (std::size_t row = m_stepsPage.first(steps.size()); row < m_stepsPage.end(steps.size()); ++row) {
        const Step& step = project.steps[steps[row]];
        const Launch* launch = std::get_if<Launch>(&step);
        text += fmt::format("\n{} {} {} {} {}", steps[row], step.index(), isStepEnabled(step), isFolded(steps[row]),
                            launch != nullptr ? launch->kernel : "");
        if (launch == nullptr || isFolded(steps[row]))
            continue;
        for (const Parameter& parameter : parametersOf(*launch, state().kernel(launch->kernel)))
            text += "," + parameter.type + " " + parameter.name;
        for (const Argument& argument : launch->arguments)
            text += std::to_string(static_cast<int>(argument.kind));
    }
    return text;
}

QWidget* LaunchForm::makeRows()
{
    auto* rows = new QWidget;
    m_grid = new QGridLayout(rows);
    m_grid->setContentsMargins(8, 0, 4, 8);
    m_grid->setVerticalSpacing(3);
    m_grid->setHorizontalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    addSettings();
    const std::vector<std::size_t> steps = listedSteps();
    if (QWidget* pager = makePager("stepsPage", m_stepsPage, steps.size()))
        m_grid->addWidget(pager, m_grid->rowCount(), 0, 1, 3);
    for (std::size_t row = m_stepsPage.first(steps.size()); row < m_stepsPage.end(steps.size()); ++row) {
        addStepHeading(steps[row]);
        if (!isFolded(steps[row]))
            addStepRows(steps[row]);
    }
    m_grid->addWidget(makeAddLaunchButton(), m_grid->rowCount(), 0, 1, 3, Qt::AlignLeft);
    m_grid->setRowStretch(m_grid->rowCount(), 1);
    return rows;
}

void LaunchForm::addHeading(const LiveText& title, const QList<QWidget*>& buttons)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(0);
    QLabel* label = headingLabel(title);
    label->setMinimumWidth(1);
    row->addWidget(label, 1);
    for (QWidget* button : buttons)
        row->addWidget(button);
    m_grid->addLayout(row, m_grid->rowCount(), 0, 1, 3);
}

void LaunchForm::addRow(QWidget* label, QWidget* editor, QWidget* extra)
{
    const int row = m_grid->rowCount();
    m_grid->addWidget(label, row, 0);
    m_grid->addWidget(editor, row, 1, 1, extra != nullptr ? 1 : 2);
    if (extra != nullptr)
        m_grid->addWidget(extra, row, 2);
}

void LaunchForm::addSettings()
{
    const auto add = [](Project& project) { project.settings.push_back({unusedName(project, "N"), "1"}); };
    addHeading([] { return tr("Parameters"); },
               {iconButton("list-add", [] { return tr("Add a parameter"); }, [this, add] { state().edit(add); })});
    const std::size_t count = state().project().settings.size();
    if (QWidget* pager = makePager("parametersPage", m_settingsPage, count))
        m_grid->addWidget(pager, m_grid->rowCount(), 0, 1, 3);
    for (std::size_t index = m_settingsPage.first(count); index < m_settingsPage.end(count); ++index) {
        Field* name = addField(
            QString("parameters.%1.name").arg(index), [] { return tr("Name of the parameter"); },
            [index](const Project& project) { return Field::Shown{project.settings[index].name}; },
            [index](Project& project, const std::string& text) { return renameSetting(project, index, text); });
        name->setRenames();
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        Field* value = addField(
            QString("parameters.%1.value").arg(index), [] { return tr("Value of the parameter"); },
            [index](const Project& project) {
                return Field::Shown{project.settings[index].value, project.settings[index].guessed};
            },
            [index](Project& project, const std::string& text) -> Result<> {
                project.settings[index] = {project.settings[index].name, text};
                return {};
            });
        const auto remove = [index](Project& project) {
            project.settings.erase(project.settings.begin() + static_cast<std::ptrdiff_t>(index));
        };
        addRow(name, value,
               iconButton(
                   "list-remove", [] { return tr("Remove the parameter"); }, [this, remove] { state().edit(remove); }));
    }
    const LiveText title = [] { return tr("Build options"); };
    Field* options = addField(
        "options", title, [](const Project& project) { return Field::Shown{project.options}; },
        [](Project& project, const std::string& text) -> Result<> {
            project.options = text;
            return {};
        });
    addRow(liveLabel(title), options,
           iconButton("configure", [] { return tr("Build Options…"); }, [this] { emit optionsWanted(); }));
}

void LaunchForm::addStepRows(std::size_t index)
{
    std::visit(Overloaded{[&](const Launch& launch) { addLaunchRows(index, launch); },
                          [&](const CopyStep&) { addCopyRows(index); },
                          [&](const FillStep&) {
                              addOperand(index, "variable", [] { return tr("Variable"); }, &FillStep::variable);
                              addOperand(index, "value", [] { return tr("Value"); }, &FillStep::value);
                          },
                          [&](const SwapStep&) {
                              addOperand(index, "variable", [] { return tr("Variable"); }, &SwapStep::variable);
                              addOperand(index, "other", [] { return tr("Other variable"); }, &SwapStep::other);
                          },
                          [&](const LoopStart&) {
                              addOperand(index, "iterations", [] { return tr("Iterations"); }, &LoopStart::iterations);
                          },
                          [](LoopEnd) {}},
               state().project().steps[index]);
}

void LaunchForm::addLaunchRows(std::size_t index, const Launch& launch)
{
    addExtent(index, "global", [] { return tr("Global size"); }, &Launch::global, &Launch::globalGuessed);
    addExtent(index, "local", [] { return tr("Local size"); }, &Launch::local, &Launch::localGuessed);
    addExtent(index, "offset", [] { return tr("Offset"); }, &Launch::offset, nullptr);
    const auto parameters = parametersOf(launch, state().kernel(launch.kernel));
    for (std::size_t argument = 0; argument < parameters.size(); ++argument)
        addArgument(index, argument, parameters[argument]);
}

template <typename Kind>
void LaunchForm::addOperand(std::size_t step, const char* key, const LiveText& name, std::string Kind::* operand)
{
    addRow(liveLabel(name),
           addField(
               QString("launches.%1.%2").arg(step).arg(key), name,
               [=](const Project& project) { return Field::Shown{std::get<Kind>(project.steps[step]).*operand}; },
               [=](Project& project, const std::string& text) -> Result<> {
                   std::get<Kind>(project.steps[step]).*operand = text;
                   return {};
               }));
}

void LaunchForm::addCopyRows(std::size_t step)
{
    addOperand(step, "source", [] { return tr("Variable"); }, &CopyStep::source);
    addOperand(step, "destination", [] { return tr("Destination"); }, &CopyStep::destination);
    const LiveText name = [] { return tr("Part"); };
    Field* part = addField(
        QString("launches.%1.part").arg(step), name,
        [step](const Project& project) {
            return Field::Shown{join(std::get<CopyStep>(project.steps[step]).part, ", ")};
        },
        [step](Project& project, const std::string& text) -> Result<> {
            CLDECK_TRY(std::get<CopyStep>(project.steps[step]).part, parseTerms(text));
            return {};
        });
    onLanguage(part, [part] { part->setPlaceholderText(tr("All, or: from, to, bytes")); });
    addRow(liveLabel(name), part);
}

void LaunchForm::addExtent(std::size_t launch, const char* key, const LiveText& name, Extent Launch::* extent,
                           bool Launch::* guessed)
{
    const auto read = [=](const Project& project) {
        const auto& current = std::get<Launch>(project.steps[launch]);
        return Field::Shown{formatExtent(current.*extent),
                            guessed != nullptr && current.*guessed && !(current.*extent).empty()};
    };
    const auto write = [=](Project& project, const std::string& text) -> Result<> {
        CLDECK_TRY(const Extent sizes, parseExtent(text));
        if (sizes.empty() && extent == &Launch::global)
            return badInput(Message::tr("Give one, two or three sizes."));
        std::get<Launch>(project.steps[launch]).*extent = sizes;
        if (guessed != nullptr)
            std::get<Launch>(project.steps[launch]).*guessed = false;
        return {};
    };
    Field* field = addField(QString("launches.%1.%2").arg(launch).arg(key), name, read, write);
    if (extent != &Launch::global)
        onLanguage(field, [field, guessed] {
            field->setPlaceholderText(guessed != nullptr ? translated(Message::tr("automatic")) : "0");
        });
    addRow(liveLabel(name), field);
}

void LaunchForm::addArgument(std::size_t launch, std::size_t index, const Parameter& parameter)
{
    const Argument::Kind kind = std::get<Launch>(state().project().steps[launch]).arguments[index].kind;
    if (kind == Argument::Kind::Variable || kind == Argument::Kind::Null) {
        addBufferArgument(parameterLabel(parameter), launch, index, parameter);
        return;
    }
    const bool local = kind == Argument::Kind::Local;
    const auto read = [=](const Project& project) {
        const Argument& argument = std::get<Launch>(project.steps[launch]).arguments[index];
        return Field::Shown{local ? argument.text : formatValue(argument.value), argument.guessed};
    };
    const auto write = [=](Project& project, const std::string& text) -> Result<> {
        CLDECK_TRY(const Value value, parseValue(text));
        Argument& argument = std::get<Launch>(project.steps[launch]).arguments[index];
        argument.text = local ? text : "";
        argument.value = local ? Value() : value;
        argument.guessed = false;
        return {};
    };
    const QString name = qs(parameter.name);
    addRow(parameterLabel(parameter),
           addField(
               QString("launches.%1.args.%2").arg(launch).arg(name), [name] { return QString(name); }, read, write),
           local ? mutedLabel([] { return tr("bytes"); }) : nullptr);
}

void LaunchForm::addBufferArgument(QWidget* label, std::size_t launch, std::size_t index, const Parameter& parameter)
{
    auto* box = new VariableChoice(state(), m_lastRun, launch, index, parameter);
    onRefresh([box] { box->refresh(); });
    addRow(label, box,
           iconButton(
               "document-edit", [] { return tr("Edit the variable"); },
               [this, box] { emit variableWanted(qs(box->argument().text)); }));
}

} // namespace cldeck
