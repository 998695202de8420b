// The mode's pages and panels. analysis_actions.cpp has its actions.
#include "ui/analysis/analysis_mode.h"

#include "core/trace/performance/ranks.h"
#include "core/trace/replay/replay.h"
#include "ui/analysis/new_analysis.h"
#include "ui/analysis/overrides_panel.h"
#include "ui/analysis/report_panel.h"
#include "ui/analysis/results_panel.h"
#include "ui/analysis/summary_view.h"
#include "ui/analysis/timeline_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QToolButton>

namespace cldeck {

AnalysisMode::AnalysisMode(Shell& shell)
    : Mode(
          "analysis", "office-chart-bar", [] { return tr("Analysis"); }, Menu::AnalysisPanels, shell.commands()),
      m_shell(shell), m_document(shell.lastReport()),
      m_run(new AnalysisRun(m_document, shell.commands(), shell.devices().targets().connections())),
      m_trip(shell, m_document, *m_run), m_overrides(new OverridesPanel(shell, m_document, *m_run)),
      m_timeline(new TimelineView), m_pages(new QStackedWidget)
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    addResultActions();
    addViewActions();
    m_setup = new NewAnalysis(shell.preferences(), shell.devices().targets(), shell.commands().get("analysis.example"),
                              std::bind_front(&AnalysisMode::start, this));
    m_result = new Placeholder(makeResultPage());
    for (QWidget* page : std::initializer_list<QWidget*>{m_setup, m_run, m_result})
        m_pages->addWidget(page);
    setCentralWidget(m_pages);
    addPanels();

    connect(&shell, &Shell::openRequested, this, [this](const fs::path& file) {
        if (isFpgaProfile(file))
            tell(readFpgaProfile(file)
                     .and_then([&](const FpgaProfile&) { return openFile(normalized(file)); })
                     .map([this] { emit wanted(); }));
        else if (const fs::path job = jobTraceOf(normalized(file));
                 !job.empty() && !isFile(job) && rankTracesOf(job).size() > 1) {
            emit wanted();
            tell(openFile(job));
        }
    });
    connect(m_run, &AnalysisRun::runningChanged, this, [this] {
        showPage(m_run->isRunning()               ? m_run
                 : m_document.result() != nullptr ? static_cast<QWidget*>(m_result)
                                                  : m_setup);
        if (m_run->isRunning()) {
            m_shell.banner().clear();
            emit wanted();
        }
    });
    connect(m_run, &AnalysisRun::failed, &shell, &Shell::showError);
    connect(m_overrides, &OverridesPanel::wanted, this, [this] { bringForward(m_panels.overrides); });
    connect(m_overrides, &OverridesPanel::recorded, this, &AnalysisMode::open);
    connect(&m_trip, &RoundTrip::compared, this, [this] { bringForward(m_panels.comparison); });
    connect(&m_document, &AnalysisDocument::opened, this, &AnalysisMode::onOpened);
    connect(&m_document, &AnalysisDocument::progressed, this,
            [this](const Message& text) { m_result->explain(live(text)); });
    connect(&m_document, &AnalysisDocument::reportsChanged, this, &AnalysisMode::refreshActions);
    connect(&m_document, &AnalysisDocument::selected, this, [this](bool reveal) {
        m_timeline->setCall(m_document.call(), reveal);
        if (m_document.hotspots()->trace)
            m_shell.traceFocus().call = m_document.call();
        refreshActions();
    });
    connect(&m_document, &AnalysisDocument::rangeChanged, this, [this] { m_timeline->setRange(m_document.range()); });
    refreshActions();
}

AnalysisMode::~AnalysisMode()
{
    // The child widgets use our members, which would be destroyed before Qt deletes the children.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

QWidget* AnalysisMode::makeResultPage()
{
    const ActionRegistry& actions = m_shell.commands();
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(actions.get("analysis.slowest"), true));
    bar->addWidget(actionButton(actions.get("analysis.tune"), true));
    for (const char* id : {"analysis.extract", "analysis.extractRange", "analysis.showCall", "analysis.zoomToRange",
                           "analysis.zoomOut", "analysis.clearRange"}) {
        bar->addWidget(actionButton(actions.get(id)));
        m_timeline->addAction(actions.get(id));
    }
    bar->addStretch();
    QToolButton* exports = iconButton("document-export", [] { return tr("Export"); }, [] {});
    exports->setMenu(new QMenu(exports));
    exports->menu()->addActions(
        {actions.get("analysis.html"), actions.get("analysis.perfetto"), actions.get("analysis.csv")});
    exports->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(exports);

    connect(m_timeline, &TimelineView::rangeChosen, &m_document, &AnalysisDocument::setRange);
    connect(m_timeline, &TimelineView::callChosen, this,
            [this](trace::CallIndex call) { m_document.select(call, false); });
    connect(m_timeline, &TimelineView::callActivated, this, [&actions] {
        actions.get(actions.get("analysis.extract")->isEnabled() ? "analysis.extract" : "analysis.showCall")->trigger();
    });

    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(bar);
    column->addWidget(new SummaryView(m_document));
    column->addWidget(m_timeline, 1);
    return page;
}

