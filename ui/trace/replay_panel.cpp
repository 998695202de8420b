#include "ui/trace/replay_panel.h"

#include "core/data/rounding.h"
#include "core/project/field_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/eliding_box.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_controls.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace cldeck {

ReplayPanel::ReplayPanel(Shell& shell, TraceDocument& document, TraceJobs& jobs)
    : m_shell(shell), m_document(document), m_jobs(jobs), m_reference(new ElidingBox), m_device(new ElidingBox),
      m_verdict(new Banner("replayVerdict")), m_list(new QTreeView), m_output(new QComboBox), m_mode(new QComboBox),
      m_note(mutedLabel()), m_viewer(new BufferViewer(builtinTypesOnly)), m_contents(new Placeholder(m_viewer))
{
    ActionRegistry& actions = shell.commands();
    actions.add({"trace.replay", Menu::Trace, 2, [] { return tr("Replay"); }, "media-playback-start"}, [this] {
        m_findsNan = false;
        start(false);
    });
    actions.add({"trace.replayForNan", Menu::Trace, 2, [] { return tr("Replay and Find the First NaN"); }}, [this] {
        m_findsNan = true;
        start(false);
    });
    actions.add({"trace.stopReplay", Menu::Trace, 2, [] { return tr("Stop the Replay"); }, "process-stop"},
                [this] { m_replaying.stop(); });
    m_results = new Placeholder(makeResults());
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeBar());
    column->addWidget(m_verdict);
    column->addWidget(m_results, 1);
    setFocusProxy(m_list);
    connect(&shell.devices(), &DeviceHub::inventoryChanged, this, &ReplayPanel::listDevices);
    connect(&document, &TraceDocument::opened, this, &ReplayPanel::reset);
    connect(&document, &TraceDocument::progressed, this, &ReplayPanel::refreshActions);
    onLanguage(this, [this] {
        listDevices();
        m_model.retranslate();
        showNote();
        showOutput();
    });
    reset();
}

QLayout* ReplayPanel::makeBar()
{
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_shell.commands().get("trace.replay"), true));
    bar->addWidget(actionButton(m_shell.commands().get("trace.stopReplay")));
    m_reference->setObjectName("replayReference");
    m_device->setObjectName("replayDevice");
    setLiveName(m_reference, [] { return tr("The reference"); });
    setLiveName(m_device, [] { return tr("Device"); });
    for (QComboBox* box : {m_reference, m_device}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        bar->addWidget(new QLabel(box == m_reference ? "A" : "B"));
        bar->addWidget(box, 2);
    }
    m_tolerance = addToleranceField(*bar, "replayTolerance");
    return bar;
}

QWidget* ReplayPanel::makeResults()
{
    m_list->setObjectName("replayList");
    setLiveName(m_list, [] { return tr("Launches"); });
    m_list->setModel(&m_model);
    m_list->setUniformRowHeights(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            inspect(m_model.rows().at(static_cast<std::size_t>(index.row())));
    });
    QAction* extract = m_shell.commands().get("trace.extract");
    connect(m_list, &QTreeView::activated, extract, &QAction::trigger);
    m_output->setObjectName("replayOutput");
    m_output->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_mode->setObjectName("replayMode");
    m_note->setObjectName("replayNote");
    m_viewer->setObjectName("replayViewer");
    setLiveName(m_output, [] { return tr("Memory"); });
    setLiveChoices(m_mode, [] { return tr("State"); }, [] { return QStringList{tr("B beside A"), tr("B minus A")}; });
    for (QComboBox* box : {m_output, m_mode}) {
        m_viewer->tools().addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &ReplayPanel::showOutput);
    }
    auto* origin = new QAction(this);
    origin->setObjectName("replayBlame");
    onLanguage(origin, [origin] { origin->setText(tr("Where Did This Come From?")); });
    connect(origin, &QAction::triggered, this, &ReplayPanel::blameElement);
    m_viewer->addElementAction(origin);
    m_viewer->tools().addStretch();
    m_note->setWordWrap(true);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_note, 1);
    bar->addWidget(actionButton(extract, true));
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(underBar(bar, m_contents));
    splitter->setSizes({1100, 2000});
    return splitter;
}

void ReplayPanel::listDevices()
{
    const Device* current = m_shell.devices().current();
    for (QComboBox* box : {m_reference, m_device}) {
        const QVariant before =
            box->count() > 0 || current == nullptr || box == m_reference ? box->currentData() : qs(current->identity());
        box->clear();
        if (box == m_reference)
            box->addItem(tr("The recording"), QString());
        for (const Device* device : m_shell.devices().inventory().devices())
            box->addItem(qs(device->title()), qs(device->identity()));
        box->setCurrentIndex(std::max(box->findData(before), 0));
    }
    refreshActions();
}

