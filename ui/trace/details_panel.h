// All about the selected call. Objects are links, and a source, a log or a stack frame opens below.
#pragma once

#include "core/analysis/call_details.h"
#include "ui/trace/trace_document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStandardItem;

namespace cldeck {

class Placeholder;
class Table;

class DetailsPanel : public QWidget {
    Q_OBJECT
public:
    explicit DetailsPanel(TraceDocument& document);

private:
    void rebuild(bool always);
    void addRows(QStandardItem& parent, const std::vector<Detail>& details);
    [[nodiscard]] const Detail* detailAt(const QModelIndex& index) const;
    void showText(const Detail* detail);

    TraceDocument& m_document;
    QLabel* m_title;
    Table* m_tree;
    QPlainTextEdit* m_text;
    Placeholder* m_placeholder;
    std::vector<Detail> m_details;
    std::vector<const Detail*> m_rows;
};

} // namespace cldeck
