#include "ui/trace/problems_panel.h"

#include "core/trace/ledger/object_views.h"
#include "core/trace/ledger/source_checks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

constexpr int problemObjectRole = Table::payloadRole + 1;
constexpr int problemNumberRole = Table::payloadRole + 2;

} // namespace

ProblemsPanel::ProblemsPanel(TraceDocument& document)
    : m_document(document),
      m_table(new Table(
          "problems", [] { return tr("Problems"); },
          [] { return QStringList{tr("Problem"), tr("Call"), tr("Count"), tr("Source"), tr("Message")}; })),
      m_message(plainLabel()), m_open(new QPushButton), m_debug(new QPushButton)
{
    // The table has room for the start of a message only.
    m_message->setWordWrap(true);
    m_message->setMargin(6);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* content = new QWidget;
    QVBoxLayout* column = tightColumn(content);
    column->addWidget(m_table, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_message, 1);
    foot->addWidget(m_open, 0, Qt::AlignTop);
    foot->addWidget(m_debug, 0, Qt::AlignTop);
    column->addLayout(foot);
    m_open->setObjectName("openFinding");
    m_open->hide();
    m_debug->setObjectName("debugFinding");
    m_debug->hide();
    onLanguage(m_open, [this] {
        m_open->setText(tr("Open at This Line"));
        m_debug->setText(tr("Debug It"));
    });
    connect(m_open, &QPushButton::clicked, this, [this] { openKernelLine(false); });
    connect(m_debug, &QPushButton::clicked, this, [this] { openKernelLine(true); });
    connect(m_table, &Table::doubleClicked, this, [this] { openKernelLine(false); });
    connect(&document, &TraceDocument::checkedByReplay, this, [this](const std::vector<Problem>& findings) {
        m_replayed = findings;
        rebuild(true);
    });
    m_placeholder = new Placeholder(content);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        const Problem* finding = currentFinding();
        m_message->setText(finding != nullptr ? translated(finding->message)
                                              : index.siblingAtColumn(4).data().toString());
        m_open->setVisible(finding != nullptr);
        m_debug->setVisible(finding != nullptr);
    });
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);
    connect(m_table, &Table::clicked, this, &ProblemsPanel::follow);
    connect(m_table, &Table::activated, this, &ProblemsPanel::follow);
    connect(&document, &TraceDocument::opened, this, [this] {
        m_task.cancel();
        m_checked.reset();
        m_replayed.reset();
        m_checking = false;
        m_obstacle = {};
        rebuild(true);
    });
    connect(&document, &TraceDocument::progressed, this, [this] { rebuild(false); });
    connect(&document, &TraceDocument::currentChanged, this, &ProblemsPanel::followSelection);
    onLanguage(this, [this] { rebuild(true); });
    onTheme(this, [this] { rebuild(true); });
}

std::optional<Location> ProblemsPanel::sourceOf(trace::CallIndex call) const
{
    return hostLineOf(stackSection(m_document.trace().stackOf(call), m_document.trace().symbols()));
}

void ProblemsPanel::checkSources()
{
    SourceFinder finder(m_document.trace());
    SourceChecks checks(m_document.ledger(), finder);
    if (checks.empty()) {
        m_checked = m_document.ledger().problems().sorted();
        return;
    }
    using Outcome = std::pair<std::vector<Problem>, Message>;
    m_task.start(
        [checks = std::move(checks)](const Task::Context& context) -> Result<Outcome> {
            SourceReader reader;
            std::vector<Problem> problems = checks.settle(reader, context.stop);
            return Outcome(std::move(problems), reader.obstacle());
        },
        [this](Result<Outcome> outcome) {
            std::tie(m_checked, m_obstacle) =
                outcome ? std::move(*outcome)
                        : Outcome(m_document.ledger().problems().sorted(), outcome.error().message);
            rebuild(true);
        });
}

std::vector<Problem> ProblemsPanel::allProblems() const
{
    std::vector<Problem> problems = m_checked             ? *m_checked
                                    : m_document.isOpen() ? m_document.ledger().problems().sorted()
                                                          : std::vector<Problem>();
    if (m_replayed) {
        std::erase_if(problems, [](const Problem& problem) { return problem.kind >= ProblemKind::Finding; });
        problems.insert(problems.begin(), m_replayed->begin(), m_replayed->end());
        std::ranges::sort(problems, {}, [](const Problem& problem) {
            return std::pair(-static_cast<int>(problem.severity), problem.call);
        });
    }
    return problems;
}

