#include "core/trace/ledger/ledger.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/ledger/commands.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

using trace::CallFields;
using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;
using trace::ObjectKind;

enum class Effect : std::uint8_t { None, Retains, Releases, Allocates, Frees };

Effect effectOf(FunctionId id)
{
    static const auto table = [] {
        std::array<Effect, functionCount> effects = {};
        std::ranges::transform(apiFunctions(), effects.begin(), [](const ApiFunction& function) {
            if (function.name.starts_with("clRetain") || function.name.starts_with("clRelease"))
                return function.name.starts_with("clRetain") ? Effect::Retains : Effect::Releases;
            if (function.allocates())
                return Effect::Allocates;
            return function.freedPointer() >= 0 ? Effect::Frees : Effect::None;
        });
        return effects;
    }();
    return table[static_cast<std::size_t>(id)];
}

template <typename Map, typename Key>
std::span<const std::uint32_t> listAt(const Map& lists, const Key& key)
{
    const auto found = lists.find(key);
    return found != lists.end() ? std::span(found->second) : std::span<const std::uint32_t>();
}

} // namespace

Ledger::Ledger(const trace::Trace& trace, Depth depth)
    : m_trace(trace), m_views(depth == Depth::Views), m_memory(trace, m_ordering, m_problems, m_views)
{
}

std::uint32_t Ledger::referencesAt(ObjectIndex object, CallIndex call) const
{
    const auto later = m_counts.upper_bound({object, call});
    if (later != m_counts.begin() && std::prev(later)->first.first == object && call < stateOf(object).released)
        return std::prev(later)->second;
    return m_trace.objects()[object].created <= call && call < stateOf(object).released ? 1 : 0;
}

std::span<const CallIndex> Ledger::callsOn(ObjectIndex object) const
{
    return object < m_calls.size() ? std::span(m_calls[object]) : std::span<const CallIndex>();
}

std::span<const CallIndex> Ledger::commandsOf(ObjectIndex queue) const
{
    return listAt(m_commands, queue);
}

std::span<const ObjectIndex> Ledger::membersOf(ObjectIndex context, ObjectKind kind) const
{
    return listAt(m_members, std::pair(context, kind));
}

ObjectState& Ledger::state(ObjectIndex object)
{
    if (object >= m_objects.size())
        m_objects.resize(object + 1);
    return m_objects[object];
}

bool Ledger::advance(std::uint64_t calls, bool final)
{
    for (; calls > 0 && m_next < m_trace.calls().size(); --calls, ++m_next) {
        const trace::Call& call = m_trace.calls()[m_next];
        // A wait has no outputs, and may last until the other threads are far ahead, so do not stop at it.
        const bool waits = call.function == FunctionId::clFinish || call.function == FunctionId::clWaitForEvents;
        if (call.leave == 0 && !final && !waits)
            return false;
        m_lent.reach(m_next);
        if (setsArgument(call.function))
            setArgument(m_next);
        else
            follow(m_next);
        if (call.status != 0)
            noteFailure(m_next);
        if (m_views && m_trace.records().header().dataUsed > 0)
            m_memory.noteSnapshots(m_next);
    }
    if (final && m_next == m_trace.calls().size() && !std::exchange(m_finished, true))
        finish();
    return m_next < m_trace.calls().size();
}

void Ledger::touch(CallIndex call, ObjectIndex object)
{
    if (object == none)
        return;
    if (m_views) {
        m_calls.resize(std::max<std::size_t>(m_calls.size(), object + 1));
        if (auto& calls = m_calls[object]; calls.empty() || calls.back() != call)
            calls.push_back(call);
    }
    // A released object that other objects keep alive can still be queried and used.
    if (const ObjectState& known = state(object); known.released != none && known.dependants == 0)
        reportReleased(call, object);
}

ObjectIndex Ledger::use(CallIndex call, std::uint64_t handle)
{
    const ObjectIndex object = find(call, handle);
    touch(call, object);
    return object;
}

void Ledger::setArgument(CallIndex index)
{
    constexpr std::uint64_t positionLimit = 1024;
    const trace::Call& call = m_trace.calls()[index];
    trace::Fields fields = m_trace.records().at(call.enter).value_or(trace::Record()).fields;
    const std::uint64_t handle = fields.number();
    const std::uint64_t position = fields.number();
    if (const trace::Process* process = &m_trace.processOf(index);
        handle != m_kernel.handle || process != m_kernel.process) {
        const ObjectIndex kernel = find(index, handle);
        m_kernel = {handle, process, kernel, &m_bindings[kernel]};
    }
    touch(index, m_kernel.object);
    const Kernel* kernel = m_trace.signatureOf(m_kernel.object);
    const Parameter* parameter =
        kernel != nullptr && position < kernel->parameters.size() ? &kernel->parameters[position] : nullptr;
    Binding binding{index, none, fields.number()};
    if (call.function == FunctionId::clSetKernelArg) {
        const std::uint64_t size = std::exchange(binding.address, 0);
        const std::string_view bytes = fields.blob();
        // A number may happen to equal a handle.
        if (bytes.size() == sizeof(cl_mem) && (parameter == nullptr || parameter->isPointer() || !parameter->layout))
            binding.object = use(index, loadAs<std::uint64_t>(bytes.data()));
        if (call.status == 0 && parameter != nullptr &&
            (parameter->layout ? parameter->layout->size != size : binding.object == none) &&
            !parameter->type.empty() && !parameter->isPointer() && !parameter->takesVariable())
            m_arguments.checkValue(index, m_kernel.object, stateOf(m_kernel.object).owner, position, size);
    }
    if (call.status != 0 || position >= positionLimit)
        return;
    m_kernel.bindings->resize(std::max<std::size_t>(m_kernel.bindings->size(), position + 1));
    m_arguments.replace(index, m_kernel.object, position, std::exchange((*m_kernel.bindings)[position], binding));
}

