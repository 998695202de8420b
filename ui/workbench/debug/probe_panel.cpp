#include "ui/workbench/debug/probe_panel.h"

#include "core/workflows/probe.h"
#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/workbench/session/launch_choice.h"

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

ProbePanel::ProbePanel(Bench bench)
    : m_bench(std::move(bench)),
      m_start(m_bench.addProjectAction(
          {"debug.probe", Menu::Debug, 4, [] { return tr("Probe This Line"); }, "color-picker", QKeySequence("F6")},
          [this] { start(); })),
      m_expression(new QLineEdit), m_visit(new QSpinBox), m_launch(new LaunchChoice("probeLaunch", m_bench.state)),
      m_other(new QComboBox), m_shown(new QComboBox), m_summary(plainLabel()),
      m_viewer(new BufferViewer(builtinTypesOnly)), m_placeholder(new Placeholder(m_viewer))
{
    m_expression->setObjectName("probeExpression");
    m_visit->setObjectName("probeVisit");
    m_visit->setRange(0, 9'999'999);
    m_other->setObjectName("probeBeside");
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(16);
    m_shown->setObjectName("probeShown");
    m_summary->setObjectName("probeSummary");
    m_summary->setWordWrap(true);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLiveName(m_expression, [] { return tr("Expression"); });
    setLiveName(m_visit, [] { return tr("Hit number"); });
    setLiveName(m_other, [] { return tr("Second device"); });
    setLiveChoices(m_shown, [] { return tr("Contents"); }, [] { return QStringList{tr("Values"), tr("Hits")}; });
    m_viewer->tools().addWidget(m_shown);
    m_viewer->tools().addWidget(m_summary, 1);

    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_start, true));
    bar->addWidget(m_expression, 1);
    for (QWidget* control : std::array<QWidget*, 3>{m_visit, m_launch, m_other})
        bar->addWidget(control);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_expression);

    connect(m_expression, &QLineEdit::returnPressed, m_start, &QAction::trigger);
    connect(m_shown, &QComboBox::activated, this, &ProbePanel::display);
    connect(&m_bench.shell.devices(), &DeviceHub::inventoryChanged, this, &ProbePanel::listDevices);
    connect(&m_bench.state, &ProjectState::opened, this, [this] {
        m_results.reset();
        m_expression->clear();
        display();
    });
    onLanguage(this, [this] {
        m_expression->setPlaceholderText(tr("Expression"));
        m_visit->setSpecialValueText(tr("Last hit"));
        m_visit->setToolTip(m_visit->accessibleName());
        listDevices();
        display();
    });
}

void ProbePanel::listDevices()
{
    const QVariant before = m_other->currentData();
    m_other->clear();
    m_other->addItem(tr("No second device"));
    for (const Device* device : m_bench.shell.devices().inventory().devices())
        m_other->addItem(qs(device->title()), qs(device->identity()));
    m_other->setCurrentIndex(std::max(m_other->findData(before), 0));
}

void ProbePanel::start()
{
    emit wanted();
    if (m_expression->text().trimmed().isEmpty()) {
        m_expression->setFocus();
        return;
    }
    std::vector<Device> others;
    for (const Device* device : m_bench.shell.devices().inventory().devices()) {
        if (qs(device->identity()) == m_other->currentData().toString())
            others.push_back(*device);
    }
    const Probe probe{m_bench.documents.cursorPlace(), m_expression->text().toStdString(),
                      static_cast<std::uint32_t>(m_visit->value())};
    m_bench.perform(
        Message::tr("Running…"),
        [others, probe, launch = m_launch->launch()](const workflows::ProjectInput& input,
                                                     const Supervision& supervision, const Task::Context&) {
            return workflows::probeProject({input, probe, launch, others}, supervision);
        },
        [this, probe](const workflows::ProbeReport& report) {
            if (!report.verdict.ok())
                return;
            m_probe = probe;
            m_results = report.results;
            display();
        });
}

void ProbePanel::display()
{
    if (!m_results) {
        m_placeholder->explain([] {
            return tr(
                "Put the cursor on a line and type an expression, to see each work-item's value on the real device.");
        });
        return;
    }
    const ProbeResult& first = m_results->front();
    const ProbeResult& last = m_results->back();
    const bool visits = m_shown->currentIndex() == 1;
    const Bytes ProbeResult::* part = visits ? &ProbeResult::visits : &ProbeResult::values;
    const bool paired = &first != &last && (first.*part).size() == (last.*part).size();
    // Each side marks where it differs from the other.
    const auto sourceOf = [&](const ProbeResult& own, const ProbeResult& other) {
        const Subject subject{own.*part, paired ? std::string_view(other.*part) : std::string_view()};
        return ByteSource{subject.bytes.size(),
                          [subject, owner = m_results](const Query& query, const ByteSource::Receive& receive) {
                              receive(answerQuery(query, subject));
                          }};
    };
    BufferViewer::Content content{sourceOf(first, last), visits ? vectorLayout(Scalar::UInt, 1) : first.layout,
                                  first.launch.global.size() > 1 ? first.launch.global : Sizes(), first.launch.local};
    if (paired)
        content.beside = sourceOf(last, first);
    content.captions = {qs(first.device), qs(last.device)};
    content.hasMismatches = paired && first.*part != last.*part;
    m_viewer->display(content);
    const Message title = Message::tr("%1 before line %2.").with(m_probe.expression, m_probe.line.line);
    const Message sides = joined(describeProbe(first), "\n", &first != &last ? describeProbe(last) : Message());
    const Message difference = joined(describeDifference(first, last), " ", joined(first.caveats, " ", last.caveats));
    m_summary->setText(translated(joined(title, " ", &first != &last ? difference : sides)));
    m_summary->setToolTip(plainTip(translated(sides)));
    m_placeholder->showContent();
}

} // namespace cldeck
