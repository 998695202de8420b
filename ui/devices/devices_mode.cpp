#include "ui/devices/devices_mode.h"

#include "core/devices/report.h"
#include "core/workflows/devices.h"
#include "ui/devices/compare_page.h"
#include "ui/devices/doctor_page.h"
#include "ui/devices/fact_pages.h"
#include "ui/devices/formats_page.h"
#include "ui/devices/peaks_page.h"
#include "ui/devices/property_view.h"
#include "ui/devices/start_panel.h"
#include "ui/devices/target_actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cldeck {

DevicesMode::DevicesMode(Shell& shell)
    : Mode(
          "devices", "computer-symbolic", [] { return tr("Devices"); }, Menu::DevicePanels, shell.commands()),
      m_shell(shell), m_hub(shell.devices()), m_tree(new PlatformTree(m_hub)),
      m_rescan(shell.commands().add(
          {"devices.rescan", Menu::Devices, 0, [] { return tr("Rescan Devices"); }, "view-refresh"},
          [this] { m_hub.scan(); })),
      m_use(shell.commands().add({"devices.use", Menu::Devices, 0, [] { return tr("Use This Device"); }, "dialog-ok"},
                                 [this] { m_hub.choose(m_tree->subject()->key); })),
      m_advice(new Banner("deviceAdvice")), m_pages(new QTabWidget),
      m_treePanel(addPanel(
          "panel.platforms", [] { return tr("Platform Info"); }, m_tree)),
      m_startPanel(addPanel("panel.start", [] { return tr("Start"); }, new StartPanel(shell)))
{
    addReportActions();
    addPages();
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(m_advice);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
    m_advice->setClosable(false);
    m_tree->addActions(
        {m_use, m_rescan, shell.commands().get("devices.openReport"), shell.commands().get("devices.pasteReport")});
    connect(new TargetActions(shell, *m_tree), &TargetActions::surveyed, this, [this] { showPage(m_compare); });
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_tree, &PlatformTree::subjectChanged, this, &DevicesMode::refresh);
    connect(m_pages, &QTabWidget::currentChanged, this, &DevicesMode::refresh);
    onTheme(this, [this] { refresh(); });
}

void DevicesMode::addReportActions()
{
    ActionRegistry& actions = m_shell.commands();
    actions.add({"devices.openReport", Menu::Devices, 3, [] { return tr("Open Device Report…"); }, "document-import"},
                [this] {
                    for (const QString& file :
                         QFileDialog::getOpenFileNames(this, tr("A report of cldeck, or the output of clinfo")))
                        addReport(QFileInfo(file).fileName(), readReport(file.toStdString()));
                });
    actions.add({"devices.pasteReport", Menu::Devices, 3, [] { return tr("Paste Device Report"); }, "edit-paste"},
                [this] { addReport(tr("Clipboard"), parseReport(QApplication::clipboard()->text().toStdString())); });
    actions.add(
        {"devices.exportJson", Menu::Devices, 3, [] { return tr("Save Device Report as JSON…"); }, "document-save-as"},
        [this] {
            save("devices.json", formatJson(workflows::DevicesReport{.verdict = {}, .inventory = m_hub.inventory()}));
        });
    actions.add({"devices.exportMarkdown", Menu::Devices, 3, [] { return tr("Export Devices as Markdown…"); },
                 "document-export"},
                [this] { save("devices.md", m_compare->inMarkdown()); });
}

void DevicesMode::addPages()
{
    ActionRegistry& actions = m_shell.commands();
    auto* peaks = new PeaksPage(m_shell);
    auto* doctor = new DoctorPage(m_shell);
    m_compare = new ComparePage(*m_tree, actions);
    m_pages->setDocumentMode(true);
    addPage(new PropertyView(m_use), "page.properties", [] { return tr("Properties"); });
    addPage(new ExtensionsPage, "page.extensions", [] { return tr("Extensions"); });
    addPage(new FormatsPage(m_shell.preferences()), "page.formats", [] { return tr("Image formats"); });
    addPage(new ProcessorPage, "page.processor", [] { return tr("Processor"); });
    addPage(peaks, "page.peaks", [] { return tr("Peaks"); });
    addPage(m_compare, "page.sideBySide", [] { return tr("Side by side"); });
    addPage(doctor, "page.doctor", [] { return tr("Doctor"); });
    connect(m_tree, &PlatformTree::subjectChanged, doctor,
            [this, doctor] { doctor->setTarget(m_tree->subject() != nullptr ? m_tree->subject()->target : ""); });
    connect(peaks, &PeaksPage::wanted, this, [this, peaks] { showPage(peaks); });
    connect(doctor, &DoctorPage::wanted, this, [this, doctor] { showPage(doctor); });
}

void DevicesMode::addPage(DevicePage* page, const char* id, const LiveText& title)
{
    const int index = m_pages->addTab(page, {});
    onLanguage(page, [this, index, title] { m_pages->setTabText(index, title()); });
    m_shell.commands().add({id, Menu::DevicePanels, 1, title}, [this, page] { showPage(page); });
}

void DevicesMode::showPage(DevicePage* page)
{
    emit wanted();
    m_pages->setCurrentWidget(page);
}

void DevicesMode::addReport(const QString& title, const Result<Inventory>& report)
{
    if (!report) {
        m_shell.showError(report.error());
        return;
    }
    m_shell.banner().clear();
    m_tree->addReport(title, *report);
    emit wanted();
}

void DevicesMode::save(const QString& suggestion, const std::string& text)
{
    const QString file = askForOutput(this, {{}, suggestion});
    if (const auto saved = file.isEmpty() ? Result<>() : writeFileAtomically(file.toStdString(), text); !saved)
        m_shell.showError(saved.error());
}

void DevicesMode::arrange()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_treePanel);
    addDockWidget(Qt::LeftDockWidgetArea, m_startPanel);
    resizeDocks({m_treePanel}, {characterWidth(*this) * 44}, Qt::Horizontal);
}

void DevicesMode::refresh()
{
    const PlatformTree::Subject* subject = m_tree->subject();
    const Message advice = m_hub.advice();
    m_use->setEnabled(subject != nullptr && subject->isUsable() &&
                      (m_hub.current() == nullptr || subject->key != m_hub.current()->identity()));
    const auto trigger = [this](const char* id) {
        QAction* action = m_shell.commands().get(id);
        return Banner::Choice{[action] { return action->text(); }, [action] { action->trigger(); }};
    };
    m_advice->say(Banner::Tone::Warning, advice.empty() ? LiveText() : live(advice),
                  {trigger("devices.doctor"), trigger("devices.rescan")});
    const PlatformTree::Subject nothing{
        .key = {},
        .remark = advice.empty() ? Message::tr("Asking the drivers…")
                                 : Message::tr("There is no device to show. Kernels can still be edited.")};
    static_cast<DevicePage*>(m_pages->currentWidget())->display(subject != nullptr ? *subject : nothing);
}

} // namespace cldeck
