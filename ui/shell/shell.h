// The main window: menus, toolbar, the rail of modes, and the services through which features meet.
#pragma once

#include "core/base/result.h"
#include "core/compiler/bundle.h"
#include "core/model/instrumentation.h"
#include "core/model/project.h"
#include "ui/shell/device_hub.h"
#include "ui/shell/last_report.h"
#include "ui/shell/mode.h"

#include "core/base/path.h"

class QActionGroup;
class QStackedWidget;

namespace cldeck {

class Banner;

/// What to debug once a launch has been extracted.
struct DebugFollowUp {
    bool finding = false;
    std::vector<Device> devices = {}; // The one to debug on, and the one to compare it with.
};

/// The trace and the call that were chosen last. Each mode that shows traces follows them when it comes into view.
struct TraceFocus {
    fs::path file;
    std::optional<std::uint32_t> call = {};
    std::uint64_t revision = 0; // Incremented each time a file is chosen, since even the same file may have changed.
};

class Shell : public QMainWindow {
    Q_OBJECT
public:
    explicit Shell(Preferences& preferences);
    ~Shell() override;

    [[nodiscard]] ActionRegistry& commands() { return m_actions; }
    [[nodiscard]] Preferences& preferences() { return m_preferences; }
    [[nodiscard]] DeviceHub& devices() { return m_devices; }
    [[nodiscard]] LastReport& lastReport() { return m_lastReport; }
    /// The banner for messages that belong to no single view.
    [[nodiscard]] Banner& banner() { return *m_banner; }
    void showError(const Error& error);
    /// Separate from banner(), because no later message may replace an offer to restore unsaved edits.
    [[nodiscard]] Banner& recoveryBanner() { return *m_recoveryBanner; }

    void addMode(Mode* mode);
    void showMode(Mode* mode);
    [[nodiscard]] Mode& currentMode() const;
    [[nodiscard]] TraceFocus& traceFocus() { return m_traceFocus; }

    /// Call once, when every feature has added its mode and actions.
    void assemble();
    /// Goes into the toolbar, before assemble().
    void setKernelPicker(QWidget* picker) { m_kernelPicker = picker; }
    /// Opens what was open when the window last closed, in the same mode.
    void reopen();

    /// `guard` is called before the window closes; false keeps it open.
    void setCloseGuard(std::function<bool()> guard) { m_closeGuard = std::move(guard); }

signals:
    void closing();
    void reopening();
    void newRequested();
    void openRequested(const fs::path& file);
    void kernelRequested(const std::string& name);
    void locationRequested(const cldeck::Location& location);
    /// Requests that a launch or a build be extracted into the workbench, and shown at a line of its source.
    void extractionRequested(const fs::path& trace, std::uint32_t call,
                             const std::optional<cldeck::SourceLine>& line = {},
                             const cldeck::DebugFollowUp& followUp = {});
    /// Requests that the open project be debugged. `line` is that of a finding.
    void debuggingRequested(const cldeck::DebugFollowUp& followUp, const cldeck::Location& line);
    /// This signal and the next two are for a project that was extracted from a trace.
    void putBackRequested(const cldeck::Project& project, const cldeck::Overlay& overlay);
    void swapRequested(const cldeck::Project& project);
    void sourceRecordingRequested(const cldeck::Project& project);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeDevicePicker();
    void addToolbar();

    Preferences& m_preferences;
    ActionRegistry m_actions;
    DeviceHub m_devices;
    LastReport m_lastReport;
    Banner* m_banner;
    Banner* m_recoveryBanner;
    QStackedWidget* m_modes;
    QToolBar* m_rail;
    QActionGroup* m_modeActions;
    QWidget* m_kernelPicker = nullptr;
    std::function<bool()> m_closeGuard;
    TraceFocus m_traceFocus;
};

} // namespace cldeck
