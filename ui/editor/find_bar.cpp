#include "ui/editor/find_bar.h"

#include "ui/editor/code_editor.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace cldeck {

FindBar::FindBar()
    : m_wanted(filterEdit([] { return tr("Find"); })), m_replacement(filterEdit([] { return tr("Replace with"); })),
      m_replaceButtons(new QWidget), m_case(addSwitch("matchCase", "Aa", [] { return tr("Match case"); })),
      m_words(addSwitch("wholeWords", "[w]", [] { return tr("Whole words"); })),
      m_pattern(addSwitch("pattern", ".*", [] { return tr("Regular expression"); })), m_count(mutedLabel())
{
    m_wanted->setObjectName("find");
    m_replacement->setObjectName("replacement");
    m_count->setObjectName("matchCount");
    auto* controls = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_case, m_words, m_pattern,
                                         iconButton(
                                             "go-up", [] { return tr("Find Previous"); }, [this] { findNext(true); }),
                                         iconButton("go-down", [] { return tr("Find Next"); }, [this] { findNext(); })})
        controls->addWidget(control);
    controls->addWidget(m_count, 1);
    controls->addWidget(iconButton("dialog-close", [] { return tr("Close"); }, [this] { dismiss(); }));
    auto* buttons = new QHBoxLayout(m_replaceButtons);
    buttons->setContentsMargins(0, 0, 0, 0);
    for (const bool all : {false, true}) {
        QToolButton* button = iconButton(
            "edit-find-replace", [all] { return all ? tr("Replace All") : tr("Replace"); },
            [this, all] { replace(all); });
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 3, 6, 3);
    grid->setSpacing(3);
    grid->addWidget(m_wanted, 0, 0);
    grid->addLayout(controls, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addWidget(m_replaceButtons, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setTabOrder(m_wanted, m_replacement);
    hide();

    m_later.setSingleShot(true);
    m_later.setInterval(150);
    connect(&m_later, &QTimer::timeout, this, &FindBar::search);
    connect(m_wanted, &QLineEdit::textEdited, this, [this] {
        if (m_editor)
            select(m_editor->SendScintilla(QsciScintilla::SCI_GETSELECTIONSTART), false);
    });
    onLanguage(this, [this] { search(); });
}

QToolButton* FindBar::addSwitch(const char* name, const QString& face, const LiveText& meaning)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(face);
    button->setCheckable(true);
    button->setAutoRaise(true);
    setLiveName(button, meaning);
    onLanguage(button, [button, meaning] { button->setToolTip(meaning()); });
    connect(button, &QToolButton::toggled, this, &FindBar::search);
    return button;
}

void FindBar::setEditor(CodeEditor* editor)
{
    if (m_editor) {
        m_editor->disconnect(&m_later);
        m_editor->markMatches({});
    }
    m_editor = editor;
    if (editor != nullptr)
        connect(editor, &QsciScintilla::textChanged, &m_later, qOverload<>(&QTimer::start));
    else
        hide();
    search();
}

void FindBar::open(bool replacing)
{
    if (m_editor && m_editor->hasSelectedText() && !m_editor->selectedText().contains('\n'))
        m_wanted->setText(m_editor->selectedText());
    m_replacement->setVisible(replacing);
    m_replaceButtons->setVisible(replacing);
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
    search();
}

void FindBar::dismiss()
{
    hide();
    search();
    if (m_editor)
        m_editor->setFocus();
}

