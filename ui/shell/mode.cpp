#include "ui/shell/mode.h"

#include <QChildEvent>
#include <QDataStream>
#include <QDockWidget>
#include <QIODevice>
#include <QTabBar>
#include <QTimer>

namespace cldeck {

Mode::Mode(const char* id, const char* icon, LiveText title, Menu panels, ActionRegistry& actions)
    : m_icon(icon), m_title(std::move(title)), m_panelMenu(panels), m_actions(actions)
{
    setObjectName(id);
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
}

/// A click on a tab focuses its panel, so that F1 finds it. A panel that is raised by code takes no focus.
void Mode::childEvent(QChildEvent* event)
{
    QMainWindow::childEvent(event);
    if (const auto* tabs = qobject_cast<QTabBar*>(event->child()); tabs != nullptr && event->polished()) {
        connect(tabs, &QTabBar::tabBarClicked, this, &Mode::focusClickedPanel, Qt::UniqueConnection);
        connect(tabs, &QTabBar::tabBarDoubleClicked, this, &Mode::maximiseClickedPanel, Qt::UniqueConnection);
    }
}

QDockWidget* Mode::panelOfTab(int tab) const
{
    const auto panels = findChildren<QDockWidget*>();
    const auto found = std::ranges::find(panels, qobject_cast<QTabBar*>(sender())->tabText(tab), &QWidget::windowTitle);
    return found != panels.end() ? *found : nullptr;
}

void Mode::focusClickedPanel(int tab)
{
    // With any other reason, a list would go to its first row.
    if (const QDockWidget* panel = panelOfTab(tab))
        panel->widget()->setFocus(Qt::MouseFocusReason);
}

void Mode::maximiseClickedPanel(int tab)
{
    // Queued, because it hides the tabs that are being clicked.
    if (const QDockWidget* panel = panelOfTab(tab))
        QTimer::singleShot(0, this, [this, panel] { toggleMaximised(panel->widget()); });
}

void Mode::toggleMaximised(const QWidget* inside)
{
    if (isMaximised()) {
        centralWidget()->show();
        restoreState(std::exchange(m_beforeMaximised, {}));
        return;
    }
    m_beforeMaximised = saveState();
    bool inPanel = false;
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        inPanel = inPanel || panel->isAncestorOf(inside);
        panel->setVisible(panel->isAncestorOf(inside));
    }
    centralWidget()->setVisible(!inPanel);
}

QDockWidget* Mode::addPanel(const char* id, const LiveText& title, QWidget* content)
{
    auto* panel = new QDockWidget(this);
    panel->setObjectName(id);
    panel->setWidget(content);
    panel->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    onLanguage(panel, [panel, title] { panel->setWindowTitle(title()); });
    connect(panel, &QDockWidget::visibilityChanged, this, &Mode::fitTitles, Qt::QueuedConnection);
    connect(panel, &QDockWidget::dockLocationChanged, this, &Mode::fitTitles, Qt::QueuedConnection);
    // Closing the maximised panel would leave nothing.
    connect(
        panel->toggleViewAction(), &QAction::toggled, this,
        [this] {
            if (isMaximised() && std::ranges::all_of(findChildren<QDockWidget*>(), &QWidget::isHidden) &&
                centralWidget()->isHidden())
                toggleMaximised(nullptr);
        },
        Qt::QueuedConnection);
    m_actions.add({id, m_panelMenu, 0, title}, [this, panel] {
        emit wanted();
        bringForward(panel);
        panel->widget()->setFocus();
    });
    return panel;
}

void Mode::fitTitles()
{
    // A panel behind a tab needs no title of its own, and can be dragged by the tab.
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        const bool tabbed = std::ranges::any_of(tabifiedDockWidgets(panel),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        if (QWidget* title = panel->titleBarWidget(); tabbed != (title != nullptr)) {
            panel->setTitleBarWidget(tabbed ? new QWidget : nullptr);
            delete title;
        }
    }
}

void Mode::bringForward(QDockWidget* panel)
{
    if (isMaximised() && panel->isHidden())
        toggleMaximised(nullptr);
    panel->show();
    panel->raise();
}

bool Mode::isInFront(const QDockWidget* panel)
{
    // Qt does not hide a panel behind another tab, but moves it out of the window.
    return panel->isVisible() && panel->x() >= 0;
}

void Mode::resetLayout()
{
    if (isMaximised())
        toggleMaximised(nullptr);
    for (QDockWidget* panel : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        removeDockWidget(panel);
        panel->setHidden(false);
    }
    arrange();
}

void Mode::restoreStoredLayout()
{
    // Qt would squeeze in a panel that the stored layout lacks. Tab it behind its default neighbour instead.
    const auto isStored = [this](const QDockWidget* panel) {
        QByteArray name;
        QDataStream stream(&name, QIODevice::WriteOnly);
        stream << panel->objectName();
        return m_storedState.contains(name);
    };
    QList<std::pair<QDockWidget*, QDockWidget*>> newcomers;
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        const QList<QDockWidget*> beside = tabifiedDockWidgets(panel);
        if (const auto known = std::ranges::find_if(beside, isStored); known != beside.end() && !isStored(panel))
            newcomers.emplace_back(*known, panel);
    }
    restoreState(m_storedState);
    for (const auto& [neighbour, panel] : newcomers) {
        tabifyDockWidget(neighbour, panel);
        neighbour->raise();
    }
}

void Mode::showEvent(QShowEvent* event)
{
    // Arranged only now, because the panels' sizes are fractions of the window's final size.
    if (!std::exchange(m_arranged, true)) {
        arrange();
        restoreStoredLayout();
    }
    for (QAction* action : m_scopedShortcuts)
        ActionRegistry::setKeysActive(*action, true);
    QMainWindow::showEvent(event);
}

void Mode::hideEvent(QHideEvent* event)
{
    for (QAction* action : m_scopedShortcuts) {
        if (action != nullptr) // The window hides once more while it is destroyed.
            ActionRegistry::setKeysActive(*action, false);
    }
    QMainWindow::hideEvent(event);
}

void Mode::scopeShortcutToMode(const char* action)
{
    QAction* own = m_actions.get(action);
    m_scopedShortcuts.append(own);
    ActionRegistry::setKeysActive(*own, false);
}

} // namespace cldeck
