#include "ui/trace/replay_model.h"

#include "core/base/units.h"
#include "ui/widgets/text.h"
#include "ui/widgets/verdict_controls.h"

namespace cldeck {

void ReplayModel::display(std::vector<ReplayRow> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void ReplayModel::retranslate()
{
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

QVariant ReplayModel::data(const QModelIndex& index, int role) const
{
    using enum ReplayOutcome;
    const ReplayRow& row = m_rows.at(static_cast<std::size_t>(index.row()));
    const int column = index.column();
    if (role == Qt::ToolTipRole && !row.note.empty())
        return plainTip(translated(row.note));
    if (role == Qt::TextAlignmentRole && (column == 0 || column > 2))
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::DecorationRole && column == 2 && row.outcome != NotCompared)
        return iconFor(row.outcome <= Close     ? Agreement::Close
                       : row.outcome >= Refused ? Agreement::Different
                                                : Agreement::Unverified);
    if (role != Qt::DisplayRole)
        return {};
    if (column > 2) {
        const std::uint64_t time = row.nanoseconds.at(static_cast<std::size_t>(column) - 3);
        return time != 0 ? translated(formatDuration(time)) : QString();
    }
    if (column == 0)
        return row.launch ? QString::number(*row.launch) : QString();
    return column == 1 ? qs(row.name).remove("clEnqueue") : translated(nameOf(row.outcome).label);
}

QVariant ReplayModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{"#", tr("Kernel"), tr("Result"), "A", "B"}.value(section);
}

} // namespace cldeck
