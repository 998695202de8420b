// The list of calls. Its table holds only the rows on screen, so the total number of calls costs nothing.
#pragma once

#include "ui/trace/trace_document.h"

#include <QStandardItemModel>
#include <QTableView>

namespace cldeck {

class CallList : public QWidget {
    Q_OBJECT
public:
    enum Column : std::uint8_t {
        NumberColumn,
        ThreadColumn,
        TimeColumn,
        FunctionColumn,
        ArgumentsColumn,
        ResultColumn,
        DurationColumn,
        DeviceColumn
    };

    explicit CallList(TraceDocument& document);

    void addContextActions(const QList<QAction*>& actions) { m_table->addActions(actions); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] int rowsOnScreen() const;
    [[nodiscard]] std::optional<std::uint64_t> currentRow() const;
    void fitColumns();
    void fitRange();
    void fill();
    void fillRow(int row, trace::CallIndex call);
    void revealCurrent();
    bool moveBy(int key);
    void copyCurrent() const;

    TraceDocument& m_document;
    QStandardItemModel m_page;
    QTableView* m_table;
    QScrollBar* m_bar;
    bool m_revealing = false; // The current call is to be shown as soon as the filter has got that far.
};

} // namespace cldeck
