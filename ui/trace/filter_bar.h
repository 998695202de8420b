// The controls above the list of calls. They show the document's filter, wherever it was changed.
#pragma once

#include "ui/shell/actions.h"
#include "ui/trace/trace_document.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cldeck {

class FilterBar : public QWidget {
    Q_OBJECT
public:
    FilterBar(TraceDocument& document, ActionRegistry& actions);

signals:
    /// The user has asked for the filter's text field.
    void wanted();
    void refused(const cldeck::Error& error);

private:
    QAction* addSwitch(ActionRegistry& actions, const ActionSpec& spec, bool CallFilter::* member);
    void listChoices();
    void showFilter();
    void chooseTypedObject();

    TraceDocument& m_document;
    QLineEdit* m_text;
    QComboBox* m_function;
    QComboBox* m_thread;
    QComboBox* m_object;
    QAction* m_folded;
    std::size_t m_objectsSeen = 0;
};

} // namespace cldeck
