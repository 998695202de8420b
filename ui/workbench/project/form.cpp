#include "ui/workbench/project/form.h"

#include "ui/widgets/controls.h"

#include <QVBoxLayout>

namespace cldeck {

Form::Form(ProjectState& state) : m_state(state)
{
    tightColumn(this);
    connect(&state, &ProjectState::opened, this, [this] { m_outline.reset(); });
    connect(&state, &ProjectState::changed, this, &Form::refresh);
}

void Form::refresh()
{
    if (const std::string now = outline(); m_outline != now) {
        m_outline = now;
        for (Field* field : std::exchange(m_fields, {}))
            field->retire();
        m_updates.clear();
        clearLayout(layout());
        layout()->addWidget(makeRows());
    }
    for (Field* field : m_fields)
        field->refresh();
    for (const auto& update : m_updates)
        update();
}

Field* Form::addField(const QString& objectName, const LiveText& name, const Field::Read& read,
                      const Field::Write& write)
{
    m_fields << new Field(m_state, objectName, name, read, write);
    return m_fields.back();
}

} // namespace cldeck
