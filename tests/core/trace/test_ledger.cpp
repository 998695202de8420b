// References, the order of commands and problems, on scripted traces.
#include "core/trace/ledger/ledger.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

struct Followed {
    explicit Followed(ScriptedTrace& script, bool exits = true)
        : trace(trace::Trace::read(script.finish(exits)).value()), ledger(*trace, Ledger::Depth::Views)
    {
        ledger.advance(UINT64_MAX, true);
    }

    [[nodiscard]] trace::ObjectIndex objectOf(ScriptedTrace::Handle handle, trace::CallIndex call) const
    {
        return trace->processOf(call).handles.find(handle, call);
    }

    [[nodiscard]] std::vector<Problem> problemsOf(ProblemKind kind) const
    {
        std::vector<Problem> problems = ledger.problems().sorted();
        std::erase_if(problems, [kind](const Problem& problem) { return problem.kind != kind; });
        return problems;
    }

    std::unique_ptr<trace::Trace> trace;
    Ledger ledger;
};

void checkOrder(const std::string& link, bool races)
{
    CAPTURE(link);
    ScriptedTrace script;
    const bool outOfOrder = link == "out of order" || link == "barrier";
    const auto first = script.addQueue(outOfOrder);
    const auto second = outOfOrder || link == "one queue" ? first : script.addQueue();
    const auto buffer = script.addBuffer(64);
    const auto kernel = script.addKernel("", "k", {{"data", "int*"}});
    script.setBuffer(kernel, 0, buffer);
    const auto earlier = script.write(first, script.addBuffer(64), 64, false);
    const auto written = script.write(first, buffer, 64, link == "blocking");
    const auto writing = script.last();
    const std::map<std::string, FunctionId> calls = {{"flush", FunctionId::clFlush},
                                                     {"finish", FunctionId::clFinish},
                                                     {"barrier", FunctionId::clEnqueueBarrierWithWaitList}};
    if (calls.contains(link))
        script.call(calls.at(link), {{"command_queue", first}});
    if (link == "host wait")
        script.call(FunctionId::clWaitForEvents, {{"num_events", 1U}, {"event_list", std::vector{written}}});
    ScriptedTrace::Numbers awaited;
    if (link.ends_with("event"))
        awaited = {link == "event" ? written : earlier};
    script.launch(second, kernel, 16, awaited);
    const auto problems = Followed(script).problemsOf(ProblemKind::MissingDependency);
    REQUIRE_EQ(problems.size(), races ? 1U : 0U);
    REQUIRE_UNARY(!races || (problems[0].call == script.last() && problems[0].related == std::vector{writing}));
}

} // namespace

TEST_CASE("rectangles clash only where their columns meet")
{
    for (const std::uint64_t column : {7U, 8U, 9U}) {
        CAPTURE(column);
        ScriptedTrace script;
        const auto buffer = script.addBuffer(256);
        for (const std::uint64_t origin : {std::uint64_t{0}, column})
            script.call(FunctionId::clEnqueueWriteBufferRect, {{"command_queue", script.addQueue()},
                                                               {"buffer", buffer},
                                                               {"buffer_origin", ScriptedTrace::Numbers{origin, 0, 0}},
                                                               {"region", ScriptedTrace::Numbers{8, 4, 1}},
                                                               {"buffer_row_pitch", 16U}});
        REQUIRE_EQ(Followed(script).problemsOf(ProblemKind::MissingDependency).size(), column == 8 ? 0U : 1U);
    }
}

TEST_CASE("references are counted call by call")
{
    ScriptedTrace script;
    const auto buffer = script.addBuffer(64);
    const auto created = script.last();
    const auto retained = script.call(FunctionId::clRetainMemObject, {{"memobj", buffer}});
    const auto first = script.call(FunctionId::clReleaseMemObject, {{"memobj", buffer}});
    const auto second = script.call(FunctionId::clReleaseMemObject, {{"memobj", buffer}});
    const Followed followed(script);
    const auto object = followed.objectOf(buffer, second);
    REQUIRE_EQ(followed.ledger.referencesAt(object, created), 1U);
    REQUIRE_EQ(followed.ledger.referencesAt(object, retained), 2U);
    REQUIRE_EQ(followed.ledger.referencesAt(object, first), 1U);
    REQUIRE_EQ(followed.ledger.referencesAt(object, second), 0U);
    REQUIRE_EQ(followed.ledger.stateOf(object).released, second);
    REQUIRE_EQ(followed.ledger.callsOn(object).size(), 4U);
}