const Problem* ProblemsPanel::currentFinding() const
{
    const QVariant number = m_table->currentIndex().siblingAtColumn(0).data(problemNumberRole);
    return number.isValid() && number.toUInt() < m_listed.size() && m_listed[number.toUInt()].line
               ? &m_listed[number.toUInt()]
               : nullptr;
}

void ProblemsPanel::openKernelLine(bool debugs)
{
    if (const Problem* finding = currentFinding())
        emit m_document.kernelLineWanted(finding->call, finding->line.value_or(SourceLine()), debugs);
}

void ProblemsPanel::rebuild(bool always)
{
    const bool open = m_document.isOpen();
    if (open && !m_document.isLive() && !m_document.isBusy() && !std::exchange(m_checking, true))
        checkSources();
    const bool settled = m_checked.has_value();
    const std::vector<Problem> problems = allProblems();
    std::vector<std::uint64_t> shown = {settled ? 1U : 0U};
    std::ranges::transform(problems, std::back_inserter(shown), &Problem::count);
    if (std::exchange(m_shown, shown) == shown && !always)
        return;
    m_table->clearRows();
    m_listed = problems;
    bool anySource = false;
    const auto makeRow = [&](QStandardItem* title, trace::CallIndex call, const Problem& problem,
                             const QString& message) {
        const Location place = sourceOf(call).value_or(Location());
        anySource = anySource || place.line > 0;
        Table::Row row = {title, Table::numberCell(QString::number(call), call),
                          Table::numberCell(call == problem.call ? QString::number(problem.count) : "",
                                            static_cast<double>(problem.count)),
                          Table::cell(place.line > 0
                                          ? QString("%1:%2").arg(qs(fs::path(place.file).filename())).arg(place.line)
                                          : ""),
                          Table::cell(message)};
        title->setData(call, Table::payloadRole);
        title->setData(problem.object, problemObjectRole);
        for (const int link : {1, 3})
            row[link]->setForeground(colour(Role::Accent));
        return row;
    };
    for (const Problem& problem : problems) {
        const auto severity = static_cast<std::size_t>(problem.severity);
        QStandardItem* title =
            Table::cell(translated(nameOf(problem.kind).label),
                        themeIcon(std::array{"data-information", "data-warning", "data-error"}.at(severity)));
        title->setData(static_cast<int>(&problem - problems.data()), problemNumberRole);
        title->setToolTip(std::array{tr("Note"), tr("Warning"), tr("Error")}.at(severity));
        for (const trace::CallIndex other : problem.related)
            title->appendRow(
                makeRow(Table::cell(tr("Related call")), other, problem, qs(briefOf(m_document.trace(), other))));
        m_table->items().appendRow(
            makeRow(title, problem.call, problem, translated(problem.message).section('\n', 0, 0)));
    }
    m_table->setColumnHidden(3, !anySource);
    m_table->fitColumns();
    const Message checked = open && !m_replayed && m_document.ledger().checks()
                                ? m_document.ledger().checks().value_or(TraceChecks()).verdict()
                                : Message();
    m_message->setText(translated(checked));
    m_open->hide();
    m_debug->hide();
    if (!problems.empty())
        m_placeholder->showContent();
    else if (!open)
        m_placeholder->explain([] { return tr("Failed calls, leaks and missing dependencies appear here."); });
    else
        m_placeholder->explain([settled, obstacle = joined(m_obstacle, " ", checked)] {
            return settled ? (tr("No problem was found.") + " " + translated(obstacle)).trimmed()
                           : tr("No problem so far.");
        });
    followSelection();
}

void ProblemsPanel::follow(const QModelIndex& index)
{
    const QModelIndex first = index.siblingAtColumn(0);
    const trace::CallIndex call = first.data(Table::payloadRole).toUInt();
    m_document.jumpTo(call);
    if (const trace::ObjectIndex object = first.data(problemObjectRole).toUInt(); object != trace::none)
        m_document.selectObject(object);
    if (const auto place = sourceOf(call))
        emit m_document.sourceWanted(*place);
}

void ProblemsPanel::followSelection()
{
    const QVariant call = m_document.current().value_or(trace::none);
    if (m_table->currentIndex().siblingAtColumn(0).data(Table::payloadRole) != call)
        m_table->setCurrentIndex(
            m_table->model()
                ->match(m_table->model()->index(0, 0), Table::payloadRole, call, 1, Qt::MatchExactly)
                .value(0));
}

} // namespace cldeck