void ReplayPanel::refreshActions()
{
    const bool canReplay =
        m_document.isOpen() && !m_document.isLive() && hasInputs(m_document.trace().records().header());
    QAction* replay = m_shell.commands().get("trace.replay");
    replay->setEnabled(canReplay && !m_running && m_device->count() > 0);
    m_shell.commands().get("trace.replayForNan")->setEnabled(replay->isEnabled());
    m_shell.commands().get("trace.stopReplay")->setEnabled(m_running);
    if (m_model.rows().empty() && !m_running)
        m_results->explain([canReplay] {
            return canReplay ? tr("Run the trace on a device, or on two, to find the first launch that goes wrong.")
                             : tr("A trace that was recorded with its inputs can be replayed here, on any device.");
        });
}

void ReplayPanel::reset()
{
    m_replaying.cancel();
    m_inspecting.cancel();
    m_running = false;
    m_model.display({});
    m_outputs.reset();
    m_verdict->clear();
    m_note->clear();
    m_contents->explain([] { return tr("Select a launch to see its results."); });
    refreshActions();
}

void ReplayPanel::start(bool trust)
{
    emit wanted();
    const auto tolerance = parseTolerance(m_tolerance->text().toStdString());
    if (!tolerance) {
        m_verdict->say(Banner::Tone::Error, live(tolerance.error().message));
        return;
    }
    reset();
    m_request = {{.trace = m_document.trace().path(), .trust = trust}, *tolerance, true, {}, m_findsNan};
    for (const QComboBox* box : {m_reference, m_device}) {
        for (const Device* device : m_shell.devices().inventory().devices()) {
            if (qs(device->identity()) == box->currentData().toString())
                m_request.input.devices.push_back(*device);
        }
    }
    m_running = true;
    refreshActions();
    m_replaying.start(
        [this, request = m_request, timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            const auto show = [&](const Message& text) {
                context.tell([this, text] { m_results->explain(live(text)); });
            };
            return workflows::replayTrace(request, {.stop = context.stop, .timeout = timeout, .onProgress = show});
        },
        std::bind_front(&ReplayPanel::showReport, this));
}

void ReplayPanel::showReport(const workflows::ReplayReport& report)
{
    m_running = false;
    m_shell.lastReport().keep(report);
    const ReplayResult& result = report.result ? *report.result : ReplayResult();
    m_model.display(result.rows);
    if (!result.rows.empty())
        m_results->showContent();
    refreshActions();
    std::vector<Banner::Choice> choices;
    if (report.needsConsent)
        choices.push_back({[] { return tr("Trust and Run"); }, [this] { start(true); }});
    // A difference that may be harmless can be followed too.
    const auto unverified = std::ranges::find(result.rows, ReplayOutcome::Unverified, &ReplayRow::outcome);
    const trace::CallIndex differing = result.firstDifference            ? result.firstDifference->call
                                       : unverified != result.rows.end() ? unverified->call
                                                                         : trace::none;
    if (const std::vector<Device>& devices = m_request.input.devices; differing != trace::none && devices.size() == 2)
        choices.push_back({[] { return tr("Debug the Difference"); },
                           [this, call = differing, followUp = DebugFollowUp{false, {devices[1], devices[0]}}] {
                               emit m_shell.extractionRequested(m_document.trace().path(), call, {}, followUp);
                           }});
    const Message nan = result.firstNan.value_or(ReplayPlace()).explanation;
    const Message text =
        joined(report.verdict.error, " ", report.result ? joined(result.explanation(), " ", nan) : Message());
    m_verdict->say(report.verdict.error.empty() || report.needsConsent ? toneFor(result.agreement())
                                                                       : Banner::Tone::Error,
                   live(text), choices);
    if (const auto& place = result.firstDifference ? result.firstDifference : result.firstNan)
        select(place->seenAt);
    else if (differing != trace::none)
        select(differing);
}

void ReplayPanel::select(trace::CallIndex call)
{
    const auto row = std::ranges::find(m_model.rows(), call, &ReplayRow::call) - m_model.rows().begin();
    m_list->setCurrentIndex(m_model.index(static_cast<int>(row), 0));
    m_list->scrollTo(m_list->currentIndex());
}

