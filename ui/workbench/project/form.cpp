#include "ui/workbench/project/form.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"

#include <QVBoxLayout>

#include <QLabel>
#include <QSpinBox>

namespace cldeck {

Form::Form(ProjectState& state) : m_state(state)
{
    tightColumn(this);
    connect(&state, &ProjectState::opened, this, [this] { m_structureKey.reset(); });
    connect(&state, &ProjectState::changed, this, &Form::refresh);
}

void Form::refresh()
{
    if (const std::string now = structureKey(); m_structureKey != now) {
        m_structureKey = now;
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

QWidget* Form::makePager(const char* objectName, Page& page, std::size_t count)
{
    if (count <= Page::size)
        return nullptr;
    auto* number = new QSpinBox;
    number->setObjectName(objectName);
    number->setRange(1, static_cast<int>((count + Page::size - 1) / Page::size));
    number->setValue(static_cast<int>(page.first(count) / Page::size) + 1);
    number->setKeyboardTracking(false);
    setLiveName(number, [] { return tr("Page"); });
    connect(
        number, &QSpinBox::valueChanged, this,
        [this, &page, objectName](int value) {
            page.wanted = static_cast<std::size_t>(value - 1) * Page::size;
            refresh();
            findChildren<QSpinBox*>(objectName).back()->setFocus();
        },
        Qt::QueuedConnection);
    auto* pager = new QWidget;
    auto* row = new QHBoxLayout(pager);
    row->setContentsMargins(0, 2, 0, 2);
    row->addWidget(liveLabel([] { return tr("Page"); }));
    row->addWidget(number);
    row->addWidget(
        mutedLabel([first = page.first(count), end = page.end(count), count] {
            return tr("%1 to %2 of %3").arg(qs(formatCount(first + 1)), qs(formatCount(end)), qs(formatCount(count)));
        }),
        1);
    return pager;
}

} // namespace cldeck
