#include "ui/trace/history_panel.h"

#include "core/base/lookup.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/object_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

using trace::CallIndex;

HistoryPanel::HistoryPanel(Sort sort, TraceDocument& document, LiveRecording& recording, TraceJobs& jobs)
    : m_sort(sort), m_document(document), m_recording(recording), m_compute(new QAction(this)), m_choice(new QComboBox),
      m_phase(new QComboBox), m_readNow(iconButton(
                                  "view-refresh", [] { return tr("Read Now"); },
                                  [this] { m_recording.debugger().readMemory(m_document.ledger(), m_memory); })),
      m_uses(new QListWidget), m_remark(mutedLabel()),
      m_viewer(new BufferViewer(std::bind_front(&HistoryPanel::resolveType, this))),
      m_contents(new Placeholder(m_viewer))
{
    layOut();
    auto* origin = new QAction(this);
    origin->setObjectName(m_sort == Sort::Images ? "imageBlame" : "dataBlame");
    m_viewer->addElementAction(origin);
    connect(origin, &QAction::triggered, this, [this, &jobs] {
        const CallIndex call = m_document.moment().value_or(0);
        const Layout layout = layoutAt(call);
        const bool isBefore = static_cast<Phase>(m_phase->currentIndex()) == Phase::Before && call > 0;
        jobs.blame(
            {{}, call - (isBefore ? 1 : 0), m_memory, m_viewer->currentOffset().value_or(0) / layout.size, layout});
    });
    connect(m_compute, &QAction::triggered, this, [&jobs] { jobs.computeContents(); });
    onLanguage(this, [this, origin] {
        origin->setText(tr("Where Did This Come From?"));
        m_compute->setText(tr("Compute It by a Replay"));
    });
    connect(m_choice, &QComboBox::activated, this, [this] {
        m_memory = m_choice->currentData().toUInt();
        m_document.selectObject(m_document.ledger().memory().all()[m_memory].object);
    });
    connect(m_phase, &QComboBox::currentIndexChanged, this, &HistoryPanel::display);
    connect(m_uses, &QListWidget::itemSelectionChanged, this, &HistoryPanel::onUsesChosen, Qt::QueuedConnection);
    connect(&document, &TraceDocument::opened, this, [this] {
        m_memory = trace::none;
        m_layouts.clear();
        m_listed.clear();
        m_displayed.clear();
        m_task.cancel();
        m_queries.cancel();
    });
    for (const auto signal : {&TraceDocument::objectChanged, &TraceDocument::progressed})
        connect(&document, signal, this, &HistoryPanel::refresh);
    connect(&recording, &LiveRecording::stopChanged, this, &HistoryPanel::refresh);
    onLanguage(this, [this] {
        m_listed.clear();
        refresh();
    });
}

void HistoryPanel::layOut()
{
    const QString prefix = m_sort == Sort::Images ? "image" : "data";
    m_choice->setObjectName(prefix + "Memory");
    m_phase->setObjectName(prefix + "Phase");
    m_uses->setObjectName(prefix + "History");
    m_remark->setObjectName(prefix + "Remark");
    m_viewer->setObjectName(prefix + "HistoryViewer");
    setLiveName(m_choice, [] { return tr("Memory"); });
    setLiveName(m_uses, [] { return tr("History"); });
    setLiveChoices(
        m_phase, [] { return tr("State"); },
        [] { return QStringList{tr("After the call"), tr("Before the call"), tr("What the call changed")}; });
    onLanguage(m_uses, [this] { m_uses->setToolTip(tr("Select two with Ctrl to see their difference.")); });
    m_uses->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_uses->setFrameShape(QFrame::NoFrame);
    m_uses->setUniformItemSizes(true);
    m_uses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_remark->setWordWrap(true);
    m_remark->setContentsMargins(6, 0, 6, 0);
    m_readNow->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_viewer->tools().addWidget(m_phase);
    m_viewer->tools().addStretch();

    auto* side = new QWidget;
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_choice, 1);
    QToolButton* nan = iconButton("edit-find", [] { return tr("First NaN"); }, [this] { findNan(); });
    nan->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->addWidget(nan);
    QVBoxLayout* column = tightColumn(side);
    column->addLayout(bar);
    for (QWidget* row : std::initializer_list<QWidget*>{m_readNow, m_uses, m_remark})
        column->addWidget(row);
    auto* splitter = new QSplitter;
    splitter->addWidget(side);
    splitter->addWidget(m_contents);
    splitter->setSizes({1000, 2800});
    m_placeholder = new Placeholder(splitter);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_uses);
}

