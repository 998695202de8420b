// All about the selected call, or the selected object. Objects and calls are links, and a source, a log or a stack
// frame opens below.
#pragma once

#include "core/trace/calls/call_details.h"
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
    enum class Subject : std::uint8_t { Call, Object };

    /// The actions become buttons beside the title.
    DetailsPanel(Subject subject, TraceDocument& document, const QList<QAction*>& actions = {});

    void showSource(const Location& location);

private:
    void rebuild(bool always);
    void addRows(QStandardItem& parent, const std::vector<Detail>& details);
    [[nodiscard]] const Detail* detailAt(const QModelIndex& index) const;
    void showText(const Detail* detail);

    Subject m_subject;
    TraceDocument& m_document;
    QLabel* m_title;
    Table* m_tree;
    QPlainTextEdit* m_text;
    Placeholder* m_placeholder;
    std::vector<Detail> m_details;
    std::vector<const Detail*> m_rows;
};

} // namespace cldeck
