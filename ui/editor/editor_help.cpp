#include "ui/editor/editor_help.h"

#include "core/base/strings.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/completion_popup.h"
#include "ui/editor/document.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPointer>

namespace cldeck {
namespace {

QLabel* makeHint(const char* name, QWidget* editor)
{
    auto* hint = new QLabel(editor, Qt::ToolTip);
    hint->setObjectName(name);
    hint->setTextFormat(Qt::RichText); // All text from a source is escaped.
    hint->setFrameShape(QFrame::StyledPanel);
    hint->setBackgroundRole(QPalette::Base);
    hint->setAutoFillBackground(true);
    hint->setMargin(6);
    return hint;
}

QString markedSignature(const Signature& signature, std::size_t argument)
{
    QStringList parameters;
    for (const std::string& parameter : signature.parameters)
        parameters << (std::cmp_equal(parameters.size(), argument) ? QString("<b><u>%1</u></b>") : "%1")
                          .arg(qs(parameter).toHtmlEscaped());
    return qs(signature.result + " " + signature.name).trimmed().toHtmlEscaped() + "(" + parameters.join(", ") + ")";
}

} // namespace

EditorHelp::EditorHelp(Document& document, Assistance& assistance, const Documents& documents)
    : QObject(&document), m_document(document), m_editor(document.editor()), m_assistance(assistance),
      m_documents(documents), m_popup(new CompletionPopup(&m_editor)),
      m_signature(makeHint("signatureHint", &m_editor)), m_info(makeHint("infoHint", &m_editor))
{
    m_editor.installEventFilter(this);
    m_editor.viewport()->installEventFilter(this);
    connect(&m_editor, &QsciScintillaBase::SCN_CHARADDED, this, &EditorHelp::onTyped);
    connect(&m_editor, &QsciScintilla::cursorPositionChanged, this, &EditorHelp::followCursor);
    connect(m_popup, &QTreeWidget::itemClicked, this, &EditorHelp::accept);
}

void EditorHelp::ask(Question question, long position, const std::function<void(const CodeAnswer&)>& receive)
{
    const auto [line, column] = m_editor.placeOf(position);
    m_assistance.ask(question, {m_document.path(), line, column},
                     [alive = QPointer(this), receive](const CodeAnswer& answer) {
                         if (alive)
                             receive(answer);
                     });
}

void EditorHelp::onTyped(int character)
{
    const long cursor = m_editor.cursorPosition();
    const long start = m_editor.wordStart(cursor);
    if (character > 127 || !m_editor.isCodeAt(cursor - 1))
        return;
    const char typed = static_cast<char>(character);
    const std::string word = m_editor.textBetween(start, cursor);
    const bool afterNumber = isDigit(m_editor.textBetween(m_editor.wordStart(cursor - 1), cursor).front());
    if ((word.size() >= 2 && isIdentifier(word) && m_word != start) || (typed == '.' && !afterNumber) ||
        m_editor.textBetween(cursor - 2, cursor) == "->")
        complete();
    else if (typed == '(' || typed == ',')
        showSignature();
}

void EditorHelp::complete()
{
    m_word = m_editor.wordStart(m_editor.cursorPosition());
    m_completions.clear();
    m_popup->hide();
    ask(Question::Complete, m_word, [this, word = m_word](const CodeAnswer& answer) {
        if (word != m_word)
            return;
        m_completions = answer.completions;
        followCursor();
    });
}

void EditorHelp::followCursor()
{
    const long cursor = m_editor.cursorPosition();
    if (m_editor.wordStart(cursor) != m_word) {
        m_word = -1;
        m_completions.clear();
        if (m_inCall)
            showSignature();
    }
    m_popup->offer(matchingCompletions(m_completions, m_word < 0 ? "" : m_editor.textBetween(m_word, cursor)),
                   m_editor.screenRectAt(std::max(m_word, 0L)));
}

void EditorHelp::accept()
{
    const std::string name = m_popup->choice().toStdString();
    m_completions.clear();
    m_popup->hide();
    m_editor.replaceBetween(m_word, m_editor.cursorPosition(), name);
    m_editor.SendScintilla(QsciScintilla::SCI_GOTOPOS, m_word + static_cast<long>(name.size()));
}

void EditorHelp::showSignature()
{
    m_inCall = true;
    ask(Question::SignatureHelp, m_editor.cursorPosition(), [this](const CodeAnswer& answer) {
        constexpr std::size_t shown = 4;
        m_inCall = m_inCall && !answer.signatures.empty();
        QStringList lines;
        for (std::size_t index = 0; m_inCall && index < std::min(shown, answer.signatures.size()); ++index)
            lines << markedSignature(answer.signatures[index], answer.argument);
        if (m_inCall && answer.signatures.size() > shown)
            lines << QString("… +%1").arg(answer.signatures.size() - shown);
        const int line = m_editor.cursorPlace().first - 1;
        showHint(*m_signature, lines.join('\n'), answer.remark,
                 m_editor.SendScintilla(QsciScintilla::SCI_GETLINEINDENTPOSITION, line));
    });
}

void EditorHelp::showInfo()
{
    showInfoAt(m_editor.cursorPosition());
}

void EditorHelp::showInfoAt(long position)
{
    m_subject = m_editor.wordStart(position);
    if (m_documents.lookUpValue) {
        m_documents.lookUpValue(m_editor.accessAt(position),
                                [this, alive = QPointer(this), subject = m_subject](const QString& value) {
                                    if (alive && subject == m_subject)
                                        showHint(*m_info, value.toHtmlEscaped(), {}, subject);
                                });
        return;
    }
    ask(Question::Hover, position, [this, subject = m_subject](const CodeAnswer& answer) {
        if (subject == m_subject)
            showHint(*m_info, qs(hoverCode(answer)).toHtmlEscaped(), answer.remark, subject);
    });
}

void EditorHelp::showHint(QLabel& hint, const QString& code, const Message& remark, long position)
{
    if (code.isEmpty() || !m_editor.isVisible()) {
        hint.hide();
        return;
    }
    QString text =
        QString("<div style=\"white-space: pre-wrap; font-family: '%1'\">%2</div>").arg(codeFont().family(), code);
    if (!remark.empty())
        text += QString("<p style=\"color: %1\">%2</p>")
                    .arg(colour(Role::Muted).name(), translated(remark).toHtmlEscaped());
    hint.setText(text);
    hint.setWordWrap(false);
    const int width = std::min(hint.sizeHint().width(), m_editor.window()->width() / 2);
    hint.setWordWrap(true);
    hint.resize(width, hint.heightForWidth(width));
    placeBeside(hint, m_editor.screenRectAt(position), &hint == m_signature);
    hint.show();
}

void EditorHelp::goToDefinition()
{
    ask(Question::Definition, m_editor.cursorPosition(), [this](const CodeAnswer& answer) {
        if (answer.definition)
            emit locationWanted(*answer.definition);
        else // A built-in has no definition, so show Quick Info instead.
            showInfo();
    });
}

void EditorHelp::dismiss()
{
    // m_word is kept, so that typing more of the word does not bring the list back.
    m_completions.clear();
    m_inCall = false;
    m_subject = -1;
    for (QWidget* popup : std::initializer_list<QWidget*>{m_popup, m_signature, m_info})
        popup->hide();
}

bool EditorHelp::takeKey(const QKeyEvent& event)
{
    static const std::map<int, int> steps = {
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -8}, {Qt::Key_PageDown, 8}};
    const int key = event.key();
    const bool showing = m_popup->isVisible() || m_signature->isVisible() || m_info->isVisible();
    m_subject = -1;
    m_info->hide();
    if (key == Qt::Key_Escape) {
        m_word = m_popup->isVisible() ? m_word : -1;
        dismiss();
        return showing;
    }
    if (!m_popup->isVisible() || (event.modifiers() & ~Qt::KeypadModifier) != 0)
        return false;
    if (steps.contains(key)) {
        m_popup->step(steps.at(key));
        return true;
    }
    // After a whole word, Enter means a new line.
    const bool whole = m_popup->choice() == qs(m_editor.textBetween(m_word, m_editor.cursorPosition()));
    const bool accepts = key == Qt::Key_Tab || ((key == Qt::Key_Return || key == Qt::Key_Enter) && !whole);
    if (accepts)
        accept();
    return accepts;
}

bool EditorHelp::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::Wheel || type == QEvent::MouseButtonPress) {
        m_word = -1;
        dismiss();
    }
    if (watched == &m_editor) // The events below are for the viewport.
        return false;
    if (type == QEvent::ToolTip) {
        if (const long position = m_editor.positionAt(static_cast<QHelpEvent*>(event)->pos()); position >= 0)
            showInfoAt(position);
    } else if (type == QEvent::Leave ||
               (type == QEvent::MouseMove && m_subject >= 0 &&
                m_editor.wordStart(m_editor.positionAt(static_cast<QMouseEvent*>(event)->pos())) != m_subject)) {
        m_subject = -1;
        m_info->hide();
    } else if (type == QEvent::MouseButtonRelease &&
               static_cast<QMouseEvent*>(event)->modifiers() == Qt::ControlModifier && !m_editor.hasSelectedText()) {
        goToDefinition();
    }
    return false;
}

} // namespace cldeck
