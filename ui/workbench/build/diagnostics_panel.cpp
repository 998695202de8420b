#include "ui/workbench/build/diagnostics_panel.h"

#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace cldeck {

DiagnosticsPanel::DiagnosticsPanel(ProjectBuilder& builder, DiagnosticList& list, ActionRegistry& actions)
    : m_builder(builder), m_diagnostics(list), m_buildAction(actions.get("run.build")),
      m_table(new Table(
          "diagnostics", [] { return tr("Diagnostics"); },
          [] { return QStringList{tr("Severity"), tr("Location"), tr("Message"), tr("Reported by")}; }))
{
    auto* content = new QWidget;
    QLineEdit* filter = filterEdit([] { return tr("Filter"); });
    QVBoxLayout* column = tightColumn(content);
    column->addWidget(m_table);
    column->addWidget(filter);
    m_placeholder = new Placeholder(content);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);
    connect(filter, &QLineEdit::textChanged, m_table, &Table::setFilter);
    connect(m_table, &Table::clicked, this, &DiagnosticsPanel::follow);
    connect(m_table, &Table::activated, this, &DiagnosticsPanel::follow);
    connect(&list, &DiagnosticList::changed, this, &DiagnosticsPanel::rebuild);
    actions.add({"run.nextDiagnostic", Menu::Run, 1, [] { return tr("Next Diagnostic"); }, nullptr, QKeySequence("F4")},
                [this] {
                    const QModelIndex below = m_table->indexBelow(m_table->currentIndex());
                    m_table->setCurrentIndex(below.isValid() ? below : m_table->model()->index(0, 0));
                    follow(m_table->currentIndex());
                });
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void DiagnosticsPanel::rebuild()
{
    m_table->clearRows();
    m_locations.clear();
    const Build* build = m_builder.lastBuild().get();
    if (build == nullptr && m_diagnostics.all().empty()) {
        m_placeholder->explain([] { return tr("Errors and warnings appear here as you type, and after a build."); },
                               {m_buildAction});
        return;
    }
    if (m_diagnostics.all().empty()) {
        m_placeholder->explain([ok = build->ok, fixed = !build->diagnostics.empty()] {
            if (fixed)
                return tr("No diagnostics are left. Build to confirm.");
            return ok ? tr("The build has no diagnostics.") : tr("The driver named no cause. See the build log.");
        });
        return;
    }
    const auto makeRow = [this](const Diagnostic& diagnostic) {
        const auto& [file, line, column] = diagnostic.location;
        const auto severity = static_cast<std::size_t>(diagnostic.severity);
        const QString place = qs(fs::path(file).filename()) + (line > 0 ? QString(":%1").arg(line) : "") +
                              (column > 0 ? QString(":%1").arg(column) : "");
        Table::Row row = {
            Table::cell(std::array{tr("Note"), tr("Warning"), tr("Error")}.at(severity),
                        themeIcon(std::array{"data-information", "data-warning", "data-error"}.at(severity))),
            Table::cell(place), Table::cell(translated(diagnostic.message)),
            Table::cell(qs(join(diagnostic.origins, "; ")))};
        row[2]->setToolTip(plainTip(row[2]->text()));
        row[3]->setToolTip(plainTip(qs(join(diagnostic.origins, "\n"))));
        row[3]->setForeground(colour(Role::Muted));
        row[0]->setData(static_cast<qulonglong>(m_locations.size()), Table::payloadRole);
        row[1]->setData(qs(file) + QString::number(line).rightJustified(10, '0'), Table::sortRole);
        row[1]->setToolTip(plainTip(qs(file)));
        row[1]->setForeground(colour(Role::Accent));
        m_locations.push_back(diagnostic.location);
        return row;
    };
    for (const Diagnostic& diagnostic : m_diagnostics.all()) {
        const Table::Row row = makeRow(diagnostic);
        for (const Diagnostic& note : diagnostic.notes)
            row[0]->appendRow(makeRow(note));
        m_table->items().appendRow(row);
    }
    m_table->expandAll();
    m_table->fitColumns();
    m_placeholder->showContent();
}

void DiagnosticsPanel::follow(const QModelIndex& index)
{
    if (index.isValid())
        emit locationWanted(m_locations.at(index.siblingAtColumn(0).data(Table::payloadRole).toULongLong()));
}

} // namespace cldeck