ReportPanel* AnalysisMode::makeReport(const char* id, const LiveText& name, std::optional<Family> family)
{
    const ActionRegistry& actions = m_shell.commands();
    auto* panel = new ReportPanel(id, name, m_document, family);
    panel->table().addActions({actions.get("analysis.extract"), actions.get("analysis.showCall")});
    connect(panel, &ReportPanel::chosen, this, [this](trace::CallIndex call) { m_document.select(call, true); });
    connect(panel, &ReportPanel::activated, this, [this](trace::CallIndex call) {
        m_document.select(call, true);
        emit m_timeline->callActivated();
    });
    return panel;
}

void AnalysisMode::addPanels()
{
    const ActionRegistry& actions = m_shell.commands();
    const std::array<LiveText, 6> titles = {
        [] { return tr("Hotspots"); }, [] { return tr("Memory commands"); }, [] { return tr("API calls"); },
        [] { return tr("Advice"); },   [] { return tr("Host and device"); }, [] { return tr("FPGA source lines"); }};
    const std::array totals = {makeReport("hotKernels", titles[0], Family::Kernels),
                               makeReport("hotMemory", titles[1], Family::Memory),
                               makeReport("hotCalls", titles[2], Family::Calls)};
    ReportPanel* advice = makeReport("advice", titles[3]);
    ReportPanel* devices = makeReport("deviceUse", titles[4]);
    ReportPanel* ranges = makeReport("namedRanges", [] { return tr("Named ranges"); });
    connect(&ranges->table(), &Table::activated, this, [this](const QModelIndex& index) {
        const auto& longest = m_document.reports()->longestRanges;
        if (const auto range = longest.find(index.siblingAtColumn(0).data().toString().toStdString());
            !index.parent().isValid() && range != longest.end())
            m_document.setRange(range->second);
    });
    auto* lines = new ReportPanel("fpgaLines", titles[5], m_document);
    advice->setOpenLevels(1);
    devices->setOpenLevels(2);
    connect(lines, &ReportPanel::activated, this, [this](trace::CallIndex row) {
        emit m_shell.locationRequested(m_document.hotspots()->lines.at(row).place);
    });

    const auto fill = [=, this] {
        const AnalysisDocument::Reports* reports = m_document.reports();
        const LiveText none = live(reports != nullptr ? Message::tr("There is none in this period.")
                                                      : Message::tr("This appears when an analysis has run."));
        for (std::size_t index = 0; index < totals.size(); ++index)
            totals.at(index)->display(reports != nullptr ? reports->totals.at(index) : ReportTable(), none);
        devices->display(reports != nullptr ? reports->devices : ReportTable(), none);
        ranges->display(reports != nullptr ? reports->ranges : ReportTable(), [] {
            return tr("A program can name its phases with cldeck_range_push(), from cldeck/ranges.h.");
        });
        const auto& hotspots = m_document.hotspots();
        const bool hasData = hotspots && hotspots->trace && hasInputs(hotspots->trace->records().header());
        advice->display(
            reports != nullptr ? reports->advice : ReportTable(),
            live(
                !hotspots ? Message::tr("This appears when an analysis has run.")
                : hasData || !hotspots->trace
                    ? Message::tr("There is nothing to advise.")
                    : Message::tr("There is nothing to advise. Repeated uploads are found only with inputs or data.")));
    };
    const auto fillOnce = [=, this] {
        const auto& hotspots = m_document.hotspots();
        lines->display(hotspots ? linesTable(*hotspots) : ReportTable(), [] {
            return tr(
                "Open the profile.json of an FPGA design that was built with -Xsprofile and run under aocl profile.");
        });
    };
    connect(&m_document, &AnalysisDocument::reportsChanged, this, fill);
    connect(&m_document, &AnalysisDocument::opened, this, fillOnce);
    fill();
    fillOnce();

    const QList<QAction*> onResults = {actions.get("analysis.new"), actions.get("analysis.rerun"),
                                       actions.get("analysis.rename"), actions.get("analysis.delete")};
    m_panels = {addPanel(
                    "panel.results", [] { return tr("Results"); },
                    makeResultsPanel(m_document, onResults, std::bind_front(&AnalysisMode::choose, this))),
                addPanel("panel.hotKernels", titles[0], totals[0]),
                addPanel("panel.hotMemory", titles[1], totals[1]),
                addPanel("panel.hotCalls", titles[2], totals[2]),
                addPanel("panel.advice", titles[3], advice),
                addPanel("panel.deviceUse", titles[4], devices),
                addPanel(
                    "panel.fpgaLines", [] { return tr("FPGA"); }, lines),
                addPanel(
                    "panel.resultChanges", [] { return tr("Before and after"); }, makeComparisonPanel(m_document)),
                addPanel(
                    "panel.analysisOutput", [] { return tr("Output"); }, makeSavedOutputPanel(m_document)),
                addPanel(
                    "panel.namedRanges", [] { return tr("Named ranges"); }, ranges),
                addPanel("panel.overrides", [] { return tr("Overrides"); }, m_overrides)};
}

