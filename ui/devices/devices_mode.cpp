#include "ui/devices/devices_mode.h"

#include "ui/devices/property_view.h"
#include "ui/devices/start_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QDockWidget>
#include <QVBoxLayout>

namespace cldeck {

DevicesMode::DevicesMode(Shell& shell)
    : Mode(
          "devices", "cpu", [] { return tr("Devices"); }, shell.commands()),
      m_hub(shell.devices()), m_tree(new PlatformTree(m_hub)),
      m_rescan(shell.commands().add(
          {"devices.rescan", Menu::Run, 1, [] { return tr("Look for Devices Again"); }, "view-refresh"},
          [this] { m_hub.scan(); })),
      m_use(shell.commands().add({"devices.use", Menu::Run, 1, [] { return tr("Use This Device"); }, "dialog-ok"},
                                 [this] { m_hub.choose(m_tree->subject()->key); })),
      m_advice(new Banner("deviceAdvice")), m_view(new PropertyView(m_use)), m_placeholder(new Placeholder(m_view)),
      m_treePanel(addPanel(
          "panel.platforms", [] { return tr("Platform Info"); }, m_tree)),
      m_startPanel(addPanel("panel.start", [] { return tr("Start"); }, new StartPanel(shell)))
{
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(m_advice);
    column->addWidget(m_placeholder, 1);
    setCentralWidget(centre);
    m_advice->setClosable(false);
    m_tree->addAction(m_use);
    m_tree->addAction(m_rescan);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_tree, &PlatformTree::subjectChanged, this, &DevicesMode::refresh);
    onTheme(this, [this] { refresh(); });
}

void DevicesMode::arrange()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_treePanel);
    addDockWidget(Qt::LeftDockWidgetArea, m_startPanel);
    resizeDocks({m_treePanel}, {fontMetrics().averageCharWidth() * 44}, Qt::Horizontal);
}

void DevicesMode::refresh()
{
    const PlatformTree::Subject* subject = m_tree->subject();
    const Message advice = m_hub.advice();
    m_use->setEnabled(subject != nullptr && subject->isDevice &&
                      (m_hub.current() == nullptr || subject->key != m_hub.current()->identity()));
    m_advice->say(Banner::Tone::Warning, advice.empty() ? LiveText() : live(advice));
    if (subject != nullptr) {
        m_view->display(*subject);
        m_placeholder->showContent();
    } else if (advice.empty()) {
        m_placeholder->explain([] { return tr("Asking the drivers…"); });
    } else {
        m_placeholder->explain([] { return tr("There is no device to show. Kernels can still be edited."); },
                               {m_rescan});
    }
}

} // namespace cldeck
