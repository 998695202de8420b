// Puts into words what the ledger finds wrong with calls and objects.
#include "core/api/names.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/ledger/failures.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;

std::vector<Problem> Ledger::problems() const
{
    const std::vector<Problem>& found = m_problems.all();
    std::multimap<std::pair<int, CallIndex>, const Problem*> sorted;
    for (const Problem& problem : found)
        sorted.insert({{-static_cast<int>(problem.severity), problem.call}, &problem});
    std::vector<Problem> all;
    for (const auto& [order, problem] : sorted)
        all.push_back(*problem);
    return all;
}

void Ledger::reportReleased(CallIndex call, ObjectIndex object)
{
    const trace::Call& user = m_trace.calls()[call];
    m_problems.add(ProblemKind::UseAfterRelease, {static_cast<std::uint64_t>(user.function), object, 0}, [&] {
        // An extension that we do not record may have given the same handle out again.
        const bool possiblyConstrained =
            user.status == 0 && std::ranges::any_of(m_trace.passedThrough(), [](const std::string& name) {
                return contains(name, "Create") || contains(name, "Enqueue") || contains(name, "Import");
            });
        const CallIndex release = stateOf(object).released;
        return Problem{{},
                       possiblyConstrained ? Severity::Warning : Severity::Error,
                       Message::tr("%1 uses %2, whose last reference was released at call %3.")
                           .with(apiFunction(user.function).name, nameOfObject(m_trace, object), release),
                       call,
                       {release},
                       object};
    });
}

void Ledger::reportUnset(CallIndex call, ObjectIndex kernel, std::size_t position)
{
    m_problems.add(ProblemKind::UnsetArgument, {0, kernel, position}, [&] {
        // The driver accepted the launch, so an extension may have set the argument.
        return Problem{{}, Severity::Warning, describeUnset(m_trace, kernel, position), call, {}, kernel};
    });
}

void Ledger::noteFailure(CallIndex index)
{
    const trace::Call& call = m_trace.calls()[index];
    if (call.fold != trace::Fold::None)
        return;
    const std::string_view name = apiFunction(call.function).name;
    const bool probes = isProbe(call.function, call.status);
    // As with free(), many programs release a null handle.
    const bool harmless = probes || (name.starts_with("clRelease") && trace::CallFields(m_trace, index).at(0) == 0);
    const Message cause = probes ? Message() : causeOfFailure(*this, index);
    const std::uint64_t sort =
        (static_cast<std::uint64_t>(call.function) << 16U) | static_cast<std::uint16_t>(call.status);
    m_problems.add(ProblemKind::ApiError, {sort, std::hash<std::string>()(cause.render()), 0}, [&] {
        return Problem{
            {},
            harmless ? Severity::Note : Severity::Error,
            joined(Message::tr("%1 returned %2 at call %3.").with(name, errorName(call.status), index), " ", cause),
            index};
    });
}

void Ledger::finish()
{
    for (const CallIndex index : m_trace.lateFailures()) {
        const FunctionId function = m_trace.calls()[index].function;
        const std::int32_t status = m_trace.timesOf(index).value_or(trace::DeviceTimes()).status;
        m_problems.add(
            ProblemKind::ApiError, {UINT64_MAX, static_cast<std::uint64_t>(function), trace::fromStatus(status)}, [&] {
                return Problem{{},
                               Severity::Error,
                               Message::tr("%1 was accepted at call %2, and then failed on the device with %3.")
                                   .with(apiFunction(function).name, index, errorName(status)),
                               index};
            });
    }
    // If records are missing, releases may be among them.
    if (!m_trace.records().damage() && m_trace.records().header().stopCause == 0)
        findLeaks();
}

void Ledger::findLeaks()
{
    const auto leak = [this](CallIndex created, ObjectIndex object, const std::function<Message()>& describe) {
        const trace::Call& call = m_trace.calls()[created];
        if (m_trace.processOf(created).exited && call.fold == trace::Fold::None)
            m_problems.add(ProblemKind::Leak, {static_cast<std::uint64_t>(call.function), created, object},
                           [&] { return Problem{{}, Severity::Warning, describe(), created, {}, object}; });
    };
    for (ObjectIndex object = 0; object < m_objects.size(); ++object) {
        const trace::Object& made = m_trace.objects()[object];
        if (m_objects[object].references > 0 && made.kind > trace::ObjectKind::Device) {
            leak(made.created, object, [&] {
                return Message::tr("%1, created at call %2, is never released. References left: %3")
                    .with(nameOfObject(m_trace, object), made.created, m_objects[object].references);
            });
        }
    }
    for (MemoryIndex index = 0; index < m_memory.all().size(); ++index) {
        if (const Memory& memory = m_memory.all()[index]; memory.object == none && memory.freed == none) {
            leak(memory.created, none, [&] {
                return Message::tr("%1, allocated at call %2, is never freed.")
                    .with(m_memory.name(index), memory.created);
            });
        }
    }
}

} // namespace cldeck
