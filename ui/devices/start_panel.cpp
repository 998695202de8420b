#include "ui/devices/start_panel.h"

#include "ui/shell/examples.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace cldeck {
namespace {

constexpr int actionRole = Qt::UserRole;
constexpr int fileRole = Qt::UserRole + 1;

} // namespace

StartPanel::StartPanel(Shell& shell) : m_shell(shell)
{
    setObjectName("startPanel");
    setLiveName(this, [] { return tr("Examples and recent files"); });
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    setFrameShape(QFrame::NoFrame);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTreeWidget::itemClicked, this, &StartPanel::open);
    // Queued, because the item that was clicked is still in use.
    connect(&shell.preferences(), &Preferences::changed, this, &StartPanel::rebuild, Qt::QueuedConnection);
    onLanguage(this, [this] { rebuild(); });
}

void StartPanel::rebuild()
{
    clear();
    const auto addHeading = [this](const QString& text) {
        auto* heading = new QTreeWidgetItem(this, {text});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setSizeHint(0, {0, fontMetrics().height() * 7 / 4});
        return heading;
    };
    const auto addLink = [](QTreeWidgetItem* heading, const QString& text, const QString& tip, const char* icon) {
        auto* item = new QTreeWidgetItem(heading, {text});
        item->setToolTip(0, plainTip(tip));
        item->setIcon(0, themeIcon(icon));
        item->setForeground(0, colour(Role::Accent));
        return item;
    };
    QTreeWidgetItem* heading = invisibleRootItem();
    addLink(heading, tr("New Kernel"), {}, "document-new")->setData(0, actionRole, QByteArray("file.new"));
    addLink(heading, tr("Open…"), {}, "document-open")->setData(0, actionRole, QByteArray("file.open"));
    if (const QStringList files = m_shell.preferences().recentFiles(); !files.isEmpty()) {
        heading = addHeading(tr("Recent files"));
        for (const QString& file : files.mid(0, 5))
            addLink(heading, QFileInfo(file).fileName(), file, "document-open-recent")->setData(0, fileRole, file);
    }
    heading = addHeading(tr("Examples"));
    for (const Example& example : examples())
        addLink(heading, translated(example.title), translated(example.summary), "code-function")
            ->setData(0, actionRole, QByteArray("example.") + example.name);
    expandAll();
}

void StartPanel::open(const QTreeWidgetItem* item)
{
    if (const QByteArray id = item->data(0, actionRole).toByteArray(); !id.isEmpty())
        m_shell.commands().get(id.constData())->trigger();
    else if (const QString file = item->data(0, fileRole).toString(); !file.isEmpty())
        emit m_shell.openRequested(file.toStdString());
}

void StartPanel::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        open(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace cldeck
