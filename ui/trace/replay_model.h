// The rows of a replay, as a table of any length.
#pragma once

#include "core/trace/replay/replay.h"

#include <QAbstractTableModel>

namespace cldeck {

class ReplayModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void display(std::vector<ReplayRow> rows);
    [[nodiscard]] const std::vector<ReplayRow>& rows() const { return m_rows; }
    /// Tells the views that the language or the theme has changed.
    void retranslate();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return 5; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<ReplayRow> m_rows;
};

} // namespace cldeck
