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

namespace {

/// Leaves out the numbers of objects, as in "buffer#12".
std::string withoutOrdinals(std::string text)
{
    const auto isOrdinal = [](char kept, char next) { return kept == '#' && isDigit(next); };
    text.erase(std::ranges::unique(text, isOrdinal).begin(), text.end());
    return text;
}

} // namespace

void Ledger::reportReleased(CallIndex call, ObjectIndex object)
{
    const trace::Call& user = m_trace.calls()[call];
    // An extension that is not recorded may have given the same handle out again.
    if (user.status == 0 && m_trace.hasGaps())
        return;
    m_problems.add(ProblemKind::UseAfterRelease,
                   {keyOf(user.function), keyOf(m_trace.stackIdOf(call), m_trace.objects()[object].kind)}, [&] {
                       const CallIndex release = stateOf(object).released;
                       return Problem{
                           {},
                           Severity::Error,
                           Message::tr("%1 uses %2, whose last reference was released at call %3.")
                               .with(apiFunction(user.function).name, nameOfObject(m_trace, object), release),
                           call,
                           {release},
                           object};
                   });
}

void Ledger::reportUnset(CallIndex call, ObjectIndex kernel, std::size_t position)
{
    if (m_trace.hasGaps())
        return;
    m_problems.add(ProblemKind::UnsetArgument, {0, keyOf(m_trace.signatureOf(kernel), position)}, [&] {
        return Problem{{}, Severity::Warning, describeUnset(m_trace, kernel, position), call, {}, kernel};
    });
}

void Ledger::noteFailure(CallIndex index)
{
    const trace::Call& call = m_trace.calls()[index];
    if (call.fold != trace::Fold::None)
        return;
    const std::string_view name = apiFunction(call.function).name;
    const trace::CallFields fields(m_trace, index);
    const bool probes = isProbe(call.function, call.status);
    const QueryFailure query = probes ? causeOfFailedQuery(*this, index) : QueryFailure();
    // As with free(), many programs release a null handle.
    const bool harmless = probes || (name.starts_with("clRelease") && fields.at(0) == 0);
    const Message cause = probes ? query.cause : causeOfFailure(*this, index);
    const ProblemKey key{keyOf(call.function, call.status, query.isMistake ? 1 : 0),
                         keyOf(std::hash<std::string>()(cause.text), m_trace.stackIdOf(index),
                               m_trace.signatureOf(find(index, fields("kernel")))),
                         probes ? (query.isMistake && call.status == CL_INVALID_VALUE ? fields("param_name") : 0)
                                : std::hash<std::string>()(withoutOrdinals(cause.render()))};
    m_problems.add(ProblemKind::ApiError, key, [&] {
        return Problem{
            {},
            query.isMistake ? Severity::Warning
            : harmless      ? Severity::Note
                            : Severity::Error,
            joined(Message::tr("%1 returned %2 at call %3.").with(name, errorName(call.status), index), " ", cause),
            index};
    });
}

void Ledger::finish()
{
    for (const CallIndex index : m_trace.lateFailures()) {
        const FunctionId function = m_trace.calls()[index].function;
        const std::int32_t status = m_trace.timesOf(index).value_or(trace::DeviceTimes()).status;
        m_problems.add(ProblemKind::ApiError, {UINT64_MAX, keyOf(function, status)}, [&] {
            return Problem{{},
                           Severity::Error,
                           Message::tr("%1 was accepted at call %2, and then failed on the device with %3.")
                               .with(apiFunction(function).name, index, errorName(status)),
                           index};
        });
    }
    if ((m_trace.records().header().options & trace::withChecks) != 0) {
        for (std::uint64_t number = 0; const Problem& problem : m_checks.emplace(TraceChecks::of(m_trace)).asProblems())
            m_problems.add(problem.kind, {number++}, [&problem] { return problem; }, problem.count);
    }
    // If records are missing, releases may be among them.
    if (!m_trace.records().damage() && m_trace.records().header().stopCause == 0)
        findLeaks();
}

void Ledger::findLeaks()
{
    const auto leak = [this](CallIndex created, ObjectIndex object, MemoryIndex memory,
                             const std::function<Message()>& describe) {
        const trace::Call& call = m_trace.calls()[created];
        if (m_trace.processOf(created).exited && call.fold == trace::Fold::None)
            m_problems.add(ProblemKind::Leak,
                           {keyOf(call.function), m_trace.stackIdOf(created),
                            memory != none ? m_memory.all()[memory].size : keyOf(m_trace.signatureOf(object))},
                           [&] { return Problem{{}, Severity::Warning, describe(), created, {}, object}; });
    };
    for (ObjectIndex object = 0; object < m_objects.size(); ++object) {
        const trace::Object& made = m_trace.objects()[object];
        if (m_objects[object].references > 0 && made.kind > trace::ObjectKind::Device) {
            leak(made.created, object, m_memory.ofObject(object), [&] {
                return Message::tr("%1, created at call %2, is never released. References left: %3")
                    .with(nameOfObject(m_trace, object), made.created, m_objects[object].references);
            });
        }
    }
    for (MemoryIndex index = 0; index < m_memory.all().size(); ++index) {
        if (const Memory& memory = m_memory.all()[index]; memory.object == none && memory.freed == none) {
            leak(memory.created, none, index, [&] {
                return Message::tr("%1, allocated at call %2, is never freed.")
                    .with(m_memory.name(index), memory.created);
            });
        }
    }
}

} // namespace cldeck
