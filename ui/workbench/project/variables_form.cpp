#include "ui/workbench/project/variables_form.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/data_file.h"
#include "core/model/variable_kinds.h"
#include "core/project/edits.h"
#include "core/project/field_text.h"
#include "core/project/file_sizes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/project/kind_dialog.h"
#include "ui/workbench/project/variable_choice.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace cldeck {
namespace {

struct Column {
    const char* key;
    LiveText title;
    int stretch;
    const char* example;
    std::string (*read)(const Variable&);
    Result<> (*write)(Variable&, const std::string&);
};

Result<> writeSeed(Variable& variable, const std::string& text)
{
    const auto seed = text.empty() ? 0 : parseWhole<std::uint64_t>(text);
    if (!seed)
        return badInput(
            Message::tr("Expected %1, but found %2.").with(Message::tr("a whole number that is not negative"), text));
    variable.seed = *seed;
    return {};
}

Result<> writeExpectation(Variable& variable, const std::string& text)
{
    if (text.empty()) {
        variable.expect.reset();
        return {};
    }
    CLDECK_TRY(auto contents, parseExpected(text));
    variable.expect = Expectation{std::move(contents), variable.expect ? variable.expect->tolerance : Tolerance()};
    return {};
}

Result<> writeTolerance(Variable& variable, const std::string& text)
{
    CLDECK_TRY(const auto tolerance, parseTolerance(text));
    if (variable.expect)
        variable.expect->tolerance = tolerance;
    return {};
}

const std::vector<Column>& columns()
{
    static const std::vector<Column> all = {
        {"name", [] { return VariablesForm::tr("Name"); }, 2, "", [](const Variable& v) { return v.name; }, nullptr},
        {"type", [] { return VariablesForm::tr("Type"); }, 2, "", [](const Variable& v) { return v.type; },
         [](Variable& v, const std::string& text) -> Result<> {
             v.type = text;
             return {};
         }},
        {"size", [] { return VariablesForm::tr("Count or shape"); }, 3, "", formatVariableSize,
         [](Variable& v, const std::string& text) { return setVariableSize(v, text); }},
        {"contents", [] { return VariablesForm::tr("Contents"); }, 5, "random | i % 7 | 1, 2 | x.npy",
         [](const Variable& v) { return formatContents(v.contents); },
         [](Variable& v, const std::string& text) -> Result<> {
             CLDECK_TRY(v.contents, parseContents(text));
             return {};
         }},
        {"seed", [] { return VariablesForm::tr("Seed"); }, 1, "0",
         [](const Variable& v) { return v.seed == 0 ? "" : std::to_string(v.seed); }, writeSeed},
        {"expect", [] { return VariablesForm::tr("Expected result"); }, 5, "",
         [](const Variable& v) { return v.expect ? formatContents(v.expect->contents) : ""; }, writeExpectation},
        {"tolerance", [] { return VariablesForm::tr("Tolerance"); }, 2, "ulp 0",
         [](const Variable& v) { return v.expect ? formatTolerance(v.expect->tolerance) : ""; }, writeTolerance},
    };
    return all;
}

} // namespace

VariablesForm::VariablesForm(ProjectState& state, LastRun& lastRun) : Form(state), m_lastRun(lastRun)
{
    connect(&lastRun, &LastRun::resultChanged, this, &Form::refresh, Qt::QueuedConnection);
    connect(&lastRun, &LastRun::stalenessChanged, this, &Form::refresh, Qt::QueuedConnection);
    onLanguage(this, [this] { refresh(); });
}

QWidget* VariablesForm::focusVariable(const QString& name)
{
    const auto& variables = state().project().variables;
    const Variable* variable = findNamed(variables, name.toStdString());
    if (variable != nullptr) {
        m_page.wanted = static_cast<std::size_t>(variable - variables.data());
        refresh();
    }
    auto* field = variable != nullptr
                      ? findChildren<Field*>(QString("variables.%1.contents").arg(variable - variables.data())).back()
                      : nullptr;
    if (field != nullptr) {
        field->setFocus();
        field->selectAll();
    }
    return field;
}

std::string VariablesForm::structureKey() const
{
    const std::size_t count = state().project().variables.size();
    return std::to_string(count) + " " + std::to_string(m_page.first(count));
}

