// bench-data: statistics and comparison of 2^26 floats, beside NumPy on the same numbers.
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/data/compare.h"
#include "core/data/fill.h"
#include "core/data/survey.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

/// Evaluates each line of its input, and prints the result.
constexpr const char* numpyServer = "import sys, numpy as np\n"
                                    "a, b = (np.fromfile(name, np.float32) for name in sys.argv[1:])\n"
                                    "for line in sys.stdin: print(eval(line), flush=True)\n";

Result<> measureData()
{
    constexpr std::uint64_t count = std::uint64_t{1} << 26U;
    const Layout layout = vectorLayout(Scalar::Float, 1);
    CLDECK_TRY(const Bytes a, generate(layout, count, "uniform(-1, 1)", 1, {}));
    CLDECK_TRY(const Bytes b, generate(layout, count, "uniform(-1, 1) * 1.000001", 1, {}));
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    CLDECK_CHECK(writeScratchFile(folder.path() / "a", a));
    CLDECK_CHECK(writeScratchFile(folder.path() / "b", b));
    CLDECK_TRY(const auto python,
               Process::start({"/usr/bin/python3", "-c", numpyServer, folder.path() / "a", folder.path() / "b"}));

    const auto verdict = [](bool right) {
        return right ? Result<>() : fail(Fault::Code, Message::verbatim("A result is wrong."));
    };
    const auto numpy = [&](const std::string& condition) {
        return [&, condition]() -> Result<> {
            python->output().clear();
            python->send(condition + "\n");
            while (!python->output().ends_with('\n')) {
                if (python->wait({}, {}) != Process::Wake::Output)
                    return fail(Fault::Driver, Message::verbatim(python->takeErrors()));
            }
            return verdict(python->output() == "True\n");
        };
    };
    const auto statistics = [&] {
        const Statistics found = statisticsOf(layout, a);
        return verdict(found.minimum < found.mean && found.mean < found.maximum);
    };
    CLDECK_CHECK(
        race("statistics", statistics, "NumPy's min, max and mean", numpy("a.min() < a.mean() < a.max()"), 11));
    return race(
        "comparison", [&] { return verdict(compare(layout, a, b, {{}, 1e-8, 1e-5}).mismatches == 0); },
        "NumPy's allclose", numpy("np.allclose(a, b)"), 11);
}

} // namespace
} // namespace cldeck::bench

int main() // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::measureData());
}
