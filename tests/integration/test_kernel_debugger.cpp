// Both engines of the kernel debugger, without the window: values of every kind, conditions, other work-items, and who
// wrote what.
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/kernel_debug/geometry.h"
#include "core/workflows/debug.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <set>

namespace cldeck::test {
namespace {

constexpr const char* debuggedHeader = R"(typedef struct { float2 at; int tag[2]; } Point;
float twice(float value)
{
    return 2 * value;
})";

constexpr const char* debuggedSource = R"(#include "h.h"
constant short table[] = {7, 8};
kernel void k(global const float* a, global float* o, Point given)
{
    local int grid[2][4];
    const int i = get_global_id(0);
    float4 v = (float4)(i, 0.1f, 2, 3);
    Point point = {v.xy, {i, -1}}, *p = &point;
    global const float* next = a + i + 1;
    int later; ulong large = ULONG_MAX - 1; uint none = 0;
    grid[1][i % 4] = i + table[0];
    // No code here.
    for (int turn = 0; turn < 2; ++turn)
        o[i - 100] += twice(a[i]);
}
kernel void mirror(global float* o, global float* copy) { copy[get_global_id(0)] = o[999 - get_global_id(0)]; })";

class Debugging {
public:
    explicit Debugging(Engine engine)
    {
        m_box.write("h.h", debuggedHeader);
        m_box.write("k.cl", debuggedSource);
        const QString file = m_box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"in": {"type": "float", "count": 1200, "fill": "i / 2"},
            "out": {"type": "float", "count": 1000}, "copy": {"type": "float", "count": 1000}},
            "launches": [{"kernel": "k", "global": [1000], "offset": [100], "local": [4], "args": ["in", "out", {"value": {"at": [1, 2], "tag": [3, 4]}}]},
                         {"kernel": "mirror", "global": [10], "args": ["out", "copy"]}]})");
        const Device device = selectDevice(scanDevices({}).value(), "").value();
        workflows::Preparation prepared;
        m_debugger = workflows::openDebugger({openProject(file.toStdString()).value(), {}, device}, {.engine = engine},
                                             prepared, {})
                         .value();
    }

    KernelDebugger* operator->() { return m_debugger.get(); }
    [[nodiscard]] LineBreakpoint at(int line, const char* condition = "", const char* file = "k.cl") const
    {
        return {{m_box.path(file).toStdString(), line}, condition};
    }
    QString value(const char* expression, std::uint32_t frame = 0)
    {
        const auto values = m_debugger->ask<sim::Values>(sim::Evaluate{frame, false, {expression}}, {});
        return values ? textOf(values->expressions.at(0).text.render()) : errorOf(values);
    }

private:
    Sandbox m_box;
    std::shared_ptr<KernelDebugger> m_debugger;
};

Engine engineOfRow()
{
    QFETCH_GLOBAL(const bool, onDevice);
    return onDevice ? Engine::Device : Engine::Simulator;
}

/// What the engine of this row says.
const char* byEngine(const char* simulator, const char* device)
{
    return engineOfRow() == Engine::Device ? device : simulator;
}

QString newsOf(const Result<DebugState>& state)
{
    return state ? textOf(state->news.render()) : errorOf(state);
}

} // namespace

class KernelDebuggerTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("onDevice");
        QTest::newRow("simulator") << false;
        QTest::newRow("device") << true;
    }

    void valuesOfEveryKindAreRead()
    {
        Debugging debugger(engineOfRow());
        QCOMPARE(newsOf(debugger->start({}, "1098", {debugger.at(12)}, {})),
                 "Work-item 1098 is at the breakpoint on line 13.");
        const QList<std::pair<const char*, const char*>> watches = {
            {"v", "(1098, 0.1, 2, 3)"},
            {"v.x", "1098"},
            {"v.s3 + v[2]", "5.0"},
            {"v.y == 0.1f", "1"},
            {"a[i+1]", "549.5"},
            {"next", "&a[1099]"},
            {"next - a", "1099"},
            {"*(next - 1)", "549"},
            {"p", "&point"},
            {"p->tag[1]", "-1"},
            {"point", "{at = (1098, 0.1), tag = {1098, -1}}"},
            {"given.at.y", "2"},
            {"grid[1]", "{1103, 1104, 1105, 1106}"},
            {"&grid[1][2]", "&grid[6]"},
            {"table[1]", "8"},
            {"later", "uninitialized"},
            {"get_group_id(0) * 2 % 7 << 1", "2"},
            {"i > 5000 && a[i * 9] ? 1 : -2", "-2"},
            {"large / 2", "9223372036854775807"},
            {"large >> 60", "15"},
            {"large % 10", "4"},
            {"large + 1", "18446744073709551615"},
            {"large > 1", "1"},
            {"none - 1", "4294967295"},
            {"-1 < none", "0"},
            {"-7 / 2", "-3"},
            {"1 << 33", "2"},
            {"1L << 33", "8589934592"},
            {"a[1200]", "out of bounds: &a[1200]"},
            {"i / 0", "division by zero"},
            {"nothing", "There is no variable \"nothing\" here."},
            {"a[i", "The expression \"a[i\" ends too early."}};
        for (const auto& [expression, expected] : watches)
            QCOMPARE(debugger.value(expression), expected);
        VERIFY_CONTAINS(debugger.value("p->tog"), "Did you mean \"tag\"");
    }

    void stepsGoIntoAHeaderAndOut()
    {
        Debugging debugger(engineOfRow());
        QCOMPARE(newsOf(debugger->start({}, "", {}, {})), "Work-item 100 is before line 6.");
        QCOMPARE(newsOf(debugger->start({}, "", {debugger.at(5)}, {})),
                 "Work-item 100 is at the breakpoint on line 6.");
        const auto inside = debugger->resume(sim::StepMode::Continue, {debugger.at(4, "", "h.h")}, {});
        QCOMPARE(inside->halt.value_or(sim::Halt()).frames.at(0).function, "twice");
        QCOMPARE(inside->frames.back().line, 14);
        QCOMPARE(debugger.value("value") + " " + debugger.value("turn", 1), "50 0");
        QCOMPARE(debugger->resume(sim::StepMode::Out, {}, {})->frames.front().line, 13);
        QCOMPARE(debugger->resume(sim::StepMode::Over, {}, {})->frames.front().line, 14);
        QCOMPARE(debugger->resume(sim::StepMode::Into, {}, {})->frames.size(), 2U);
        QCOMPARE(newsOf(debugger->resume(sim::StepMode::Continue, {}, {})),
                 byEngine("k has ended. Work-groups simulated: 1 of 250.", "Work-item 100 has finished."));
    }

    void conditionsStopAnyWorkItem()
    {
        Debugging debugger(engineOfRow());
        const KernelDebugger::Breakpoints byId = {debugger.at(14, "get_global_id(0) == 777 && turn == 1")};
        QCOMPARE(newsOf(debugger->start({}, "", byId, {})), "Work-item 777 is at the breakpoint on line 14.");
        QCOMPARE(debugger.value("o[i - 100]"), "777");
        VERIFY_CONTAINS(newsOf(debugger->resume(sim::StepMode::Continue, byId, {})),
                        byEngine("2 of 250", "Work-item 777 has finished."));
        VERIFY_CONTAINS(newsOf(debugger->start({}, "", {debugger.at(11, "*next == 301")}, {})), "Work-item 601");
        VERIFY_CONTAINS(newsOf(debugger->start({}, "", {debugger.at(11, "j > 1")}, {})),
                        "condition on line 11 cannot be evaluated: There is no variable");
    }

    void anotherWorkItemIsAtTheSameLine()
    {
        Debugging debugger(engineOfRow());
        VERIFY_CONTAINS(newsOf(debugger->start({}, "99", {}, {})), "no work-item 99. They go from 100 to 1099.");
        VERIFY_OK(debugger->start({}, "100", {debugger.at(11)}, {}));
        QCOMPARE(newsOf(debugger->select("103", {})), "Work-item 103 is before line 11.");
        VERIFY_CONTAINS(newsOf(debugger->select("500", {})), "line 11.");
        QCOMPARE(debugger.value("v.x"), "500");
        QCOMPARE(debugger->ask<sim::Rows>(sim::EvaluateInGroup{0, "i * 2"}, {})->rows.at(3).value.text.render(),
                 "1006");
    }

    void theLastWriterIsFoundInAnyLaunch()
    {
        Debugging debugger(engineOfRow());
        VERIFY_CONTAINS(newsOf(debugger->findWriter("out", std::uint64_t{4} * 321, {})),
                        byEngine("Work-item 421 has just written it, on line 14.",
                                 "Work-item 421 is about to write it, on line 14."));
        QCOMPARE(debugger.value("turn"), "1");
        VERIFY_CONTAINS(
            newsOf(debugger->findWriter("copy", 4, {})),
            byEngine("Work-item 1 has just written it, on line 16.", "Work-item 1 is about to write it, on line 16."));
        QCOMPARE(debugger.value(byEngine("copy[1]", "o[998]")), "2196");
        VERIFY_CONTAINS(newsOf(debugger->findWriter("copy", 400, {})), "No work-item wrote it");
    }

    void everySampleHasBothEndsAndItsSize()
    {
        for (std::uint64_t total = 1; total < 40; ++total) {
            for (std::uint64_t wanted = 2; wanted < 45; ++wanted) {
                const auto groups = sampleGroups(total, wanted);
                QCOMPARE(std::set(groups.begin(), groups.end()).size(), std::min(total, wanted));
                QVERIFY(groups.front() == 0 && groups.back() == total - 1);
            }
        }
        QCOMPARE(sampleGroups(102, 6), (std::vector<std::uint64_t>{0, 1, 50, 51, 100, 101}));
    }
};

CLDECK_SUITE(KernelDebuggerTest)

} // namespace cldeck::test

#include "test_kernel_debugger.moc"
