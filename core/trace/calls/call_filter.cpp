#include "core/trace/calls/call_filter.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_details.h"

namespace cldeck {

using trace::CallIndex;

Result<trace::ObjectIndex> findObject(const trace::Trace& trace, std::string_view name)
{
    const std::string_view plain = trimmed(name.substr(0, name.find('(')));
    const auto ordinal = parseWhole<std::uint32_t>(plain.substr(plain.find('#') + 1));
    for (trace::ObjectIndex object = 0; ordinal && object < trace.objects().size(); ++object) {
        if (trace.objects()[object].ordinal == ordinal && split(nameOfObject(trace, object), '(').front() == plain)
            return object;
    }
    return badInput(
        Message::tr("The trace has no object \"%1\". Objects have names such as buffer#1.").with(abbreviated(name)));
}

Result<FunctionId> findFunction(std::string_view name)
{
    const auto functions = apiFunctions();
    if (const ApiFunction* function = findNamed(functions, name))
        return static_cast<FunctionId>(function - functions.data());
    return badInput(
        withSuggestion(Message::tr("The name \"%1\" is unknown.").with(abbreviated(name)), name, namesOf(functions)));
}

CallSelection::CallSelection(const trace::Trace& trace, CallFilter filter)
    : m_trace(trace), m_filter(std::move(filter)), m_words(words(lowercase(m_filter.text)))
{
}

bool CallSelection::touches(CallIndex index) const
{
    const auto chosen = m_filter.object.value_or(trace::none);
    if (chosen >= m_trace.objects().size() || index < m_trace.objects()[chosen].created)
        return false;
    const trace::Object& object = m_trace.objects()[chosen];
    if (CallText(m_trace, index).touches(chosen))
        return true;
    using enum trace::ObjectKind;
    return holds(std::array{Buffer, Image, Pipe, Sampler}, object.kind) &&
           std::ranges::any_of(argumentsOfLaunch(m_trace, index), [this, chosen](CallIndex setting) {
               return setting != trace::none && CallText(m_trace, setting).touches(chosen);
           });
}

bool CallSelection::passes(CallIndex index) const
{
    const trace::Call& call = m_trace.calls()[index];
    if ((call.fold != trace::Fold::None && !m_filter.withFolded) ||
        m_filter.function.value_or(call.function) != call.function ||
        m_filter.thread.value_or(call.thread) != call.thread ||
        (m_filter.bookmarksOnly && !m_trace.isBookmarked(index)))
        return false;
    if (m_filter.period && (call.start < m_filter.period->first || call.start > m_filter.period->second))
        return false;
    if (m_filter.errorsOnly && call.status == 0 && call.leave != 0 && !m_trace.failedLater(index))
        return false;
    if (m_filter.object && !touches(index))
        return false;
    if (m_words.empty())
        return true;
    const CallText text(m_trace, index, m_filter.radix);
    const std::string line =
        lowercase(std::string(text.values().function.name) + " " + text.arguments() + " " + text.result().text);
    return std::ranges::all_of(m_words, [&line](const std::string& word) { return contains(line, word); });
}

bool CallSelection::advance(std::uint64_t calls)
{
    const bool byOutcome = m_filter.errorsOnly || m_filter.object || !m_words.empty();
    std::erase_if(m_undecided, [this](CallIndex call) {
        if (m_trace.calls()[call].leave == 0)
            return false;
        const auto place = std::ranges::lower_bound(m_rest, call);
        const bool listed = place != m_rest.end() && *place == call;
        if (passes(call) != listed)
            listed ? m_rest.erase(place) : m_rest.insert(place, call);
        return true;
    });
    for (; calls > 0 && m_examined < m_trace.calls().size(); --calls, ++m_examined) {
        if (byOutcome && m_trace.calls()[m_examined].leave == 0)
            m_undecided.push_back(m_examined);
        if (!passes(m_examined))
            continue;
        if (m_leading == m_examined && !byOutcome)
            ++m_leading;
        else
            m_rest.push_back(m_examined);
    }
    return m_examined < m_trace.calls().size();
}

std::uint64_t CallSelection::rowOf(CallIndex call) const
{
    return call < m_leading
               ? call
               : m_leading + static_cast<std::uint64_t>(std::ranges::lower_bound(m_rest, call) - m_rest.begin());
}

} // namespace cldeck
