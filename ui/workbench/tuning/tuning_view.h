// A search's candidates as a table, beside a heat map of any two of its parameters.
#pragma once

#include "core/tuning/tuning.h"

#include <QSplitter>

class QComboBox;

namespace cldeck {

class HeatMap;
class Table;

class TuningView : public QSplitter {
    Q_OBJECT
public:
    TuningView();

    void display(std::shared_ptr<const Tuning> tuning);
    /// Returns the selected candidate if it is correct or, without a selection, the best one.
    [[nodiscard]] std::optional<std::size_t> chosen() const;

signals:
    void chosenChanged();

private:
    [[nodiscard]] QStringList headers() const;
    [[nodiscard]] std::optional<std::size_t> selected() const;
    void fillTable();
    void fillMap();
    void select(std::size_t candidate);

    std::shared_ptr<const Tuning> m_tuning;
    Table* m_table;
    QComboBox* m_across;
    QComboBox* m_down;
    HeatMap* m_map;
    std::map<std::pair<int, int>, std::size_t> m_cellOwners;
};

} // namespace cldeck