void FindBar::search()
{
    m_matches.clear();
    m_count->clear();
    if (!m_editor)
        return;
    const QString typed = m_pattern->isChecked() ? m_wanted->text() : QRegularExpression::escape(m_wanted->text());
    const QRegularExpression pattern(
        "(*ANYCRLF)" + (m_words->isChecked() ? R"((?<!\w)(?:)" + typed + R"()(?!\w))" : typed),
        QRegularExpression::MultilineOption |
            (m_case->isChecked() ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
    if (!pattern.isValid()) {
        m_count->setText(tr("Not a valid pattern"));
        m_count->setToolTip(plainTip(pattern.errorString()));
    } else if (!isHidden() && !typed.isEmpty()) {
        // The editor counts bytes, and Qt counts UTF-16 units.
        const QString text = qs(m_editor->utf8Text());
        const auto bytesIn = [](QStringView part) { return static_cast<long>(part.toUtf8().size()); };
        qsizetype units = 0;
        long bytes = 0;
        for (const QRegularExpressionMatch& found : pattern.globalMatch(text)) {
            bytes += bytesIn(QStringView(text).sliced(units, found.capturedStart() - units));
            units = found.capturedStart();
            if (found.capturedLength() > 0)
                m_matches.push_back({bytes, bytes + bytesIn(found.capturedView()), found});
        }
        m_count->setText(translated(Message::tr("%1 {match|matches}", nullptr, m_matches.size())));
    }
    std::vector<std::pair<long, long>> ranges;
    ranges.reserve(m_matches.size());
    for (const Match& match : m_matches)
        ranges.emplace_back(match.start, match.end);
    m_editor->markMatches(ranges);
}

void FindBar::select(long from, bool backwards)
{
    search();
    if (m_matches.empty())
        return;
    const auto count = std::ssize(m_matches);
    const auto next = std::ranges::lower_bound(m_matches, from, {}, &Match::start) - m_matches.begin();
    const auto index = (next + count - (backwards ? 1 : 0)) % count;
    const Match& match = m_matches[static_cast<std::size_t>(index)];
    m_editor->ensureLineVisible(m_editor->placeOf(match.start).first - 1);
    m_editor->SendScintilla(QsciScintilla::SCI_SETSEL, static_cast<unsigned long>(match.start), match.end);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(count));
}

void FindBar::findNext(bool backwards)
{
    show();
    if (m_editor)
        select(m_editor->SendScintilla(backwards ? QsciScintilla::SCI_GETSELECTIONSTART
                                                 : QsciScintilla::SCI_GETSELECTIONEND),
               backwards);
}

std::string FindBar::replacementFor(const Match& match) const
{
    const QString typed = m_replacement->text();
    QString text;
    for (qsizetype at = 0; at < typed.size(); ++at) {
        if (!m_pattern->isChecked() || typed[at] != '\\' || at + 1 == typed.size())
            text += typed[at];
        else if (const QChar next = typed[++at]; next.isDigit())
            text += match.found.captured(next.digitValue());
        else
            text += next == 'n' ? QString(m_editor->eolMode() == QsciScintilla::EolWindows ? "\r\n" : "\n") : next;
    }
    return text.toStdString();
}

void FindBar::replace(bool all)
{
    search();
    if (!m_editor)
        return;
    const long start = m_editor->SendScintilla(QsciScintilla::SCI_GETSELECTIONSTART);
    const long end = m_editor->SendScintilla(QsciScintilla::SCI_GETSELECTIONEND);
    if (all && !m_matches.empty()) {
        // Replace all in one edit, since each change of the text has many listeners.
        std::string text;
        long done = m_matches.front().start;
        for (const Match& match : m_matches)
            text += m_editor->textBetween(std::exchange(done, match.end), match.start) + replacementFor(match);
        m_editor->replaceBetween(m_matches.front().start, done, text);
        const std::size_t count = m_matches.size();
        search();
        m_later.stop();
        m_count->setText(tr("Replaced: %1").arg(count));
    } else if (const auto match = std::ranges::find(m_matches, start, &Match::start);
               match != m_matches.end() && match->end == end) {
        const std::string text = replacementFor(*match);
        m_editor->replaceBetween(start, end, text);
        select(start + static_cast<long>(text.size()), false);
    } else {
        select(start, false);
    }
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (enter && m_replacement->hasFocus())
        replace(event->modifiers().testFlag(Qt::ControlModifier));
    else if (enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

} // namespace cldeck
