#include "ui/workbench/tuning/tuning_view.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/tuning/tuning_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/heat_map.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QScrollBar>
#include <QVBoxLayout>

namespace cldeck {
namespace {

Table::Row candidateRow(const Tuning& tuning, std::size_t candidate)
{
    const CandidateResult& result = tuning.results.at(candidate);
    const Timing& timing = result.timing;
    const bool leads = candidate == tuning.best || holds(tuning.ties, candidate);
    QString standing = translated(describeStanding(tuning, candidate));
    if (candidate == 0)
        standing = TuningView::tr("%1 (baseline)").arg(standing);
    const auto time = [](double value) { return translated(formatDuration(value)); };
    constexpr double never = std::numeric_limits<double>::max();
    Table::Row row = {Table::cell(standing, !result.isTimed() ? themeIcon("data-error")
                                            : leads           ? themeIcon("data-success")
                                                              : QIcon()),
                      Table::numberCell(result.isTimed() ? (result.isScaled ? "≈" : "") + time(timing.median) : "—",
                                        result.isTimed() ? timing.median : never)};
    for (const std::string& value : tuning.space->valuesOf(tuning.space->candidates[candidate]))
        row << Table::numberCell(qs(value), parseWhole<double>(value).value_or(0));
    if (!tuning.space->wanted.options.empty())
        row.back()->setData(row.back()->text(), Table::sortRole);
    row << Table::cell(result.isTimed() ? TuningView::tr("%1 – %2, repeats: %3")
                                              .arg(time(timing.low), time(timing.high))
                                              .arg(timing.nanoseconds.size())
                                        : translated(result.reason).simplified());
    row.front()->setData(static_cast<qulonglong>(candidate), Table::payloadRole);
    if (!result.isTimed())
        row.front()->setToolTip(row.back()->toolTip());
    return row;
}

} // namespace

TuningView::TuningView()
    : m_table(new Table(
          "candidates", [] { return tr("Candidates"); }, [this] { return headers(); })),
      m_across(new QComboBox), m_down(new QComboBox), m_map(new HeatMap)
{
    m_table->setRootIsDecorated(false);
    m_across->setObjectName("heatAcross");
    m_down->setObjectName("heatDown");
    setLiveName(m_across, [] { return tr("Horizontal axis"); });
    setLiveName(m_down, [] { return tr("Vertical axis"); });

    QHBoxLayout* bar = controlBar();
    for (QComboBox* box : {m_across, m_down}) {
        bar->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &TuningView::fillMap);
    }
    addWidget(m_table);
    addWidget(underBar(bar, m_map));
    setSizes({1250, 750});
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TuningView::chosenChanged);
    connect(m_map, &HeatMap::cellClicked, this, [this](int across, int down) {
        select(m_cellOwners.at({across, down}));
        m_table->scrollTo(m_table->currentIndex());
    });
    onLanguage(this, [this] { fillTable(); });
}

QStringList TuningView::headers() const
{
    QStringList names = {tr("Status"), tr("Median")};
    for (const std::string& name : m_tuning ? m_tuning->space->parameters() : std::vector<std::string>())
        names << qs(name);
    return names << tr("Details");
}

void TuningView::display(std::shared_ptr<const Tuning> tuning)
{
    const bool sameSearch = tuning && m_tuning && tuning->space == m_tuning->space;
    m_tuning = std::move(tuning);
    if (!sameSearch) {
        m_table->items().clear();
        m_table->items().setHorizontalHeaderLabels(headers());
        const QStringList names = headers().mid(2, headers().size() - 3);
        for (QComboBox* box : {m_across, m_down}) {
            const QSignalBlocker quiet(box);
            box->clear();
            box->addItems(names);
        }
        m_down->setCurrentIndex(names.size() > 1 ? 1 : 0);
    }
    fillTable();
    fillMap();
    emit chosenChanged();
}

std::optional<std::size_t> TuningView::selected() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt
                          : std::optional<std::size_t>(rows.front().data(Table::payloadRole).toULongLong());
}

std::optional<std::size_t> TuningView::chosen() const
{
    const auto candidate = !m_tuning ? std::nullopt : selected() ? selected() : m_tuning->best;
    return candidate && m_tuning->timingOf(*candidate) != nullptr ? candidate : std::nullopt;
}

void TuningView::select(std::size_t candidate)
{
    const QAbstractItemModel& model = *m_table->model();
    const auto found =
        model.match(model.index(0, 0), Table::payloadRole, static_cast<qulonglong>(candidate), 1, Qt::MatchExactly);
    if (!found.isEmpty())
        m_table->setCurrentIndex(found.front());
}

void TuningView::fillTable()
{
    const auto before = selected();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->clearRows();
    if (!m_tuning)
        return;
    for (const std::size_t candidate : rankedCandidates(*m_tuning))
        m_table->items().appendRow(candidateRow(*m_tuning, candidate));
    m_table->fitColumns();
    if (before)
        select(*before);
    m_table->verticalScrollBar()->setValue(scrolled);
}

/// A cell has the best time over all other parameters. One parameter against itself is a single row.
void TuningView::fillMap()
{
    m_cellOwners.clear();
    if (!m_tuning || m_across->currentIndex() < 0 || m_down->currentIndex() < 0) {
        m_map->display({}, {}, {});
        return;
    }
    const SearchSpace& space = *m_tuning->space;
    const std::vector<std::size_t> ranked = rankedCandidates(*m_tuning);
    const auto axisOf = [&](const QComboBox& box) {
        std::vector<std::string> values;
        values.reserve(ranked.size());
        for (const std::size_t candidate : ranked)
            values.push_back(
                space.valuesOf(space.candidates[candidate]).at(static_cast<std::size_t>(box.currentIndex())));
        HeatMap::Axis axis{box.currentText(), {}};
        for (const std::string& value : sortedValues(values))
            axis.labels << qs(value);
        QList<int> places;
        for (const std::string& value : values)
            places << static_cast<int>(axis.labels.indexOf(qs(value)));
        return std::pair(axis, places);
    };
    const auto [across, columns] = axisOf(*m_across);
    const auto [down, rows] = axisOf(*m_down);
    const bool single = m_across->currentIndex() == m_down->currentIndex();
    HeatMap::Cells cells;
    for (qsizetype index = 0; const std::size_t candidate : ranked) {
        const std::pair place(columns[index], single ? 0 : rows[index]);
        cells.emplace(place, m_tuning->results.at(candidate).timing.median);
        m_cellOwners.emplace(place, candidate);
        ++index;
    }
    m_map->display(across, single ? HeatMap::Axis{{}, {QString()}} : down, std::move(cells));
}

} // namespace cldeck
