// From a project to a plan, for a device and kernels that are only described.
#include "core/formats/project_file.h"
#include "core/run/planner.h"
#include "core/run/run_result.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

const char* const plainLaunch = R"({"kernel": "k", "global": ["N"], "args": ["a", "b", 1, {"local": 4}]})";

const std::initializer_list<std::pair<const char*, const char*>> refusedSteps = {
    {R"({"kernel": "fixes", "global": [1], "args": []})",
     "launches[0].kernel: The program has no kernel \"fixes\". Did you mean \"fixed\"?"},
    {R"({"kernel": "k", "global": [1], "args": ["a"]})", "launches[0].args: The number of arguments is 1"},
    {R"({"kernel": "k", "global": [1], "args": ["a", "b", 40000, {"local": 4}]})", "args[2] (short n)"},
    {R"({"kernel": "k", "global": [1], "args": ["a", 1, 1, {"local": 4}]})",
     "args[1] (float* in): This argument takes a buffer"},
    {R"({"kernel": "k", "global": [1], "args": ["a", "b", 1, {"local": 2000}]})", "of local memory"},
    {R"({"kernel": "k", "global": [512], "local": [512], "args": ["a", "b", 1, {"local": 4}]})",
     "the device's limit is 256"},
    {R"({"kernel": "k", "global": [60], "local": [8], "args": ["a", "b", 1, {"local": 4}]})",
     "the next multiple is 64"},
    {R"({"kernel": "fixed", "global": [64], "local": [8], "args": []})", "reqd_work_group_size"},
    {R"({"loop": 2, "launches": [{"fill": "a", "value": 0}, {"swap": ["a", "small"]}]})",
     "launches[0].launches[1]: Both must be equally large"},
    {R"({"copy": "a", "to": "small", "part": [0, 8, 12]})", "does not lie within"},
    {R"({"fill": "a", "value": 0})", "The project has no launch"}};

Result<RunPlan> planOf(const std::string& steps)
{
    CLDECK_TRY(const Project project, parseProject(R"({"format": 1, "sources": ["k.cl"], "parameters": {"N": 64},
        "variables": {"a": {"type": "float", "count": "N"}, "b": {"type": "float", "count": "N"},
                      "small": {"type": "float", "count": 4}},
        "launches": [)" + steps + "]}"));
    Build build;
    build.kernels = {{"k",
                      {{"out", "float*", AddressSpace::Global, false, builtinLayout("float")},
                       {"in", "float*", AddressSpace::Global, true, builtinLayout("float")},
                       {"n", "short", AddressSpace::Private, false, builtinLayout("short")},
                       {"scratch", "float*", AddressSpace::Local, false, builtinLayout("float")}}},
                     {"fixed", {}, {16, 1, 1}}};
    Device device;
    device.properties.items = {{"CL_DEVICE_MAX_WORK_GROUP_SIZE", std::uint64_t{256}, {}},
                               {"CL_DEVICE_LOCAL_MEM_SIZE", std::uint64_t{1024}, {}},
                               {"CL_DEVICE_MAX_MEM_ALLOC_SIZE", std::uint64_t{5000}, {}},
                               {"CL_DEVICE_MEM_BASE_ADDR_ALIGN", std::uint64_t{4096}, {}}};
    return makePlan(project, build, device, {});
}

} // namespace

TEST_CASE("expressions become numbers and values bytes")
{
    const auto plan = planOf(
        R"({"kernel": "k", "global": ["N", "N / 4"], "local": [8, 2], "args": ["a", "b", {"value": "N - 65"}, {"local": "4 * N"}]})");
    REQUIRE_OK(plan);
    const LaunchPlan& launch = plan->launches.at(0);
    REQUIRE_EQ(launch.global, (Sizes{64, 16}));
    REQUIRE_EQ(launch.local, (Sizes{8, 2}));
    REQUIRE_EQ(launch.arguments.at(1).number, 1U);
    REQUIRE_EQ(launch.arguments.at(2).value, bytesOfNumbers<std::int16_t>({-1}));
    REQUIRE_EQ(launch.arguments.at(3).number, 256U);
    REQUIRE_EQ(plan->buffers.at(0).size(), 256U);
}

TEST_CASE("only what a step can change is writable")
{
    const auto writable = [](const std::string& steps) {
        std::string names;
        for (const RunPlan plan = planOf(steps).value(); const BufferPlan& buffer : plan.buffers)
            names += buffer.writable ? buffer.name + " " : "";
        return std::string(trimmed(names));
    };
    REQUIRE_EQ(writable(plainLaunch), "a");
    REQUIRE_EQ(writable(plainLaunch + std::string(R"(, {"copy": "a", "to": "b"})")), "a b");
    REQUIRE_EQ(writable(plainLaunch + std::string(R"(, {"fill": "small", "value": 1})")), "a small");
}

TEST_CASE("loops are opened and closed")
{
    const auto plan =
        planOf(R"({"loop": "N / 32", "launches": [)" + std::string(plainLaunch) + R"(, {"swap": ["a", "b"]}]})");
    REQUIRE_OK(plan);
    REQUIRE_EQ(plan->steps.size(), 4U);
    REQUIRE_EQ(std::get<PlannedLoop>(plan->steps[0]).iterations, 2U);
    REQUIRE_EQ(std::get<PlannedSwap>(plan->steps[2]).other, 1U);
    REQUIRE_UNARY(std::holds_alternative<LoopEnd>(plan->steps[3]));
}

TEST_CASE("a required local size is filled in")
{
    const auto plan = planOf(R"({"kernel": "fixed", "global": [64], "args": []})");
    REQUIRE_OK(plan);
    REQUIRE_EQ(plan->launches.at(0).local, Sizes{16});
}

TEST_CASE("guards keep the devices alignment")
{
    const auto plan = planOf(plainLaunch);
    REQUIRE_OK(plan);
    REQUIRE_UNARY(plan->buffers.at(0).guardBytes > 0 && plan->buffers[0].guardBytes % 512 == 0);
    REQUIRE_UNARY((2 * plan->buffers[0].guardBytes) + plan->buffers[0].size() <= 5000);
}

TEST_CASE("an error names its key")
{
    for (const auto& [steps, message] : refusedSteps)
        REQUIRE_ERROR(planOf(steps), message);
}

} // namespace cldeck::test
