// Opens a trace and answers queries about it. trace_index.cpp builds the index.
#include "core/trace/format/trace.h"

#include "core/base/strings.h"
#include "core/trace/format/call_fields.h"

namespace cldeck::trace {

Result<std::unique_ptr<Trace>> Trace::open(const fs::path& path)
{
    CLDECK_TRY(auto reader, RecordReader::open(path));
    return std::unique_ptr<Trace>(new Trace(path, std::move(reader)));
}

Result<std::unique_ptr<Trace>> Trace::read(const fs::path& path, const std::stop_token& stop,
                                           const std::function<void(std::uint64_t)>& onCalls)
{
    CLDECK_TRY(auto trace, open(path));
    while (trace->advance(1U << 16U)) {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (onCalls)
            onCalls(trace->calls().size());
    }
    return trace;
}

std::vector<CallIndex> Trace::inFlight() const
{
    std::vector<CallIndex> calls;
    for (const AuthorState& author : m_authors) {
        for (const OpenCall& open : author.open) {
            if (open.call != none)
                calls.push_back(open.call);
        }
    }
    std::ranges::sort(calls);
    return calls;
}

std::vector<CallIndex> Trace::untimed() const
{
    std::vector<CallIndex> calls(m_untimed.size());
    std::ranges::transform(m_untimed, calls.begin(),
                           [this](const auto& entry) { return m_commands[entry.second].call; });
    return calls;
}

std::uint64_t Trace::spanOf(const Call& call) const
{
    auto record = m_reader.at(call.leave);
    return record ? nanoseconds(record->fields.number()) : 0;
}

std::uint64_t Trace::durationOf(const Call& call) const
{
    const std::uint64_t span = spanOf(call);
    const auto within = m_overheadWithin.find(call.enter);
    return span - (within != m_overheadWithin.end() ? std::min(span, within->second) : 0);
}

ObjectIndex Trace::queueOf(CallIndex call) const
{
    const HandleSpace& handles = processOf(call).handles;
    const auto find = [&](std::uint64_t handle, ObjectKind kind) {
        const ObjectIndex object = handles.find(handle, call);
        return object != none && m_objects[object].kind == kind ? object : none;
    };
    if (m_calls[call].function != FunctionId::clEnqueueCommandBufferKHR)
        return apiFunction(m_calls[call].function).places[0].meaning == Meaning::QueueHandle
                   ? find(inputsOf(m_calls[call]).number(), ObjectKind::Queue)
                   : none;
    const CallFields fields(*this, call);
    const ObjectIndex buffer = find(fields("command_buffer"), ObjectKind::CommandBuffer);
    return fields("queues") != 0 || buffer == none ? find(fields("queues"), ObjectKind::Queue)
                                                   : m_objects[buffer].detail;
}

std::string Trace::kernelsInCommandBuffer(CallIndex call) const
{
    if (m_calls[call].function != FunctionId::clEnqueueCommandBufferKHR)
        return {};
    const auto found =
        m_commandBuffers.find(processOf(call).handles.find(CallFields(*this, call)("command_buffer"), call));
    if (found == m_commandBuffers.end() || found->second.kernels.empty())
        return {};
    const auto& [kernels, commands] = found->second;
    return commands == 1 ? kernels.front() : "[" + abbreviated(join(kernels, ", "), 200) + "]";
}

const Kernel* Trace::signatureOf(ObjectIndex object) const
{
    if (object == none || m_objects[object].kind != ObjectKind::Kernel || m_objects[object].detail == none)
        return nullptr;
    return &m_signatures[m_objects[object].detail].first;
}

std::vector<Record> Trace::notesOf(CallIndex call) const
{
    std::vector<Record> notes;
    for (auto [note, end] = m_notes.equal_range(m_calls[call].enter); note != end; ++note) {
        if (auto record = m_reader.at(note->second)) {
            record->fields.number();
            notes.push_back(*record);
        }
    }
    return notes;
}

std::uint64_t Trace::stackIdOf(CallIndex call) const
{
    const auto found = std::ranges::lower_bound(m_stacks, std::pair(call, std::uint64_t{0}));
    return found != m_stacks.end() && found->first == call ? found->second : 0;
}

std::vector<Frame> Trace::stackOf(CallIndex call) const
{
    auto record = m_reader.at(stackIdOf(call));
    if (!record || !record->is(Code::Stack) || record->fields.number() != 0)
        return {};
    return readFrames(record->fields);
}

Result<> Trace::setBookmark(CallIndex call, bool set)
{
    if (set)
        m_bookmarks.insert(m_calls[call].enter);
    else
        m_bookmarks.erase(m_calls[call].enter);
    return appendBookmark(m_path, m_calls[call].enter, set);
}

std::string_view Trace::givenName(ObjectIndex object) const
{
    const Object& named = m_objects[object];
    const auto found =
        named.created < m_calls.size() ? m_names.find({m_calls[named.created].enter, named.handle}) : m_names.end();
    return found != m_names.end() ? std::string_view(found->second) : "";
}

Result<> Trace::giveName(ObjectIndex object, const std::string& name)
{
    const std::pair key(m_calls[m_objects[object].created].enter, m_objects[object].handle);
    m_names[key] = name;
    return appendName(m_path, key.first, key.second, name);
}

} // namespace cldeck::trace