void HistoryPanel::chooseMemory(CallIndex call)
{
    const Ledger& ledger = m_document.ledger();
    const auto isOfOtherSort = [&](MemoryIndex memory) {
        return memory == trace::none || ledger.memory().all()[memory].image.empty() == (m_sort == Sort::Images);
    };
    const auto isWritten = [&](MemoryIndex memory) {
        const MemoryUse* use = useAt(ledger, memory, call);
        return use != nullptr && use->writes;
    };
    std::vector<MemoryIndex> offered = memoriesOf(ledger, call);
    std::erase_if(offered, isOfOtherSort);
    if (const MemoryIndex chosen = ledger.memory().ofObject(m_document.object()); !isOfOtherSort(chosen)) {
        m_memory = chosen;
    } else if (!offered.empty() &&
               (!holds(offered, m_memory) || ledger.memory().all()[m_memory].object != trace::none)) {
        const auto written = std::ranges::find_if(offered, isWritten);
        m_memory = written != offered.end() ? *written : offered.front();
    }
    if (m_memory != trace::none && !holds(offered, m_memory))
        offered.push_back(m_memory);
    // Update the box in place, since its list may be open.
    for (int index = 0; const MemoryIndex memory : offered) {
        if (index == m_choice->count())
            m_choice->addItem({});
        m_choice->setItemText(index, qs(ledger.memory().name(memory)));
        m_choice->setItemData(index++, memory);
    }
    while (std::cmp_greater(m_choice->count(), offered.size()))
        m_choice->removeItem(m_choice->count() - 1);
    m_choice->setCurrentIndex(m_choice->findData(m_memory));
}

void HistoryPanel::listUses(CallIndex call)
{
    constexpr std::size_t eachSide = 50;
    const auto all = usesOf(m_document.ledger(), m_memory);
    const auto behind =
        static_cast<std::size_t>(std::ranges::upper_bound(all, call, {}, &MemoryUse::call) - all.begin());
    const std::size_t first = behind - std::min(behind, eachSide);
    const auto uses = all.subspan(first, std::min(all.size() - first, 2 * eachSide));
    const std::vector<std::uint64_t> listed = {m_memory, call, first, uses.size()};
    if (std::exchange(m_listed, listed) == listed)
        return;
    const QSignalBlocker quiet(m_uses);
    m_remark->hide();
    m_uses->clear();
    for (const MemoryUse& use : uses) {
        auto* item = new QListWidgetItem(
            themeIcon(use.writes ? "document-edit" : "view-visible"),
            QString("#%1  %2").arg(use.call).arg(qs(briefOf(m_document.trace(), use.call)).remove("clEnqueue")),
            m_uses);
        item->setData(Qt::UserRole, use.call);
    }
    m_uses->setCurrentRow(static_cast<int>(behind - first) - 1);
}

void HistoryPanel::onUsesChosen()
{
    if (const auto chosen = m_uses->selectedItems(); chosen.size() == 1 && m_memory != trace::none) {
        const CallIndex call = chosen.front()->data(Qt::UserRole).toUInt();
        m_document.selectObject(m_document.ledger().memory().all()[m_memory].object);
        m_document.jumpTo(call);
    }
    display();
}

bool HistoryPanel::canReadNow() const
{
    const Ledger& ledger = m_document.ledger();
    const Memory& memory = ledger.memory().all()[m_memory];
    return m_recording.isStoppedAt(m_document.trace(), m_document.current()) && memory.freed == trace::none &&
           ledger.stateOf(memory.object).released == trace::none;
}

