#include "ui/shell/actions.h"

#include "ui/shell/preferences.h"
#include "ui/widgets/theme.h"

#include <QWidget>

namespace cldeck {

namespace {

void describeInTip(QAction& action)
{
    const QString keys = ActionRegistry::keysOf(action).toString(QKeySequence::NativeText);
    action.setToolTip(keys.isEmpty() ? action.text() : QString("%1 (%2)").arg(action.text(), keys));
}

} // namespace

QAction* ActionRegistry::add(const ActionSpec& spec, const std::function<void()>& act)
{
    auto* action = new QAction(m_window);
    action->setObjectName(spec.id);
    action->setShortcut(spec.shortcut);
    if (spec.icon != nullptr)
        action->setIcon(themeIcon(spec.icon));
    onLanguage(action, [action, text = spec.text] {
        action->setText(text());
        describeInTip(*action);
    });
    QObject::connect(action, &QAction::triggered, action, [act] { act(); });
    m_window->addAction(action);

    const auto order = [](const Entry& entry) { return std::pair(entry.menu, entry.section); };
    m_entries.insert(std::ranges::upper_bound(m_entries, std::pair(spec.menu, spec.section), {}, order),
                     {action, spec.menu, spec.section});
    return action;
}

QAction* ActionRegistry::get(const char* id) const
{
    const auto found =
        std::ranges::find_if(m_entries, [id](const Entry& entry) { return entry.action->objectName() == id; });
    if (found == m_entries.end())
        qFatal("No action has the id %s", id);
    return found->action;
}

QString ActionRegistry::title(Menu menu)
{
    const std::array titles = {tr("&File"),         tr("Open Example"),     tr("&Edit"),        tr("Dev&ices"),
                               tr("&Run"),          tr("&Debug"),           tr("T&uning"),      tr("&Trace"),
                               tr("Call List"),     tr("API Debugger"),     tr("&Analysis"),    tr("&View"),
                               tr("Device Panels"), tr("Workbench Panels"), tr("Trace Panels"), tr("Analysis Panels"),
                               tr("Theme"),         tr("Language"),         tr("&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

QKeySequence ActionRegistry::keysOf(const QAction& action)
{
    return action.property("keys").isValid() ? action.property("keys").value<QKeySequence>() : action.shortcut();
}

void ActionRegistry::setKeysActive(QAction& action, bool active)
{
    action.setProperty("keys", keysOf(action));
    action.setProperty("keysActive", active);
    action.setShortcut(active ? keysOf(action) : QKeySequence());
}

void ActionRegistry::applyKeys(const Preferences& preferences) const
{
    for (const auto& [action, menu, section] : m_entries) {
        if (!action->property("ownKeys").isValid())
            action->setProperty("ownKeys", keysOf(*action));
        const QKeySequence keys =
            preferences.keysFor(action->objectName()).value_or(action->property("ownKeys").value<QKeySequence>());
        action->setProperty("keys", keys);
        action->setShortcut(action->property("keysActive") == false ? QKeySequence() : keys);
        describeInTip(*action);
    }
}

const QAction* ActionRegistry::rivalFor(const QAction& action, const QKeySequence& keys) const
{
    const auto modeOf = [](const QAction& one) {
        return one.property("keysActive").isValid() ? one.objectName().section('.', 0, 0) : QString();
    };
    const auto rival = std::ranges::find_if(m_entries, [&](const Entry& other) {
        const bool apart =
            !modeOf(action).isEmpty() && !modeOf(*other.action).isEmpty() && modeOf(action) != modeOf(*other.action);
        return other.action != &action && !keys.isEmpty() && keysOf(*other.action) == keys && !apart;
    });
    return rival != m_entries.end() ? rival->action : nullptr;
}

} // namespace cldeck
