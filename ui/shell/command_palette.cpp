#include "ui/shell/command_palette.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cldeck {

CommandPalette::CommandPalette(const ActionRegistry& actions, QWidget* window)
    : QDialog(window, Qt::Popup), m_actions(actions), m_query(filterEdit([] { return tr("Type a command"); })),
      m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setLiveName(m_list, [] { return tr("Commands"); });
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);

    search();
    resize(characterWidth(*this) * 80, fontMetrics().height() * 22);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, fontMetrics().height() * 4)));
    show();
    m_query->setFocus();
}

void CommandPalette::search()
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    m_list->clear();
    const QString query = m_query->text().trimmed();
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    int leading = 0;
    for (const auto& [action, menu, section] : m_actions.entries()) {
        const QString text = ActionRegistry::title(menu).remove(mnemonic) + ": " + action->text();
        // The id is English, so a command from the manual is found in any language.
        const QString searched = text + ' ' + action->objectName();
        if (!action->isEnabled() || !action->isVisible() ||
            !std::ranges::all_of(words, [&](const QString& word) { return searched.contains(looseSearch(word)); }))
            continue;
        auto* item = new QTreeWidgetItem({text, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        const bool leads = action->text().startsWith(query, Qt::CaseInsensitive) ||
                           (query.contains(':') && text.startsWith(query, Qt::CaseInsensitive));
        m_list->insertTopLevelItem(leads ? leading++ : m_list->topLevelItemCount(), item);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    if (const QTreeWidgetItem* item = m_list->currentItem()) {
        // Deferred until the focus is back where the action expects it.
        QTimer::singleShot(0, item->data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger);
        close();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int count = m_list->topLevelItemCount();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        runCurrent();
    } else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && count > 0) {
        const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : count - 1);
        m_list->setCurrentItem(m_list->topLevelItem(row % count));
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace cldeck