void HistoryPanel::refresh()
{
    const auto call = m_document.moment();
    if (call)
        chooseMemory(*call);
    if (!call || m_memory == trace::none) {
        m_placeholder->explain([images = m_sort == Sort::Images] {
            return images ? tr("Choose an image, or a call that uses one, to see its history.")
                          : tr("Choose a buffer, or a call that uses one, to see its history.");
        });
        return;
    }
    m_placeholder->showContent();
    m_readNow->setVisible(canReadNow());
    listUses(*call);
    display();
}

void HistoryPanel::resolveType(const std::string& type, const Receive& receive)
{
    const auto binding = bindingNear(m_document.ledger(), m_memory, m_document.moment().value_or(0));
    ProgramText program =
        textOfBuild(m_document.trace(), m_document.trace().buildOf(binding ? binding->kernel : trace::none));
    program.units.resize(1);
    m_task.append(
        [this, type,
         request = protocol::Describe{program, {}, {type}}](const Task::Context& context) -> Result<Layout> {
            CLDECK_TRY(protocol::Described described, m_language.ask(request, {context.stop}));
            if (described.layouts.empty() || !described.layouts.front().isSound())
                return badInput(Message::tr("The source has no type \"%1\" that a buffer can hold.").with(type));
            return std::move(described.layouts.front());
        },
        receive);
}

Layout HistoryPanel::layoutAt(CallIndex call)
{
    const Ledger& ledger = m_document.ledger();
    const Memory& memory = ledger.memory().all()[m_memory];
    std::optional<Layout> layout = pixelLayout(memory.image);
    if (const auto binding = memory.image.empty() ? bindingNear(ledger, m_memory, call) : std::nullopt) {
        const Parameter& parameter = ledger.trace().signatureOf(binding->kernel)->parameters.at(binding->position);
        const std::pair key(ledger.stateOf(binding->kernel).owner, parameter.elementType());
        // A struct or a typedef shows as bytes until libclang has answered.
        if (!parameter.layout && !key.second.empty() && m_layouts.try_emplace(key).second) {
            resolveType(key.second, [this, key](const Result<Layout>& found) {
                if (found) {
                    m_layouts[key] = *found;
                    refresh();
                }
            });
        }
        layout = parameter.layout || key.second.empty() ? parameter.layout : m_layouts[key];
    }
    return layout && layout->size <= memory.size ? *layout : vectorLayout(Scalar::UChar, 1);
}

ByteSource HistoryPanel::sourceOf(const MemoryState& state, const MemoryState& reference)
{
    // The contents are unpacked in the background, from a separate mapping of the trace, when a view first asks.
    using Pair = std::pair<Bytes, Bytes>;
    const auto unpack = [state, reference, file = m_document.trace().path()]() -> Result<Pair> {
        CLDECK_TRY(const auto reader, trace::RecordReader::open(file));
        CLDECK_TRY(auto bytes, assemble(reader, state));
        CLDECK_TRY(auto other, assemble(reader, reference));
        return Pair(std::move(bytes), std::move(other));
    };
    const auto contents = std::make_shared<std::optional<Result<Pair>>>();
    const auto ask = [=, this](const Query& query, const ByteSource::Receive& receive) {
        m_queries.append(
            [=](const Task::Context&) {
                std::optional<Result<Pair>>& held = *contents;
                if (!held)
                    held = unpack();
                return held->and_then(
                    [&](const Pair& both) { return Result<Answer>(answerQuery(query, {both.first, both.second})); });
            },
            receive);
    };
    return {state.size, ask};
}