TEST_CASE("a released handle is a fault until the driver reuses it")
{
    for (const bool reused : {false, true}) {
        ScriptedTrace script;
        const auto queue = script.addQueue();
        const auto buffer = script.addBuffer(64);
        const auto released = script.call(FunctionId::clReleaseMemObject, {{"memobj", buffer}});
        if (reused)
            script.call(FunctionId::clCreateBuffer, {{"context", script.context}, {"size", 64U}}, buffer);
        script.write(queue, buffer, 64, true);
        const auto problems = Followed(script).problemsOf(ProblemKind::UseAfterRelease);
        REQUIRE_EQ(problems.size(), reused ? 0U : 1U);
        REQUIRE_UNARY(reused || (problems[0].call == script.last() && problems[0].related == std::vector{released}));
    }
}

TEST_CASE("leaks need an orderly exit")
{
    for (const bool exits : {true, false}) {
        ScriptedTrace script;
        script.addBuffer(64);
        script.call(FunctionId::clReleaseContext, {{"context", script.context}});
        REQUIRE_EQ(Followed(script, exits).problemsOf(ProblemKind::Leak).size(), exits ? 1U : 0U);
    }
}

TEST_CASE("an unset argument is named once for all its launches")
{
    ScriptedTrace script;
    const auto queue = script.addQueue();
    const auto kernel = script.addKernel("", "k", {{"out", "int*"}, {"count", "int"}});
    script.setBuffer(kernel, 0, script.addBuffer(64));
    for (int launch = 0; launch < 3; ++launch)
        script.launch(queue, kernel, 16);
    script.setValue(kernel, 1, bytesOfNumbers({16}));
    script.launch(queue, kernel, 16);
    const auto problems = Followed(script).problemsOf(ProblemKind::UnsetArgument);
    REQUIRE_EQ(problems.size(), 1U);
    REQUIRE_EQ(problems[0].count, 3U);
    REQUIRE_CONTAINS(problems[0].message.render(), "count");
}

TEST_CASE("commands on one buffer need an order")
{
    for (const char* link : {"nothing", "flush", "out of order", "another's event"})
        checkOrder(link, true);
    for (const char* link : {"one queue", "event", "blocking", "finish", "host wait", "barrier"})
        checkOrder(link, false);
}

TEST_CASE("sub buffers clash only where they overlap")
{
    for (const std::uint64_t offset : {128U, 256U}) {
        ScriptedTrace script;
        const auto parent = script.addBuffer(1024);
        script.write(script.addQueue(), script.addSubBuffer(parent, 0, 256), 256, false);
        script.write(script.addQueue(), script.addSubBuffer(parent, offset, 256), 256, false);
        REQUIRE_EQ(Followed(script).problemsOf(ProblemKind::MissingDependency).size(), offset < 256 ? 1U : 0U);
    }
}

TEST_CASE("following in steps equals following at once")
{
    ScriptedTrace script;
    const auto buffer = script.addBuffer(64);
    for (int queue = 0; queue < 4; ++queue)
        script.write(script.addQueue(), buffer, 64, false);
    script.call(FunctionId::clCreateBuffer, {{"context", script.context}}, 0, -61);
    const Followed whole(script);
    Ledger stepped(*whole.trace, Ledger::Depth::Problems);
    while (stepped.advance(1, true)) {
    }
    const auto summary = [](const Ledger& ledger) {
        std::string lines;
        for (const Problem& problem : ledger.problems().sorted())
            lines += fmt::format("{} {} {}\n", problem.call, problem.count, problem.message.render());
        return lines;
    };
    REQUIRE_CONTAINS(summary(whole.ledger), "CL_INVALID_BUFFER_SIZE");
    REQUIRE_EQ(summary(stepped), summary(whole.ledger));
}

} // namespace cldeck::test
