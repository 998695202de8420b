#include "ui/workbench/debug/profile_panel.h"

#include "core/base/units.h"
#include "core/workflows/profile.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/debug/occupancy_view.h"
#include "ui/workbench/session/finding_banner.h"

#include <QComboBox>
#include <QLabel>
#include <QLegend>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <numeric>

namespace cldeck {
namespace {

Message profilingTitle()
{
    return Message::tr("Profiling…");
}

} // namespace

ProfilePanel::ProfilePanel(Bench bench)
    : m_bench(std::move(bench)),
      m_projectActions{m_bench.addProjectAction({"debug.profile", Menu::Debug, 3, [] { return tr("Profile Lines"); },
                                                 "office-chart-bar", QKeySequence("F8")},
                                                [this] { start({}, {}); }),
                       m_bench.addProjectAction(
                           {"debug.profileSimulated", Menu::Debug, 3, [] { return tr("Profile in the Simulator"); }},
                           [this] { start(Engine::Simulator, {}); }),
                       m_bench.addProjectAction({"debug.profileAll", Menu::Debug, 3,
                                                 [] { return tr("Profile All Work-Groups in the Simulator"); }},
                                                [this] { start(Engine::Simulator, Sampling::all); })},
      m_launch(new QComboBox), m_summary(plainLabel()), m_table(new Table(
                                                            "lineCosts", [] { return tr("Counts by line"); },
                                                            [] {
                                                                QStringList headers = {tr("Line")};
                                                                for (const Message& header : costHeaders())
                                                                    headers << translated(header);
                                                                return headers;
                                                            })),
      m_tabs(new QTabWidget), m_chart(new QChartView), m_analysis(new OccupancyView)
{
    m_summary->setObjectName("profileSummary");
    m_summary->setWordWrap(true);
    m_launch->setObjectName("profiledLaunch");
    m_launch->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_launch, [] { return tr("Launch"); });
    m_table->setRootIsDecorated(false);
    m_chart->setObjectName("roofline");
    setLiveName(m_chart, [] { return tr("Roofline"); });
    prepareChart(*m_chart);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(makeTabs());
    splitter->setSizes({1100, 900});
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_launch, 0, Qt::AlignTop);
    bar->addWidget(m_summary, 1);
    m_placeholder = new Placeholder(underBar(bar, splitter));
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);

    const auto follow = [this](const QModelIndex& index) {
        if (m_profile)
            emit m_bench.shell.locationRequested(
                m_profile->lines.at(index.siblingAtColumn(0).data(Table::payloadRole).toULongLong()).place);
    };
    connect(m_launch, &QComboBox::activated, this, &ProfilePanel::describe);
    connect(m_table, &Table::clicked, this, follow);
    connect(m_table, &Table::activated, this, follow);
    connect(&m_bench.state, &ProjectState::opened, this, [this] { display({}); });
    connect(&m_bench.foreground, &ForegroundTask::changed, this, [this] {
        const Message progress =
            m_bench.foreground.isDoing(profilingTitle()) ? m_bench.foreground.progress() : Message();
        if (std::exchange(m_progress, progress) != progress)
            rebuild();
    });
    connect(&m_bench.documents, &Documents::edited, this, [this] {
        if (!m_profile || std::exchange(m_stale, true))
            return;
        m_bench.documents.setHeat({});
        rebuild();
    });
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

QWidget* ProfilePanel::makeTabs()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    m_findings = new QVBoxLayout;
    column->addLayout(m_findings);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    setLiveName(scroller, [] { return tr("Findings"); });
    m_tabs->setObjectName("profileTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(scroller, {});
    m_tabs->addTab(m_chart, {});
    m_tabs->addTab(m_analysis, {});
    return m_tabs;
}

void ProfilePanel::start(std::optional<Engine> engine, std::optional<std::uint64_t> groups)
{
    emit wanted();
    display({});
    m_bench.perform(
        profilingTitle(),
        [this, engine, groups](const workflows::ProjectInput& input, const Supervision& supervision,
                               const Task::Context& context) {
            const auto show = [&](const LineProfile& profile) { context.tell([this, profile] { display(profile); }); };
            return workflows::profileProject({input, groups, engine, true, show}, supervision);
        },
        [this](const workflows::ProfileReport& report) {
            display(report.profile);
            if (report.profile)
                m_bench.lastRun.setFindings(report.profile->findings, m_bench.builder.builtInputs());
            if (const auto flops =
                    report.profile ? flopsOfRun(*report.profile, report.preparation.project) : std::nullopt)
                m_bench.lastRun.setFlops(*flops, m_bench.builder.builtInputs());
        });
}

