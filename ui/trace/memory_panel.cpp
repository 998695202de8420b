#include "ui/trace/memory_panel.h"

#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace cldeck {
namespace {

void refuseType(const std::string& type, const std::function<void(const Result<Layout>&)>& receive)
{
    receive(badInput(Message::tr("\"%1\" is not a built-in type.").with(type)));
}

} // namespace

MemoryPanel::MemoryPanel(TraceDocument& document)
    : m_document(document), m_choice(new QComboBox), m_viewer(new BufferViewer(refuseType)),
      m_placeholder(new Placeholder(m_viewer))
{
    m_choice->setObjectName("callMemory");
    m_viewer->setObjectName("callMemoryViewer");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_choice, [] { return tr("Memory"); });
    m_viewer->tools().addWidget(m_choice);
    m_viewer->tools().addStretch();
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_viewer);
    connect(m_choice, &QComboBox::activated, this, &MemoryPanel::display);
    for (const auto signal : {&TraceDocument::currentChanged, &TraceDocument::progressed})
        connect(&document, signal, this, &MemoryPanel::list);
    onLanguage(this, [this] { name(); });
    list();
}

void MemoryPanel::list()
{
    const auto call = m_document.current();
    std::vector<CallMemory> memory = call ? memoryOf(m_document.trace(), *call) : std::vector<CallMemory>();
    if (!memory.empty() && call == m_call && memory.size() == m_memory.size())
        return;
    m_call = call;
    m_memory = std::move(memory);
    name();
    if (!m_memory.empty())
        display();
    else if (m_document.isOpen() && (m_document.trace().records().header().options & trace::withData) != 0)
        m_placeholder->explain([] { return tr("Choose a launch, a write, a copy or a fill to see its memory."); });
    else
        m_placeholder->explain([] { return tr("Record with memory contents to see them here."); });
}

void MemoryPanel::name()
{
    // The position stays, so that one argument can be watched from launch to launch.
    const int position = m_choice->currentIndex();
    if (m_memory.empty())
        return;
    m_choice->clear();
    for (const CallMemory& memory : m_memory)
        m_choice->addItem(translated(memory.title));
    const auto changed = std::ranges::adjacent_find(m_memory, [](const CallMemory& before, const CallMemory& after) {
        return before.snapshot.handle == after.snapshot.handle && before.snapshot.blocks != after.snapshot.blocks;
    });
    const int output = changed != m_memory.end() ? static_cast<int>(changed - m_memory.begin()) + 1 : 0;
    m_choice->setCurrentIndex(position >= 0 && position < m_choice->count() ? position : output);
}

void MemoryPanel::display()
{
    const CallMemory& memory = m_memory.at(static_cast<std::size_t>(m_choice->currentIndex()));
    // They are unpacked in the background, from a mapping of its own, when a view first asks.
    const auto contents = std::make_shared<std::optional<Result<Bytes>>>();
    const auto ask = [this, contents, snapshot = memory.snapshot,
                      file = m_document.trace().path()](const Query& query, const ByteSource::Receive& receive) {
        m_jobs.post([=, this](const std::stop_token& stop) {
            if (stop.stop_requested())
                return;
            if (!*contents)
                *contents = trace::RecordReader::open(file).and_then(
                    [&](const trace::RecordReader& reader) { return trace::readContents(reader, snapshot); });
            m_jobs.deliver([receive, answer = (*contents)->and_then([&](const Bytes& bytes) {
                return answerQuery(query, {bytes});
            })] { receive(answer); });
        });
    };
    m_jobs.stopAll();
    m_viewer->display({.source = {memory.snapshot.size, ask},
                       .layout = memory.layout,
                       .shape = memory.shape,
                       .isPicture = !memory.shape.empty()});
    m_placeholder->showContent();
}

} // namespace cldeck
