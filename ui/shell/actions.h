// The one registry of actions, which feeds the menus, the shortcuts and the command palette.
#pragma once

#include "ui/widgets/text.h"

#include <QAction>
#include <QCoreApplication>

namespace cldeck {

enum class Menu : std::uint8_t {
    File,
    Examples,
    Edit,
    Devices,
    Run,
    Debug,
    Tune,
    Trace,
    Calls,
    Stops,
    Analysis,
    View,
    DevicePanels,
    WorkbenchPanels,
    TracePanels,
    AnalysisPanels,
    Theme,
    Language,
    Help
};

class Preferences;

struct ActionSpec {
    const char* id;
    Menu menu;
    int section; // A menu sorts by this, with a separator between sections.
    LiveText text;
    const char* icon = nullptr;
    QKeySequence shortcut = {};
};

class ActionRegistry {
    Q_DECLARE_TR_FUNCTIONS(cldeck::ActionRegistry)

public:
    struct Entry {
        QAction* action;
        Menu menu;
        int section;
    };

    /// The window owns the actions, and their shortcuts work anywhere in it.
    explicit ActionRegistry(QWidget* window) : m_window(window) {}

    QAction* add(const ActionSpec& spec, const std::function<void()>& act);
    /// The id must have been added.
    [[nodiscard]] QAction* get(const char* id) const;
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    static QString title(Menu menu);

    /// Gives each action the keys that the user has chosen for it, or else its own.
    void applyKeys(const Preferences& preferences) const;
    /// Whether or not they work at the moment.
    static QKeySequence keysOf(const QAction& action);
    /// For keys that work in one mode only.
    static void setKeysActive(QAction& action, bool active);
    /// Another action that these keys would trigger at the same time. Null if there is none.
    [[nodiscard]] const QAction* rivalFor(const QAction& action, const QKeySequence& keys) const;

private:
    QWidget* m_window;
    std::vector<Entry> m_entries; // Sorted by menu, then by section.
};

} // namespace cldeck