void ProfilePanel::display(std::optional<LineProfile> profile)
{
    m_profile = std::move(profile);
    m_progress = {};
    m_stale = false;
    std::vector<LineHeat> heat;
    for (const LineCost& line : m_profile ? m_profile->lines : std::vector<LineCost>())
        heat.push_back({line.place, line.share});
    if (const auto hottest = std::ranges::max_element(heat, {}, &LineHeat::share); hottest != heat.end())
        m_bench.documents.highlightLine(hottest->place);
    m_bench.documents.setHeat(std::move(heat));
    m_launch->clear();
    for (const LaunchCost& launch : m_profile ? m_profile->launches : std::vector<LaunchCost>())
        m_launch->addItem(qs(launch.coverage.kernel));
    m_launch->setVisible(m_launch->count() > 1);
    rebuild();
    if (m_profile)
        m_tabs->setCurrentIndex(m_profile->findings.empty() && m_tabs->isTabVisible(1) ? 1 : 0);
}

void ProfilePanel::rebuild()
{
    m_table->clearRows();
    if (!m_profile) {
        if (m_progress.empty())
            m_placeholder->explain([] { return tr("Count what each line costs, and see what to change."); },
                                   m_projectActions);
        else
            m_placeholder->explain(live(m_progress));
        return;
    }
    const LineProfile& profile = *m_profile;
    describe();
    std::vector<std::size_t> order(profile.lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&profile](std::size_t index) { return std::pair(-profile.lines[index].share, index); });
    for (const std::size_t index : order) {
        const Location& place = profile.lines[index].place;
        Table::Row row = {Table::cell(QString("%1:%2").arg(qs(fs::path(place.file).filename())).arg(place.line))};
        row[0]->setData(static_cast<qulonglong>(index), Table::payloadRole);
        row[0]->setData(static_cast<qulonglong>(index), Table::sortRole);
        row[0]->setForeground(colour(Role::Accent));
        for (const auto& [text, number] : costCells(profile.lines[index]))
            row << Table::numberCell(qs(text), number);
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    showFindings(profile);
    drawRoofline(profile);
    m_placeholder->showContent();
}

void ProfilePanel::describe()
{
    if (!m_profile)
        return;
    const LaunchCost& launch = m_profile->launches.at(static_cast<std::size_t>(m_launch->currentIndex()));
    m_analysis->display(launch.analysis);
    m_tabs->setTabText(2, tr("Kernel analysis"));
    m_tabs->setTabVisible(2, !describeAnalysis(launch.analysis).empty());
    const Message caveat = m_stale ? Message::tr("Stale: the source has been edited since.") : m_progress;
    const Message origin = joined(describeEngine(*m_profile), " ", describeCoverage(launch.coverage));
    m_summary->setText(translated(joined(joined(caveat, " ", describeRates(launch, *m_profile)), " ", origin)));
}

void ProfilePanel::showFindings(const LineProfile& profile)
{
    clearLayout(m_findings);
    m_tabs->setTabText(0, profile.findings.empty()
                              ? tr("Findings")
                              : QString("%1 (%2)").arg(tr("Findings")).arg(profile.findings.size()));
    for (const PerformanceFinding& finding : profile.findings)
        addFindingBanner(*m_findings, finding, m_bench.shell);
    if (profile.findings.empty()) {
        QLabel* none = plainLabel();
        none->setWordWrap(true);
        none->setText(tr("The counts establish no cause of slowness."));
        m_findings->addWidget(none);
    }
}

void ProfilePanel::drawRoofline(const LineProfile& profile)
{
    const Roofline& roofline = profile.roofline;
    const double fastest = std::max({roofline.gbps, roofline.nearGbps, roofline.cacheGbps, 1e-9});
    double least = roofline.gflops / fastest / 4;
    double most = roofline.gflops / std::max(roofline.gbps, 1e-9) * 4;
    QList<PlotLine> lines;
    for (const LaunchCost& launch : profile.launches) {
        if (!launch.nanoseconds || launch.flops() == 0 || launch.globalBytes() == 0)
            continue;
        const double intensity = launch.flops() / launch.globalBytes();
        lines << PlotLine{qs(launch.coverage.kernel), {{intensity, launch.flops() / *launch.nanoseconds}}};
        least = std::min(least, intensity / 2);
        most = std::max(most, intensity * 2);
    }
    m_tabs->setTabText(1, tr("Roofline"));
    m_tabs->setTabVisible(1, roofline.gflops > 0 && !lines.isEmpty());
    for (const Roof& roof : roofsOf(roofline))
        lines << PlotLine{translated(roof.label),
                          roof.isBandwidth ? QList<QPointF>{{least, least * roof.height},
                                                            {roofline.gflops / roof.height, roofline.gflops}}
                                           : QList<QPointF>{{roof.height / fastest, roof.height}, {most, roof.height}}};
    plotLogarithmically(*m_chart->chart(), lines, tr("Arithmetic intensity"), "GFLOPS");
    // Qt Charts gives a legend at most two fifths of the width. A very long name is still cut, and has a tooltip.
    int widest = 0;
    for (const PlotLine& line : lines)
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.name));
    m_chart->setMinimumWidth((std::min(widest, characterWidth(*this) * 22) + (characterWidth(*this) * 8)) * 5 / 2);
    m_chart->chart()->legend()->setShowToolTips(true);
}

} // namespace cldeck
