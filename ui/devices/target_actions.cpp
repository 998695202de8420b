#include "ui/devices/target_actions.h"

#include "core/cluster/cluster.h"
#include "ui/devices/targets_dialog.h"
#include "ui/widgets/banner.h"

#include <QLabel>
#include <QStatusBar>

namespace cldeck {

TargetActions::TargetActions(Shell& shell, PlatformTree& tree)
    : QObject(&tree), m_shell(shell), m_tree(tree), m_hub(shell.devices().targets())
{
    ActionRegistry& actions = shell.commands();
    QAction* edit =
        actions.add({"targets.edit", Menu::Devices, 2, [] { return tr("Targets…"); }, "network-server"}, [this] {
            // Saving the targets unchanged picks up what other processes have saved. The dialog's OK reports any
            // failure.
            (void)m_hub.setTargets(m_hub.targets());
            TargetsDialog(m_shell).exec();
        });
    QAction* join = actions.add(
        {"targets.connect", Menu::Devices, 2, [] { return tr("Connect to This Target"); }, "network-connect"},
        [this] { m_hub.connectTo(selected()->target.name); });
    QAction* leave = actions.add({"targets.disconnect", Menu::Devices, 2,
                                  [] { return tr("Disconnect from This Target"); }, "network-disconnect"},
                                 [this] { m_hub.disconnectFrom(std::string(selected()->target.name)); });
    QAction* look = actions.add(
        {"targets.survey", Menu::Devices, 2, [] { return tr("Survey This Cluster"); }, "view-split-left-right"},
        [this] { survey(); });
    tree.addActions({edit, join, leave, look});
    const auto enable = [=, this] {
        const TargetHub::Entry* entry = selected();
        join->setEnabled(entry != nullptr && !entry->connecting);
        leave->setEnabled(entry != nullptr && (entry->connecting || entry->inventory));
        look->setEnabled(entry != nullptr && entry->target.slurm);
    };
    connect(&tree, &PlatformTree::subjectChanged, this, enable);
    connect(&m_hub, &TargetHub::changed, this, enable);
    enable();

    QLabel* news = plainLabel();
    news->setObjectName("targetNews");
    shell.statusBar()->addPermanentWidget(news);
    connect(&m_hub, &TargetHub::news, news, [news](const Message& text) { news->setText(translated(text)); });
    if (const auto& loaded = m_hub.loaded(); !loaded)
        shell.showError(loaded.error());
}

const TargetHub::Entry* TargetActions::selected() const
{
    return m_tree.subject() != nullptr ? m_hub.find(m_tree.subject()->target) : nullptr;
}

void TargetActions::survey()
{
    const std::string name = selected()->target.name;
    m_shell.banner().say(Banner::Tone::Notice,
                         live(Message::tr("Surveying %1, with one short job for each kind of node…").with(name)),
                         {{[] { return tr("Stop"); }, [this] { m_task.cancel(); }}});
    m_task.start(
        [this, connection = m_hub.connections().to(name).value(),
         timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            const auto add = [&](const SurveyedKind& kind) {
                if (kind.inventory)
                    context.tell([this, kind] { m_tree.addReport(qs(kind.kind.title()), *kind.inventory); });
            };
            return workflows::describeCluster({connection, true, add}, {context.stop, timeout});
        },
        [this](const workflows::ClusterReport& report) {
            m_shell.lastReport().keep(report);
            Message text;
            for (const SurveyedKind& kind : report.surveyed) {
                if (const Message remark = kind.inventory ? kind.warning : kind.inventory.error().message;
                    !remark.empty())
                    text = joined(text, "\n", joined(Message::verbatim(kind.kind.title()), ": ", remark));
            }
            text = joined(text, "\n", report.verdict.error);
            m_shell.banner().say(Banner::Tone::Warning, text.empty() ? LiveText() : live(text));
            emit surveyed();
        });
}

} // namespace cldeck