QWidget* VariablesForm::makeRows()
{
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(8, 2, 4, 4);
    grid->setSpacing(3);
    grid->addWidget(mutedLabel([] { return tr("Kind"); }), 0, 0);
    int place = 1;
    for (const Column& column : columns()) {
        grid->addWidget(mutedLabel(column.title), 0, place);
        grid->setColumnStretch(place++, column.stretch);
    }
    const auto add = [](Project& project) { addVariable(project, "buffer", "float"); };
    QToolButton* button =
        iconButton("list-add", [] { return tr("Add a variable"); }, [this, add] { state().edit(add); });
    button->setObjectName("addVariable");
    grid->addWidget(button, 0, place + 1);
    const std::size_t count = state().project().variables.size();
    if (QWidget* pager = makePager("variablesPage", m_page, count))
        grid->addWidget(pager, 1, 0, 1, place);
    for (std::size_t index = m_page.first(count); index < m_page.end(count); ++index)
        addVariableRow(*grid, index);
    grid->setRowStretch(grid->rowCount(), 1);
    return rows;
}

void VariablesForm::editKind(std::size_t index)
{
    const std::string name = state().project().variables.at(index).name;
    KindDialog dialog(state().project().variables[index], this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Find the variable by name, because a build may have changed the list meanwhile.
    state().edit([&](Project& project) {
        if (Variable* variable = findNamed(project.variables, name)) {
            *variable = dialog.variable();
            variable->guessed = false;
        }
    });
}

void VariablesForm::browse(std::size_t index)
{
    const std::string name = state().project().variables.at(index).name;
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Load Contents from a File…"), qs(state().project().folder),
                                     "*" + qs(join(dataFileExtensions(), " *")));
    if (!file.isEmpty())
        state().edit([&](Project& project) { loadContents(project, name, file.toStdString()); });
}

void VariablesForm::addVariableRow(QGridLayout& grid, std::size_t index)
{
    const int row = grid.rowCount();
    auto* kind = new QToolButton;
    kind->setObjectName(QString("variables.%1.kind").arg(index));
    kind->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    connect(kind, &QToolButton::clicked, this, [this, index] { editKind(index); }, Qt::QueuedConnection);
    grid.addWidget(kind, row, 0);
    int place = 1;
    QMap<std::string_view, Field*> fields;
    for (const Column& column : columns()) {
        const std::string_view key = column.key;
        const auto read = [index, &column, markGuess = key == "size" || key == "contents"](const Project& project) {
            return Field::Shown{column.read(project.variables[index]), markGuess && project.variables[index].guessed};
        };
        const auto write = [index, &column](Project& project, const std::string& text) -> Result<> {
            CLDECK_CHECK(column.write != nullptr ? column.write(project.variables[index], text)
                                                 : renameVariable(project, index, text));
            project.variables[index].guessed = false;
            if (column.key == std::string_view("contents"))
                followFileSize(project, project.variables[index].name);
            return {};
        };
        Field* field = fields[key] =
            addField(QString("variables.%1.%2").arg(index).arg(column.key), column.title, read, write);
        field->setPlaceholderText(column.example);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(field, row, place++);
    }
    fields["name"]->setRenames();
    QAction* load = fields["contents"]->addAction(themeIcon("document-open"), QLineEdit::TrailingPosition);
    load->setObjectName(QString("variables.%1.load").arg(index));
    onLanguage(load, [load] { load->setText(tr("Load Contents from a File…")); });
    connect(load, &QAction::triggered, this, [this, index] { browse(index); }, Qt::QueuedConnection);
    auto* verdict = new QLabel;
    verdict->setMinimumWidth(18);
    onRefresh([this, index, verdict, kind, fields,
               shown = std::optional<std::tuple<QString, MemoryKind, bool>>()]() mutable {
        const Variable& variable = state().project().variables[index];
        const auto [icon, text] = verdictOn(m_lastRun, variable.name);
        if (const std::tuple now(text, variable.kind, variable.expect.has_value()); std::exchange(shown, now) == now)
            return;
        verdict->setPixmap(icon.pixmap(16));
        verdict->setToolTip(plainTip(text));
        verdict->setAccessibleName(text);
        const VariableKind& traits = kindOf(variable);
        const bool sized = kindOf(variable).hasElements;
        kind->setText(qs(traits.name) + "…");
        for (const auto& [key, enabled] : {std::pair{"type", traits.hasType},
                                           {"size", sized},
                                           {"contents", traits.hasContents},
                                           {"seed", traits.hasContents},
                                           {"expect", sized},
                                           {"tolerance", variable.expect.has_value()}})
            fields[key]->setEnabled(enabled);
    });
    grid.addWidget(verdict, row, place++);
    const auto remove = [index](Project& project) {
        project.variables.erase(project.variables.begin() + static_cast<std::ptrdiff_t>(index));
    };
    grid.addWidget(
        iconButton(
            "list-remove", [] { return tr("Remove the variable"); }, [this, remove] { state().edit(remove); }),
        row, place);
}

} // namespace cldeck
