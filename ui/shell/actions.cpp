#include "ui/shell/actions.h"

#include "ui/widgets/theme.h"

#include <QWidget>

namespace cldeck {

QAction* ActionRegistry::add(const ActionSpec& spec, const std::function<void()>& act)
{
    auto* action = new QAction(m_window);
    action->setObjectName(spec.id);
    action->setShortcut(spec.shortcut);
    if (spec.icon != nullptr)
        action->setIcon(themeIcon(spec.icon));
    onLanguage(action, [action, text = spec.text] {
        action->setText(text());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? text() : QString("%1 (%2)").arg(text(), keys));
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

QList<QAction*> ActionRegistry::in(Menu menu) const
{
    QList<QAction*> actions;
    for (const Entry& entry : m_entries) {
        if (entry.menu == menu)
            actions << entry.action;
    }
    return actions;
}

QString ActionRegistry::title(Menu menu)
{
    const std::array titles = {tr("&File"),  tr("Open Example"), tr("&Edit"),     tr("&Run"),
                               tr("&Debug"), tr("&Trace"),       tr("&Analysis"), tr("&View"),
                               tr("Panels"), tr("Theme"),        tr("Language"),  tr("&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

} // namespace cldeck