void Ledger::follow(CallIndex index)
{
    const CallFields call(m_trace, index);
    const auto parameters = call.function.parameters();
    ObjectIndex first = none;
    for (int position = 0; const ApiParameter& parameter : parameters) {
        if (isHandle(parameter.meaning) && !parameter.isOutput) {
            call.forEach(position, [&](std::uint64_t handle) {
                const ObjectIndex object = use(index, handle);
                first = position == 0 || (first == none && parameter.name == "queues") ? object : first;
            });
        }
        ++position;
    }
    if (call.status != 0)
        return;
    if (isHandle(call.function.result))
        create(call, call.result, first);
    for (int position = 0; const ApiParameter& parameter : parameters) {
        if (parameter.isOutput && isHandle(parameter.meaning))
            call.forEach(position, [&](std::uint64_t handle) { create(call, handle, first); });
        ++position;
    }
    if (call.function.isCommand() || call.id == FunctionId::clEnqueueBarrier ||
        call.id == FunctionId::clEnqueueWaitForEvents)
        enqueue(call, m_trace.queueOf(index));
    else if (call.function.recordsCommand())
        addToCommandBuffer(call, first);
    else
        synchronise(call, first);

    const Effect effect = effectOf(call.id);
    if (effect == Effect::Retains || effect == Effect::Releases)
        count(call, first);
    else if (effect == Effect::Allocates && call.result != 0)
        m_memory.create(call, none);
    else if (effect == Effect::Frees)
        call.forEach(call.function.freedPointer(),
                     [&](std::uint64_t address) { m_memory.free(m_memory.atAddress(index, address), index); });
}

void Ledger::create(const CallFields& call, std::uint64_t handle, ObjectIndex first)
{
    const ObjectIndex object =
        handle == 0 ? none : m_trace.processOf(call.index).handles.findNew(handle, call.index, m_trace.objects());
    touch(call.index, object);
    if (object == none || m_trace.objects()[object].created != call.index || state(object).references != 0)
        return;
    const ObjectKind kind = m_trace.objects()[object].kind;
    // A clone belongs to the program of its original.
    const ObjectIndex owner = kind <= ObjectKind::Context            ? none
                              : call.id == FunctionId::clCloneKernel ? stateOf(first).owner
                                                                     : first;
    const ObjectIndex context =
        owner == none || m_trace.objects()[owner].kind == ObjectKind::Context ? owner : state(owner).context;
    state(object) = {owner, context, none, 1};
    if (owner != none)
        ++state(owner).dependants;
    if (m_views)
        m_members[{context, kind}].push_back(object);

    if (kind == ObjectKind::Buffer || kind >= ObjectKind::Image) {
        m_memory.create(call, object);
    } else if (kind == ObjectKind::Queue) {
        m_ordering.setOutOfOrder(object, (queueFlagsOf(call) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0);
    } else if (kind == ObjectKind::Kernel) {
        m_kernel = {};
        if (call.id == FunctionId::clCloneKernel)
            m_bindings[object] = std::vector(m_bindings[first]);
    } else if (call.id == FunctionId::clCreateUserEvent) {
        m_ordering.userEventMade(object);
    }
}

void Ledger::count(const CallFields& call, ObjectIndex object)
{
    // A forked child retains and releases its own copy of the object.
    if (object == none || m_trace.objects()[object].kind <= ObjectKind::Device ||
        &m_trace.processOf(m_trace.objects()[object].created) != &m_trace.processOf(call.index))
        return;
    ObjectState& known = state(object);
    const bool retains = effectOf(call.id) == Effect::Retains;
    if (known.released != none && (!retains || known.dependants == 0)) {
        if (known.dependants > 0)
            reportReleased(call.index, object);
        return;
    }
    if (m_views && known.released != none)
        m_counts[{object, known.released}] = 0;
    known.references = retains ? known.references + 1 : std::max(known.references, 1U) - 1;
    known.released = known.references == 0 ? call.index : none;
    if (m_views && known.references > 0)
        m_counts[{object, call.index}] = known.references;
    dispose(object, call.index);
}

void Ledger::dispose(ObjectIndex object, CallIndex call)
{
    for (; object != none && state(object).released != none && state(object).dependants == 0;
         object = state(object).owner) {
        m_memory.free(m_memory.ofObject(object), call);
        m_ordering.forget(object);
        m_arguments.forget(object);
        m_commandBuffers.erase(object);
        if (m_bindings.erase(object) > 0)
            m_kernel = {};
        if (const ObjectIndex owner = state(object).owner; owner != none)
            --state(owner).dependants;
    }
}

} // namespace cldeck
