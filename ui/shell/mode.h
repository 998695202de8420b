// One of the window's modes: a dock layout that is saved, and can be reset.
#pragma once

#include "ui/shell/actions.h"

#include <QMainWindow>
#include <QPointer>

namespace cldeck {

class Mode : public QMainWindow {
    Q_OBJECT
public:
    Mode(const char* id, const char* icon, LiveText title, Menu panels, ActionRegistry& actions);

    [[nodiscard]] const char* icon() const { return m_icon; }
    [[nodiscard]] const LiveText& title() const { return m_title; }

    /// Returns to where the last link was followed from.
    virtual void goBack() {}
    void resetLayout();
    /// Gives the whole mode to the panel that has this widget, or to the centre; or ends that.
    void toggleMaximised(const QWidget* inside);
    [[nodiscard]] bool isMaximised() const { return !m_beforeMaximised.isEmpty(); }
    void restoreLayout(const QByteArray& state) { m_storedState = state; }
    [[nodiscard]] QByteArray layoutState() const
    {
        return isMaximised() ? m_beforeMaximised : m_arranged ? saveState() : m_storedState;
    }

signals:
    /// The mode should be shown, because one of its panels was asked for.
    void wanted();

protected:
    /// Also adds the action that shows the panel. `id` is saved with the layout.
    QDockWidget* addPanel(const char* id, const LiveText& title, QWidget* content);
    /// The action has its shortcut only while this mode is shown, so that another mode can use the same.
    void scopeShortcutToMode(const char* action);
    void bringForward(QDockWidget* panel);
    static bool isInFront(const QDockWidget* panel);
    /// Puts every panel where it is by default.
    virtual void arrange() = 0;

    void childEvent(QChildEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fitTitles();
    /// Null if no panel has that tab.
    [[nodiscard]] QDockWidget* panelOfTab(int tab) const;
    void focusClickedPanel(int tab);
    void maximiseClickedPanel(int tab);
    void restoreStoredLayout();

    const char* m_icon;
    LiveText m_title;
    Menu m_panelMenu;
    ActionRegistry& m_actions;
    QByteArray m_storedState;
    bool m_arranged = false;
    QByteArray m_beforeMaximised;
    QList<QPointer<QAction>> m_scopedShortcuts;
};

} // namespace cldeck
