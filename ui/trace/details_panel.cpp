#include "ui/trace/details_panel.h"

#include "core/base/units.h"
#include "core/trace/ledger/object_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text_view.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTextBlock>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

DetailsPanel::DetailsPanel(Subject subject, TraceDocument& document, const QList<QAction*>& actions)
    : m_subject(subject), m_document(document), m_title(headingLabel()),
      m_tree(new Table(
          subject == Subject::Call ? "callDetails" : "objectDetails",
          [subject] { return subject == Subject::Call ? tr("Call") : tr("Properties"); },
          [] { return QStringList{tr("Name"), tr("Value")}; })),
      m_text(makeTextView(subject == Subject::Call ? "callSource" : "objectSource", [] { return tr("Full text"); }))
{
    m_title->setObjectName(subject == Subject::Call ? "callTitle" : "objectTitle");
    m_title->setMargin(6);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tree->setSortingEnabled(false);
    m_tree->setIndentation(fontMetrics().height() * 2 / 3);
    m_tree->setColumnWidth(0, characterWidth(*this) * 23);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_tree);
    splitter->addWidget(m_text);
    splitter->setSizes({1000, 800});
    auto* content = new QWidget;
    QVBoxLayout* column = tightColumn(content);
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    for (QAction* action : actions)
        head->addWidget(actionButton(action));
    column->addLayout(head);
    column->addWidget(splitter, 1);
    m_placeholder = new Placeholder(content);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_tree);

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showText(detailAt(index)); });
    const auto followLink = [this](const QModelIndex& index) {
        // Queued, because following a link rebuilds the row that was clicked.
        const Detail* detail = detailAt(index);
        if (detail != nullptr && detail->call) {
            QTimer::singleShot(0, this, [this, call = *detail->call] {
                m_document.selectObject(m_document.object());
                m_document.jumpTo(call);
            });
        } else if (detail != nullptr && detail->object) {
            // In Properties, a link to another object only selects it, and does not filter the calls.
            QTimer::singleShot(0, this, [this, object = *detail->object] {
                m_subject == Subject::Call || object == m_document.object() ? m_document.follow(object)
                                                                            : m_document.selectObject(object);
            });
        }
    };
    connect(m_tree, &Table::activated, this, followLink);
    connect(m_tree, &Table::clicked, this,
            [followLink](const QModelIndex& index) { followLink(index.column() == 1 ? index : QModelIndex()); });
    for (const auto signal : {&TraceDocument::objectChanged, &TraceDocument::progressed})
        connect(&document, signal, this, [this] { rebuild(false); });
    onLanguage(this, [this] { rebuild(true); });
    onTheme(this, [this] { rebuild(true); });
}

void DetailsPanel::rebuild(bool always)
{
    const auto call = m_subject == Subject::Call ? m_document.current() : m_document.moment();
    const Radix radix = m_document.filter().radix;
    std::vector<Detail> details;
    if (call && m_subject == Subject::Call) {
        details = detailsOf(m_document.trace(), *call, radix);
        m_title->setText(
            QString("%1  #%2").arg(qs(apiFunction(m_document.trace().calls()[*call].function).name)).arg(*call));
    } else if (call && m_document.object() != trace::none) {
        details = propertiesOf(m_document.ledger(), m_document.object(), *call, radix);
        m_title->setText(qs(nameOfObject(m_document.trace(), m_document.object())));
    }
    if (details == m_details && !always)
        return;
    m_rows.clear();
    m_tree->clearRows();
    m_details = std::move(details);
    if (m_details.empty()) {
        m_placeholder->explain([subject = m_subject] {
            return subject == Subject::Call ? tr("Choose a call to see its arguments and times.")
                                            : tr("Choose an object or a call to see properties.");
        });
        return;
    }
    addRows(*m_tree->items().invisibleRootItem(), m_details);
    for (int row = 0; row < m_tree->items().rowCount(); ++row) {
        m_tree->setFirstColumnSpanned(row, {}, true);
        m_tree->expand(m_tree->model()->index(row, 0));
    }
    const auto withText = std::ranges::find_if(m_rows, [](const Detail* detail) { return !detail->whole.empty(); });
    showText(withText != m_rows.end() ? *withText : nullptr);
    m_placeholder->showContent();
}

void DetailsPanel::addRows(QStandardItem& parent, const std::vector<Detail>& details)
{
    for (const Detail& detail : details) {
        QStandardItem* name = Table::cell(translated(detail.name));
        QStandardItem* value =
            Table::cell(translated(detail.value), detail.whole.empty() ? QIcon() : themeIcon("document-preview"));
        name->setData(static_cast<qulonglong>(m_rows.size()), Table::payloadRole);
        m_rows.push_back(&detail);
        QFont font = m_tree->font();
        if (detail.object || detail.location || detail.call) {
            font.setUnderline(true);
            value->setFont(font);
            value->setForeground(colour(Role::Accent));
        } else if (&details == &m_details) {
            font.setBold(true);
            name->setFont(font);
        }
        addRows(*name, detail.children);
        parent.appendRow({name, value});
    }
}

const Detail* DetailsPanel::detailAt(const QModelIndex& index) const
{
    const auto row = index.siblingAtColumn(0).data(Table::payloadRole).toULongLong();
    return index.isValid() && row < m_rows.size() ? m_rows[row] : nullptr;
}

void DetailsPanel::showSource(const Location& location)
{
    const Detail place{{}, {}, {}, {}, location};
    showText(&place);
}

void DetailsPanel::showText(const Detail* detail)
{
    constexpr std::size_t shownLimit = 2 * mebibyte; // Laying out more would stall the window.
    m_text->setVisible(detail != nullptr && (detail->location || !detail->whole.empty()));
    if (m_text->isHidden())
        return;
    if (!detail->location) {
        m_text->setPlainText(qs(detail->whole.substr(0, shownLimit)));
        return;
    }
    const auto source = readFile(detail->location->file, shownLimit);
    m_text->setPlainText(source ? qs(*source) : translated(source.error().message));
    QTextCursor line(m_text->document()->findBlockByNumber(source ? detail->location->line - 1 : 0));
    line.movePosition(QTextCursor::EndOfBlock);
    line.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    m_text->setTextCursor(line);
    QTimer::singleShot(0, m_text, &QPlainTextEdit::centerCursor);
}

} // namespace cldeck
