#include "core/trace/capture/api_debugger.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_filter.h"

namespace cldeck {

Result<Breakpoints> Breakpoints::parse(std::string_view functions, std::string_view kernels, std::string_view call,
                                       bool errors)
{
    const auto namesIn = [](std::string_view text) { return words(replaced(std::string(text), ",", " ")); };
    Breakpoints breakpoints{{}, namesIn(kernels), parseWhole<std::uint64_t>(trimmed(call)), errors};
    for (const std::string& name : namesIn(functions)) {
        CLDECK_TRY(breakpoints.functions.emplace_back(), findFunction(name));
    }
    if (const auto odd = std::ranges::find_if_not(breakpoints.kernels, isIdentifier); odd != breakpoints.kernels.end())
        return badInput(Message::tr("\"%1\" cannot be the name of a kernel.").with(abbreviated(*odd)));
    if (constexpr std::size_t limit = 1000; join(breakpoints.kernels, " ").size() > limit)
        return badInput(Message::tr("The kernels' names are longer than %1 characters in all.").with(limit));
    if (!breakpoints.call && !trimmed(call).empty())
        return badInput(Message::tr("\"%1\" is not the number of a call.").with(abbreviated(call)));
    return breakpoints;
}

Result<std::unique_ptr<Debugger>> Debugger::create()
{
    CLDECK_TRY(auto folder, TemporaryFolder::create());
    CLDECK_TRY(auto page, SharedPage::create(folder.path() / "control", sizeof(trace::Control)));
    new (page.bytes()) trace::Control();
    return std::unique_ptr<Debugger>(new Debugger(std::move(folder), std::move(page)));
}

void Debugger::setBreakpoints(const Breakpoints& breakpoints)
{
    for (std::size_t function = 0; function < functionCount; ++function)
        control().atFunction[function] = holds(breakpoints.functions, static_cast<FunctionId>(function));
    std::string names = breakpoints.kernels.empty() ? "" : " " + join(breakpoints.kernels, " ") + " ";
    names.resize(control().atKernels.size());
    std::ranges::copy(names, control().atKernels.begin());
    control().atCall = breakpoints.call.value_or(trace::Control::noCall);
    control().atError = breakpoints.errors;
}

std::optional<Stop> Debugger::stop() const
{
    const trace::Control& page = control();
    const std::uint64_t record = page.record;
    if (record == 0)
        return std::nullopt;
    // Fields are read up to eight bytes past their end.
    const std::string_view stack(page.stack.data(), std::min<std::size_t>(page.stackSize, page.stack.size() - 8));
    return Stop{record, page.process, page.thread, trace::readFrames(trace::Fields(stack))};
}

void Debugger::readMemory(const Ledger& ledger, MemoryIndex index)
{
    using enum trace::Control::Sort;
    const Memory& memory = ledger.memory().all()[index];
    if (memory.context == trace::none || isAsking())
        return;
    control().readContext = ledger.trace().objects()[memory.context].handle;
    control().readSize = memory.object == trace::none ? memory.size : 0;
    control().readSort = memory.object != trace::none                                                ? Object
                         : ledger.trace().calls()[memory.created].function == FunctionId::clSVMAlloc ? Svm
                                                                                                     : Usm;
    control().readHandle = memory.handle;
}

trace::CallIndex callOfStop(const trace::Trace& trace, const Stop& stop)
{
    // Search from the end: after a stop, each other thread can enter only a call or two more.
    const std::size_t count = trace.calls().size();
    for (std::size_t back = 1; back <= std::min<std::size_t>(count, 1'000'000); ++back) {
        if (trace.calls()[count - back].enter == stop.record)
            return static_cast<trace::CallIndex>(count - back);
    }
    return trace::none;
}

} // namespace cldeck