void HistoryPanel::display()
{
    const auto moment = m_document.moment();
    if (!moment || m_memory == trace::none)
        return;
    const Ledger& ledger = m_document.ledger();
    std::set<CallIndex> calls;
    for (const QListWidgetItem* item : m_uses->selectedItems())
        calls.insert(item->data(Qt::UserRole).toUInt());
    const bool two = calls.size() > 1;
    const auto phase = static_cast<Phase>(m_phase->currentIndex());
    const CallIndex call = two ? *calls.rbegin() : *moment;
    const MemoryState state = stateAt(ledger, m_memory, call, two || phase != Phase::Before);
    const MemoryState other =
        two || phase == Phase::Changes ? stateAt(ledger, m_memory, two ? *calls.begin() : call, two) : MemoryState();
    const Layout layout = layoutAt(call);
    m_phase->setEnabled(!two);

    std::vector<std::uint64_t> displayed = {m_memory,
                                            layout.size,
                                            layout.components.size(),
                                            other.patches.size(),
                                            m_document.isLive() ? 2U : 0U,
                                            state.isLost ? 1U : 0U,
                                            state.patches.size()};
    for (const MemoryState* side : {&state, &other}) {
        for (const MemoryState::Patch& patch : side->patches)
            displayed.insert(displayed.end(), {patch.call, patch.snapshot.after ? 1U : 0U,
                                               patch.snapshot.blocks.empty() ? 0 : patch.snapshot.blocks.back()});
    }
    if (std::exchange(m_displayed, displayed) == displayed)
        return;
    m_queries.cancel();
    const trace::FileHeader& header = ledger.trace().records().header();
    const bool canCompute =
        (header.options & trace::withInputs) != 0 && (header.state & trace::replayed) == 0 && !m_document.isLive();
    if (state.isLost && canCompute) {
        m_contents->explain([] { return tr("The trace has only the inputs of what it holds here."); }, {m_compute});
        return;
    }
    if (state.patches.empty() || state.isLost) {
        m_contents->explain([taken = hasInputs(header) && !state.isLost] {
            return taken ? tr("Nothing was known to be in it at this call.")
                         : tr("Record with memory contents to see them here.");
        });
        return;
    }
    if (!state.whole) {
        m_remark->setText(tr("Parts were never written, and show as zero."));
        m_remark->show();
    }
    std::vector<std::uint64_t> shape = ledger.memory().all()[m_memory].image;
    shape.resize(pixelLayout(shape) ? 3 : 0);
    const bool compares = !other.patches.empty() && !other.isLost;
    m_viewer->display({.source = sourceOf(state, compares ? other : MemoryState()),
                       .layout = layout,
                       .shape = shape,
                       .beside = compares ? std::optional(sourceOf(other, state)) : std::nullopt,
                       .hasMismatches = compares,
                       .isPicture = !shape.empty(),
                       .captions = {two ? tr("After call %1").arg(call) : tr("After the call"),
                                    two ? tr("After call %1").arg(*calls.begin()) : tr("Before the call")}});
    m_contents->showContent();
}

void HistoryPanel::findNan()
{
    const auto tell = [this](const QString& text) {
        m_remark->setText(text);
        m_remark->show();
    };
    const auto arrive = [this, tell, memory = m_memory,
                         file = m_document.trace().path()](const Result<std::optional<FirstNan>>& found) {
        const std::optional<FirstNan> first = found.value_or(std::nullopt);
        if (memory != m_memory || file != m_document.trace().path())
            return;
        if (!first) {
            tell(found ? tr("No recorded state has a NaN.") : translated(found.error().message));
            return;
        }
        m_document.selectObject(m_document.ledger().memory().all()[memory].object);
        m_document.jumpTo(first->call);
        m_phase->setCurrentIndex(static_cast<int>(first->after ? Phase::After : Phase::Before));
        m_viewer->select(first->element);
        tell(tr("The first NaN is in element %1.").arg(first->element));
    };
    tell(tr("Searching…"));
    m_task.append(
        [changes = changesOf(m_document.ledger(), m_memory), layout = layoutAt(m_document.moment().value_or(0)),
         file = m_document.trace().path()](const Task::Context& context) {
            return trace::RecordReader::open(file).and_then(
                [&](const trace::RecordReader& reader) { return findFirstNan(reader, changes, layout, context.stop); });
        },
        arrive);
}

} // namespace cldeck
