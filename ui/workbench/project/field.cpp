#include "ui/workbench/project/field.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QScopedValueRollback>

namespace cldeck {

Field::Field(ProjectState& state, const QString& objectName, LiveText name, Read read, Write write)
    : m_state(state), m_name(std::move(name)), m_read(std::move(read)), m_write(std::move(write)),
      m_badge(addAction(QIcon(), TrailingPosition))
{
    setObjectName(objectName);
    setLiveName(this, m_name);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, &Field::commit);
    onLanguage(this, [this] { decorate(); });
    onTheme(this, [this] { decorate(); });
}

void Field::refresh()
{
    const Shown now = m_read(m_state.project());
    const bool changed = now.text != m_shown.text;
    if (!changed && now.guessed == m_shown.guessed)
        return;
    m_shown = now;
    if (changed && !m_committing) {
        setText(qs(now.text));
        setCursorPosition(0);
        m_error = {};
        retire();
    }
    decorate();
}

void Field::commit()
{
    const QScopedValueRollback committing(m_committing, true);
    Result<> outcome;
    m_state.editValue(
        [&](Project& project) { return (outcome = m_write(project, text().trimmed().toStdString())).has_value(); },
        this, m_renames);
    m_error = outcome ? Message() : outcome.error().message;
    m_state.setInvalid(this, outcome ? Message() : joined(Message::verbatim(m_name().toStdString()), ": ", m_error));
    decorate();
}

void Field::decorate()
{
    const bool wrong = !m_error.empty();
    const bool guessed = m_shown.guessed && !wrong;
    QFont style = font();
    style.setItalic(guessed);
    setFont(style);
    tint(this, wrong ? Role::Error : Role::Text);
    m_badge->setIcon(themeIcon(wrong ? "data-error" : "tools-wizard"));
    m_badge->setVisible(wrong || guessed);
    const QString remark = guessed ? tr("Guessed from the kernel. Type to set it yourself.") : translated(m_error);
    m_badge->setToolTip(plainTip(remark));
    setToolTip(plainTip((text().left(500) + "\n" + remark).trimmed()));
    setAccessibleDescription(remark);
}

} // namespace cldeck