void ReplayPanel::showNote()
{
    const QModelIndex current = m_list->currentIndex();
    m_note->setText(current.isValid() ? translated(m_model.rows().at(static_cast<std::size_t>(current.row())).note)
                                      : QString());
}

void ReplayPanel::inspect(const ReplayRow& row)
{
    m_document.jumpTo(row.call);
    showNote();
    m_outputs.reset();
    m_contents->explain([] { return tr("Replaying up to this call…"); });
    workflows::ReplayRequest request = m_request;
    request.findsNan = false;
    request.listsAll = false;
    request.inspected = row.call;
    m_inspecting.start(
        [request, timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            return workflows::replayTrace(request, {context.stop, timeout});
        },
        [this](workflows::ReplayReport report) {
            std::vector<ReplayOutput> outputs = std::move(report.result).value_or(ReplayResult()).outputs;
            std::erase_if(
                outputs, [](const ReplayOutput& output) { return output.sides[0].empty() && output.sides[1].empty(); });
            m_output->clear();
            for (const ReplayOutput& output : outputs)
                m_output->addItem(qs(output.name));
            m_output->setCurrentIndex(
                static_cast<int>(std::ranges::max_element(outputs, {}, &ReplayOutput::outcome) - outputs.begin()));
            m_outputs = std::make_shared<const std::vector<ReplayOutput>>(std::move(outputs));
            m_contents->explain(
                live(report.verdict.error.empty() ? Message::tr("It has no result to show.") : report.verdict.error));
            showOutput();
        });
}

void ReplayPanel::showOutput()
{
    if (!m_outputs || m_output->currentIndex() < 0)
        return;
    const ReplayOutput& output = m_outputs->at(static_cast<std::size_t>(m_output->currentIndex()));
    const bool hasBoth = output.sides[0].size() == output.sides[1].size();
    const auto sourceOf = [this, &output](const std::shared_ptr<const Bytes>& bytes,
                                          const std::shared_ptr<const Bytes>& other) {
        return ByteSource{
            bytes->size(),
            [=, this, tolerance = output.tolerance](const Query& query, const ByteSource::Receive& receive) {
                m_queries.append(
                    [=](const Task::Context&) {
                        return answerQuery(query, {*bytes, other ? std::string_view(*other) : "", tolerance});
                    },
                    receive);
            }};
    };
    const std::shared_ptr<const Bytes> reference(m_outputs, &output.sides.front());
    const std::shared_ptr<const Bytes> own(m_outputs, &output.sides.back());
    BufferViewer::Content content{sourceOf(own->empty() ? reference : own, hasBoth ? reference : nullptr),
                                  output.layout, output.shape};
    m_queries.cancel();
    m_mode->setEnabled(hasBoth);
    if (hasBoth && m_mode->currentIndex() == 1) {
        content.source = sourceOf(std::make_shared<Bytes>(differenceOf(output.layout, *own, *reference)), nullptr);
        content.layout = {"", 0, output.layout.components};
        for (Component& component : content.layout.components)
            std::tie(component.scalar, component.offset) =
                std::pair(Scalar::Double, std::exchange(content.layout.size, content.layout.size + sizeof(double)));
        content.layout.name =
            "double" + (content.layout.components.size() > 1 ? std::to_string(content.layout.components.size()) : "");
    } else if (hasBoth) {
        content.beside = sourceOf(reference, own);
        const std::vector<Device>& devices = m_request.input.devices;
        content.captions = {"B: " + qs(devices.back().title()),
                            "A: " + (devices.size() > 1 ? qs(devices.front().title()) : tr("The recording"))};
        content.hasMismatches = true;
        content.isPicture = !output.shape.empty();
    }
    m_viewer->display(content);
    m_contents->showContent();
    if (output.firstMismatch)
        m_viewer->select(*output.firstMismatch);
}

void ReplayPanel::blameElement()
{
    const auto offset = m_viewer->currentOffset();
    if (!m_outputs || !offset || !m_list->currentIndex().isValid())
        return;
    const ReplayOutput& output = m_outputs->at(static_cast<std::size_t>(m_output->currentIndex()));
    const std::uint64_t element =
        *offset / (m_mode->isEnabled() && m_mode->currentIndex() == 1 ? output.layout.components.size() * sizeof(double)
                                                                      : output.layout.size);
    workflows::ReplayInput input = m_request.input;
    input.devices = {input.devices.back()};
    m_jobs.blame({input, m_model.rows().at(static_cast<std::size_t>(m_list->currentIndex().row())).call, output.memory,
                  output.elementInMemory(element), output.layout});
}

} // namespace cldeck
