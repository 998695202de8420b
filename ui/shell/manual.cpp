#include "ui/shell/manual.h"

#include "ui/shell/manual_page.h"
#include "ui/widgets/controls.h"

#include <QFile>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace cldeck {
namespace {

QString textOfPage(const QString& name)
{
    QFile file(":/manual/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// Lists the pages as the README's table groups them.
void listPages(QListWidget& list)
{
    static const QRegularExpression link(R"(\(docs/([\w.-]+\.md)\))");
    for (const QString& row : textOfPage("../README.md").section("## Documentation", 1).split('\n').filter(link)) {
        auto* group = new QListWidgetItem(row.section('|', 1, 1).trimmed(), &list);
        group->setFlags(Qt::NoItemFlags);
        QFont bold = list.font();
        bold.setBold(true);
        group->setFont(bold);
        for (const auto& match : link.globalMatch(row)) {
            const QString name = match.captured(1);
            auto* item = new QListWidgetItem(textOfPage(name).section('\n', 0, 0).mid(2), &list);
            item->setData(Qt::UserRole, name);
        }
    }
}

} // namespace

void Manual::showTopic(QWidget* window, const QString& topic)
{
    auto* manual = window->findChild<Manual*>(QString(), Qt::FindDirectChildrenOnly);
    if (manual == nullptr)
        manual = new Manual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->m_text->setSource(ManualPage::address(topic));
    manual->m_text->setFocus();
}

Manual::Manual(QWidget* parent) : QDialog(parent), m_pages(new QListWidget), m_text(new ManualPage)
{
    onLanguage(this, [this] { setWindowTitle(tr("Manual")); });
    setLiveName(m_pages, [] { return tr("Pages"); });
    setLiveName(m_text, [] { return tr("Manual"); });
    listPages(*m_pages);
    m_pages->setWordWrap(true);
    m_pages->setTextElideMode(Qt::ElideNone);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setSpacing(2);
    m_pages->setFixedWidth(30 * characterWidth(*this));
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const QString name = item->data(Qt::UserRole).toString(); name != m_text->source().fileName())
            m_text->setSource(ManualPage::address(name));
    });
    connect(m_text, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        const QAbstractItemModel& model = *m_pages->model();
        for (const auto& row : model.match(model.index(0, 0), Qt::UserRole, page.fileName(), 1, Qt::MatchExactly))
            m_pages->setCurrentIndex(row);
    });

    QToolButton* back = iconButton("go-previous", [] { return tr("Go Back"); }, [this] { m_text->backward(); });
    back->setEnabled(false);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QLineEdit* search = filterEdit([] { return tr("Search the manual"); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!m_text->find(search->text())) {
            m_text->moveCursor(QTextCursor::Start);
            m_text->find(search->text());
        }
    });
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        for (int row = 0; row < m_pages->count(); ++row) {
            QListWidgetItem& page = *m_pages->item(row);
            page.setHidden(!textOfPage(page.data(Qt::UserRole).toString()).contains(looseSearch(words)));
        }
    });
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });

    QHBoxLayout* bar = controlBar();
    bar->addWidget(back);
    bar->addWidget(search, 1);
    auto* row = new QHBoxLayout;
    row->addWidget(m_pages);
    row->addWidget(m_text, 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addLayout(row, 1);
    resize(QSize(1100, 720).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

} // namespace cldeck