void AnalysisMode::showPage(QWidget* page)
{
    m_pages->setCurrentIndex(page == m_setup ? 0 : m_pages->indexOf(page));
    refreshActions();
}

Result<> AnalysisMode::start(const AnalysisResult& wanted)
{
    return m_run->start(wanted, wanted.recordOptions(), wanted.fullInvocation(), [this](const AnalysisResult& result) {
        open(result);
        if (result.underAocl)
            tell(collectProfile(result)
                     .and_then([&] {
                         return m_document.add({.name = result.name + " (aocl profile)", .file = result.profileFile()});
                     })
                     .map([this](const AnalysisResult& profile) { open(profile); }));
    });
}

void AnalysisMode::open(const AnalysisResult& result)
{
    if (m_run->isRunning())
        return;
    if (m_document.result() == nullptr || m_document.result()->folder != result.folder)
        m_document.open(result);
    showPage(m_result);
}

void AnalysisMode::choose(const AnalysisResult& result)
{
    clearBannerOfOther(result);
    open(result);
}

void AnalysisMode::clearBannerOfOther(const AnalysisResult& next)
{
    if (!m_run->isRunning() && m_document.result() != nullptr && m_document.result()->folder != next.folder)
        m_shell.banner().clear();
}

Result<> AnalysisMode::openFile(const fs::path& file)
{
    CLDECK_TRY(const auto result, m_document.adopt(file));
    clearBannerOfOther(result);
    m_document.open(result);
    return {};
}

void AnalysisMode::onOpened()
{
    const AnalysisResult* result = m_document.result();
    const auto& hotspots = m_document.hotspots();
    m_timeline->display(hotspots);
    if (!m_run->isRunning())
        showPage(result != nullptr ? static_cast<QWidget*>(m_result) : m_setup);
    if (!hotspots) {
        m_result->explain(live(m_document.failure().empty() ? Message::tr("Analysing…") : m_document.failure()));
        return;
    }
    m_result->showContent();
    if (TraceFocus& focus = m_shell.traceFocus(); hotspots->trace && focus.file != result->file)
        focus = {result->file, {}, m_revision = focus.revision + 1};
    else if (hotspots->trace && focus.call)
        m_document.select(*focus.call, true);
    if (const auto& checks = hotspots->checks; checks && !checks->findings.empty() && !m_shell.traceFocus().call) {
        m_document.select(checks->findings.front().call, true);
        m_shell.banner().say(checks->hasErrors() ? Banner::Tone::Error : Banner::Tone::Warning, live(checks->verdict()),
                             {{[] { return tr("Show the Findings"); },
                               [this] { m_shell.commands().get("panel.problems")->trigger(); }}});
    }

    if (!hotspots->lines.empty())
        bringForward(m_panels.lines);
    else if (hotspots->timeline.rows.empty())
        bringForward(m_panels.output);
    else if (result->kind == AnalysisKind::Interaction ||
             std::ranges::any_of(hotspots->timeline.devices, &TimelineDevice::isFpga))
        bringForward(m_panels.devices);
    else if (isInFront(m_panels.lines) || isInFront(m_panels.output))
        bringForward(m_panels.kernels);
}

void AnalysisMode::showEvent(QShowEvent* event)
{
    Mode::showEvent(event);
    const TraceFocus focus = m_shell.traceFocus();
    const bool showsProfile =
        m_document.result() != nullptr && isFpgaProfile(m_document.result()->file) && !m_document.hotspots();
    if (std::exchange(m_revision, focus.revision) != focus.revision && !m_run->isRunning() && !showsProfile)
        tell(openFile(focus.file));
    else if (const auto& hotspots = m_document.hotspots();
             hotspots && hotspots->file == focus.file && focus.call && *focus.call != m_document.call())
        m_document.select(*focus.call, true);
}

void AnalysisMode::tell(const Result<>& outcome)
{
    if (!outcome)
        m_shell.showError(outcome.error());
}

void AnalysisMode::arrange()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_panels.results);
    addDockWidget(Qt::BottomDockWidgetArea, m_panels.kernels);
    for (QDockWidget* panel : {m_panels.advice, m_panels.memory, m_panels.calls, m_panels.devices, m_panels.ranges,
                               m_panels.comparison, m_panels.overrides, m_panels.lines, m_panels.output})
        tabifyDockWidget(m_panels.kernels, panel);
    m_panels.kernels->raise();
    resizeDocks({m_panels.results}, {characterWidth(*this) * 26}, Qt::Horizontal);
    resizeDocks({m_panels.kernels}, {height() * 42 / 100}, Qt::Vertical);
}

} // namespace cldeck
