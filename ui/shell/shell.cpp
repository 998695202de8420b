#include "ui/shell/shell.h"

#include "ui/shell/menus.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/eliding_box.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

Shell::Shell(Preferences& preferences)
    : m_preferences(preferences), m_actions(this), m_devices(preferences), m_banner(new Banner("shellBanner")),
      m_recoveryBanner(new Banner("recoveryBanner")), m_modes(new QStackedWidget), m_rail(new QToolBar),
      m_modeActions(new QActionGroup(this))
{
    setWindowTitle("cldeck");
    setWindowIcon(QIcon(":/icons/cldeck.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(m_recoveryBanner);
    column->addWidget(m_banner);
    column->addWidget(m_modes, 1);
    setCentralWidget(centre);
    statusBar()->setSizeGripEnabled(false);

    m_rail->setMovable(false);
    m_rail->setIconSize({26, 26});
    m_rail->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setLiveName(m_rail, [] { return tr("Modes"); });
    addToolBar(Qt::LeftToolBarArea, m_rail);
    addShellActions(*this);
    m_actions.add({"view.resetLayout", Menu::View, 2, [] { return tr("Reset Layout"); }},
                  [this] { currentMode().resetLayout(); });
    m_actions.add({"view.maximise", Menu::View, 2, [] { return tr("Maximise or Restore the Panel"); },
                   "view-fullscreen", QKeySequence("Ctrl+Shift+F11")},
                  [this] { currentMode().toggleMaximised(QApplication::focusWidget()); });
    m_actions.add({"view.back", Menu::View, 3, [] { return tr("Go Back"); }, "go-previous", QKeySequence("Alt+Left")},
                  [this] { currentMode().goBack(); });
}

Shell::~Shell()
{
    // The modes use our members, which would be destroyed before Qt deletes the children.
    delete centralWidget();
}

void Shell::showError(const Error& error)
{
    m_banner->say(Banner::Tone::Error, live(error.message));
}

void Shell::addMode(Mode* mode)
{
    const int index = m_modes->addWidget(mode);
    const QByteArray id = "mode." + mode->objectName().toUtf8();
    QAction* action = m_actions.add(
        {id.constData(), Menu::View, 0, mode->title(), mode->icon(), QKeySequence(QString("Ctrl+%1").arg(index + 1))},
        [this, mode] { showMode(mode); });
    action->setCheckable(true);
    action->setChecked(index == 0);
    m_modeActions->addAction(action);
    m_rail->addAction(action);
    m_rail->widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_rail->layout()->itemAt(index)->setAlignment({});
    mode->restoreLayout(m_preferences.state("layout/" + mode->objectName()).toByteArray());
    connect(mode, &Mode::wanted, this, [this, mode] { showMode(mode); });
}

void Shell::showMode(Mode* mode)
{
    m_modes->setCurrentWidget(mode);
    m_modeActions->actions().at(m_modes->indexOf(mode))->setChecked(true);
}

Mode& Shell::currentMode() const
{
    return *qobject_cast<Mode*>(m_modes->currentWidget());
}

QWidget* Shell::makeDevicePicker()
{
    auto* picker = new ElidingBox;
    constexpr int targetRole = Qt::UserRole + 1;
    picker->setObjectName("devicePicker");
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(24);
    setLiveName(picker, [] { return tr("Device"); });
    const auto list = [this, picker] {
        picker->clear();
        picker->setPlaceholderText(m_devices.isScanning() ? tr("Looking for devices…") : tr("No device"));
        for (const Device* device : m_devices.inventory().devices()) {
            picker->addItem(qs(device->title() + " — " + device->platformName), qs(device->identity()));
            if (device == m_devices.current())
                picker->setCurrentIndex(picker->count() - 1);
        }
        for (const TargetHub::Entry& entry : m_devices.targets().entries()) {
            if (entry.inventory)
                continue;
            picker->addItem(
                (entry.connecting ? tr("Connecting to %1…") : tr("Connect to %1")).arg(qs(entry.target.name)));
            picker->setItemData(picker->count() - 1, qs(entry.target.name), targetRole);
        }
    };
    connect(&m_devices.targets(), &TargetHub::changed, picker, list);
    connect(&m_devices.targets(), &TargetHub::connected, this, [this](const std::string& name) {
        if (const TargetHub::Entry* entry = m_devices.targets().find(name); entry->failed)
            showError({Fault::Driver, entry->news});
    });
    connect(&m_devices, &DeviceHub::inventoryChanged, picker, list);
    connect(&m_devices, &DeviceHub::currentChanged, picker, list);
    onLanguage(picker, list);
    connect(picker, &QComboBox::activated, this, [this, picker, list] {
        if (const QString target = picker->currentData(targetRole).toString(); !target.isEmpty())
            m_devices.targets().connectTo(target.toStdString());
        else
            m_devices.choose(picker->currentData().toString().toStdString());
        list();
    });
    connect(picker, &QComboBox::currentTextChanged, picker,
            [picker](const QString& text) { picker->setToolTip(plainTip(text)); });
    m_actions.add({"run.chooseDevice", Menu::Devices, 0, [] { return tr("Choose Device"); }, nullptr,
                   QKeySequence("Ctrl+Shift+D")},
                  [picker] {
                      picker->setFocus();
                      picker->showPopup();
                  });

    return picker;
}

void Shell::addToolbar()
{
    QToolBar* bar = addToolBar(QString());
    setLiveName(bar, [] { return tr("Toolbar"); });
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    for (const char* id : {"file.new", "file.open", "file.save"})
        bar->addAction(m_actions.get(id));
    bar->addSeparator();
    bar->addWidget(makeDevicePicker());
    bar->addWidget(m_kernelPicker);
    const std::initializer_list<std::pair<const char*, LiveText>> buttons = {
        {"run.build", [] { return tr("Build"); }},       {"run.run", [] { return tr("Run"); }},
        {"debug.go", [] { return tr("Debug"); }},        {"debug.check", [] { return tr("Check"); }},
        {"debug.profile", [] { return tr("Profile"); }}, {"run.tune", [] { return tr("Tune"); }},
        {"run.stop", [] { return tr("Stop"); }}};
    for (const auto& [id, text] : buttons) {
        QAction* action = m_actions.get(id);
        onLanguage(action, [action, word = text] { action->setIconText(word()); });
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

void Shell::assemble()
{
    addToolbar();
    buildMenus(*this);
    m_actions.applyKeys(m_preferences);
    if (!restoreGeometry(m_preferences.state("geometry").toByteArray()))
        resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    // A window as large as the screen would lose its status bar to its own frame.
    if (height() > screen()->availableSize().height() - 40)
        setWindowState(Qt::WindowMaximized);
    m_devices.scan();
}

void Shell::reopen()
{
    emit reopening();
    if (Mode* mode = findChild<Mode*>(m_preferences.state("mode").toString());
        mode != nullptr && m_preferences.state("mode").isValid())
        showMode(mode);
}

void Shell::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_closeGuard || m_closeGuard());
    emit closing();
    m_preferences.setState("mode", currentMode().objectName());
    m_preferences.setState("geometry", saveGeometry());
    for (const Mode* mode : findChildren<Mode*>())
        m_preferences.setState("layout/" + mode->objectName(), mode->layoutState());
}

void Shell::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void Shell::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            emit openRequested(url.toLocalFile().toStdString());
    }
}

} // namespace cldeck
