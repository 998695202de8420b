// Goes through a trace's records once, and keeps what later queries need.
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/format/call_fields.h"
#include "core/trace/format/trace.h"

namespace cldeck::trace {
namespace {

std::string displayCommandLine(std::string_view words)
{
    return validUtf8(trimmed(replaced(std::string(words), {"\0", 1}, " ")));
}

bool givesHandles(FunctionId id)
{
    static const auto table = [] {
        std::array<bool, functionCount> gives = {};
        std::ranges::transform(apiFunctions(), gives.begin(), [](const ApiFunction& function) {
            return isHandle(function.result) ||
                   std::ranges::any_of(function.parameters(), [](const ApiParameter& parameter) {
                       return parameter.isOutput && isHandle(parameter.meaning);
                   });
        });
        return gives;
    }();
    return table[static_cast<std::size_t>(id)];
}

} // namespace

Fields Trace::inputsOf(const Call& call) const
{
    return m_reader.at(call.enter).value_or(Record()).fields;
}

bool Trace::advance(std::uint64_t records)
{
    for (; records > 0; --records, ++m_recordsRead) {
        const Record* record = m_reader.next();
        if (record == nullptr || m_calls.size() >= none - 1)
            return false;
        if (m_reader.authorIndex() >= m_authors.size()) [[unlikely]]
            m_authors.resize(m_reader.authorIndex() + 1);
        AuthorState& author = m_authors[m_reader.authorIndex()];
        if (author.process == nullptr) [[unlikely]]
            author.process = &m_processes[m_reader.author().process];
        if (m_reader.author().lostRecords) [[unlikely]]
            author.open.clear();
        if (record->code >= bitsOf(Code::FirstCall))
            enter(*record, author);
        else if (record->is(Code::Leave))
            leave(*record, author);
        else
            note(*record, author);
    }
    return true;
}

void Trace::enter(const Record& record, AuthorState& author)
{
    const std::uint64_t number = record.code - bitsOf(Code::FirstCall);
    if (number >= functionCount) { // A function that a later version has added.
        author.open.emplace_back();
        return;
    }
    if (author.thread == none) {
        author.thread = static_cast<std::uint32_t>(m_threads.size());
        m_threads.push_back({author.process, m_reader.author().systemThread});
    }
    const auto index = static_cast<CallIndex>(m_calls.size());
    const auto function = static_cast<FunctionId>(number);
    const Fold fold = record.ticks < m_reader.header().pausedUntil ? Fold::Paused : author.fold;
    m_calls.append({timeOf(record), record.offset, 0, author.thread, 0, function, fold});
    ++(fold == Fold::None ? m_functions[number].count : m_folded);
    OpenCall& open = author.open.emplace_back(OpenCall{index});
    if (setsArgument(function)) {
        Fields inputs = record.fields;
        open.kernel = inputs.number();
        open.index = inputs.number();
    } else if (apiFunction(function).isCommand()) {
        open.command = static_cast<std::uint32_t>(m_commands.size());
        m_commands.push_back({index});
    }
    if (author.stack != 0)
        m_stacks.emplace_back(index, std::exchange(author.stack, 0));
}

void Trace::leave(const Record& record, AuthorState& author)
{
    if (author.open.empty())
        return;
    const auto [index, command, kernel, argument, intercepted] = author.open.back();
    author.open.pop_back();
    if (index == none)
        return;
    author.last = index;
    Call& call = m_calls[index];
    Fields fields = record.fields;
    const std::uint64_t span = nanoseconds(fields.number());
    const std::int32_t status = toStatus(fields.number());
    call.leave = record.offset;
    call.status = static_cast<std::int16_t>(std::clamp<std::int32_t>(status, INT16_MIN, INT16_MAX));
    if (call.fold == Fold::None) {
        FunctionTotal& total = m_functions[static_cast<std::size_t>(call.function)];
        total.nanoseconds += m_overheadWithin.contains(call.enter) ? durationOf(call) : span;
        total.failures += status != 0 ? 1 : 0;
    }
    if (status != 0)
        return;
    HandleSpace& handles = author.process->handles;
    if (setsArgument(call.function)) {
        handles.noteArgument(kernel, argument, index);
    } else if (call.function == FunctionId::clBuildProgram) {
        m_builds[handles.find(inputsOf(call).number(), index)] = index;
    } else if (givesHandles(call.function)) {
        noteOutputs(index, fields, handles);
    } else if ((call.function == FunctionId::clGetExtensionFunctionAddress ||
                call.function == FunctionId::clGetExtensionFunctionAddressForPlatform) &&
               fields.number() != 0) {
        noteFetch(call, intercepted);
    } else if (apiFunction(call.function).recordsCommand()) {
        noteBufferedCommand(index, handles);
    }
    if (command != none)
        noteCommand(command, handles);
}

void Trace::noteFetch(const Call& call, bool intercepted)
{
    Fields inputs = inputsOf(call);
    if (call.function == FunctionId::clGetExtensionFunctionAddressForPlatform)
        inputs.number();
    std::string name = validUtf8(abbreviated(inputs.blob(), 100));
    // Traces without Intercepted records have the calls of Intel's unified shared memory, and of no other extension.
    const auto always = apiFunctions()
                            .first(bitsOf(FunctionId::clGetKernelSuggestedLocalWorkSize))
                            .subspan(bitsOf(FunctionId::clHostMemAllocINTEL));
    if (intercepted || findNamed(always, name) != nullptr)
        return;
    m_unseenEffects = m_unseenEffects || (!name.starts_with("clGet") &&
                                          std::ranges::any_of(std::array{"Enqueue", "Command", "Create", "Import",
                                                                         "Alloc", "SetKernel", "Retain", "Release"},
                                                              std::bind_front(contains, name)));
    m_passedThrough.insert(std::move(name));
}

void Trace::noteBufferedCommand(CallIndex index, const HandleSpace& handles)
{
    const CallFields fields(*this, index);
    CommandBuffer& buffer = m_commandBuffers[handles.find(fields.at(0), index)];
    ++buffer.commands;
    const Kernel* kernel = signatureOf(handles.find(fields("kernel"), index));
    if (kernel != nullptr && buffer.kernels.size() < 32 && !holds(buffer.kernels, kernel->name))
        buffer.kernels.push_back(kernel->name);
}

ObjectIndex Trace::addObject(ObjectKind kind, std::uint64_t handle, CallIndex call, HandleSpace& handles)
{
    // Platforms and devices are enumerated rather than created, so they may be known already.
    if (kind <= ObjectKind::Device) {
        if (const ObjectIndex known = handles.find(handle); known != none && m_objects[known].kind == kind)
            return known;
    }
    const auto index = static_cast<ObjectIndex>(m_objects.size());
    m_objects.push_back({handle, call, ++m_objectCounts.at(static_cast<std::size_t>(kind)), none, kind});
    if (kind == ObjectKind::Kernel) // Its first argument is the program, or the kernel that it is a clone of.
        m_builds[index] = buildOf(handles.find(inputsOf(m_calls[call]).number(), call));
    else if (kind == ObjectKind::Program && m_calls[call].function == FunctionId::clLinkProgram)
        m_builds[index] = call;
    handles.bind(handle, static_cast<CallIndex>(m_calls.size()), index);
    return index;
}

void Trace::noteOutputs(CallIndex index, Fields outputs, HandleSpace& handles)
{
    const ApiFunction& function = apiFunction(m_calls[index].function);
    const std::uint64_t result = function.result < Meaning::Status ? outputs.number() : 0;
    if (isHandle(function.result) && result != 0) {
        const ObjectIndex object = addObject(objectKindOf(function.result, function), result, index, handles);
        if (function.result == Meaning::QueueHandle) {
            Fields inputs = inputsOf(m_calls[index]);
            inputs.number();
            m_objects[object].detail = handles.find(inputs.number());
        } else if (function.result == Meaning::CommandBufferHandle) {
            const ObjectIndex queue = handles.find(CallFields(*this, index)("queues"));
            m_objects[object].detail = queue != none && m_objects[queue].kind == ObjectKind::Queue ? queue : none;
        }
    }
    for (const ApiParameter& parameter : function.parameters()) {
        if (!parameter.isOutput || parameter.wire() != Wire::List)
            continue;
        for (std::uint64_t count = outputs.length(); count > 0; --count) {
            if (const std::uint64_t value = outputs.number(); isHandle(parameter.meaning) && value != 0)
                addObject(objectKindOf(parameter.meaning, function), value, index, handles);
        }
    }
}

void Trace::noteRange(const Record& record, AuthorState& author)
{
    if (Fields fields = record.fields; Fields(fields).number() != 0) {
        author.openRanges.push_back(m_ranges.size());
        m_ranges.push_back({validUtf8(abbreviated(fields.blob(), 200)), timeOf(record), UINT64_MAX,
                            static_cast<std::uint32_t>(m_reader.authorIndex())});
    } else if (!author.openRanges.empty()) {
        m_ranges[author.openRanges.back()].end = timeOf(record);
        author.openRanges.pop_back();
    }
}

void Trace::noteProcess(Fields fields, Process& process)
{
    process.id = fields.number();
    if (const std::uint64_t parent = fields.number(); parent != 0 && parent < m_reader.author().process)
        process.handles.inherit(m_processes[static_cast<std::uint32_t>(parent)].handles);
    process.commandLine = displayCommandLine(fields.blob());
    process.loader = validUtf8(fields.blob());
}

void Trace::noteSymbol(Fields fields)
{
    const Frame frame{std::string(fields.blob()), fields.number()};
    m_symbols[frame] = {validUtf8(fields.blob()), validUtf8(fields.blob()), fields.number()};
}

void Trace::noteFact(Fields fields, Process& process)
{
    const std::pair<std::uint64_t, std::uint64_t> key{fields.number(), fields.number()};
    process.facts[key] = fields.blob();
    addObject(ObjectKind::Device, key.first, static_cast<CallIndex>(m_calls.size() - (m_calls.empty() ? 0 : 1)),
              process.handles);
}

void Trace::note(const Record& record, AuthorState& author)
{
    Fields fields = record.fields;
    Process& process = *author.process;
    switch (static_cast<Code>(record.code)) {
    case Code::Times:
        noteTimes(record);
        break;
    case Code::Signature:
        noteSignature(fields, process.handles);
        break;
    case Code::Parameters:
        noteParameters(fields);
        break;
    case Code::Range:
        noteRange(record, author);
        break;
    case Code::Process:
        noteProcess(fields, process);
        break;
    case Code::Exit:
        process.exited = true;
        m_lastExit = timeOf(record);
        break;
    case Code::Fact:
        noteFact(fields, process);
        break;
    case Code::BuildLog:
    case Code::Include:
    case Code::Binary:
    case Code::Snapshot:
    case Code::Substitute:
    case Code::Override:
    case Code::Check:
    case Code::NeededSize:
        m_notes.emplace(fields.number(), record.offset);
        break;
    case Code::Intercepted:
        if (!author.open.empty())
            author.open.back().intercepted = true;
        break;
    case Code::Overhead:
        noteOverhead(record, author);
        break;
    case Code::HostChange:
        m_hostChanges.push_back({fields.number(), static_cast<CallIndex>(m_calls.size())});
        break;
    case Code::Stack:
        author.stack = fields.number();
        for (Frame& frame : readFrames(fields))
            m_symbols.try_emplace(std::move(frame));
        author.stack = author.stack != 0 ? author.stack : record.offset;
        break;
    case Code::Symbol:
        noteSymbol(fields);
        break;
    case Code::Fold:
        author.fold = static_cast<Fold>(std::min(fields.number(), bitsOf(Fold::Repeat)));
        break;
    case Code::CommandLine:
        m_commandLine = displayCommandLine(Fields(fields).blob());
        m_invocation = readInvocation(fields);
        break;
    case Code::Bookmark:
        if (const std::uint64_t call = fields.number(); fields.number() != 0)
            m_bookmarks.insert(call);
        else
            m_bookmarks.erase(call);
        break;
    case Code::Name: {
        const std::pair<std::uint64_t, std::uint64_t> key{fields.number(), fields.number()};
        m_names[key] = validUtf8(abbreviated(fields.blob(), 100));
        break;
    }
    default: // Blocks are found through snapshots, and a later version may add more.
        break;
    }
}

} // namespace cldeck::trace
