// Diagnostics and completion after a key press in a long file, beside clang -fsyntax-only.
// Usage: bench-language [FILE]. Without a file, it writes one of 3,000 lines.
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/tool.h"
#include "core/editor_support/assistant.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

std::string longSource()
{
    constexpr std::string_view kernel =
        R"(kernel void filter_@(read_only image2d_t in, write_only image2d_t out, int radius)
{
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    float weights = 0;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const float weight = exp(-(float)(x * x + y * y) / @.5f);
            sum += weight * read_imagef(in, nearest, at + (int2)(x, y));
            weights += weight;
        }
    }
    write_imagef(out, at, clamp(sum / fmax(weights, 1e-6f), 0.0f, 1.0f));
}

)";
    std::string text = "constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;\n";
    for (int index = 0; index < 200; ++index)
        text += replaced(std::string(kernel), "@", std::to_string(index));
    return text;
}

Result<> raceLanguage(fs::path file)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    if (file.empty()) {
        file = folder.path() / "long.cl";
        CLDECK_CHECK(writeScratchFile(file, longSource()));
    }
    CLDECK_TRY(const auto original, readTextFile(file, sourceLimit));
    const auto clangs = findVersionsOf("clang-15");
    if (clangs.empty())
        return missingTool("clang-15", "clang-15");
    const Work peer = [&]() -> Result<> {
        CLDECK_TRY(const auto run,
                   runTool(folder.path(), {clangs.front().program, "-fsyntax-only", "-target", "spir64", file}, {}));
        return run.ok() ? Result<>() : toolFailed("clang-15", run);
    };

    // A line is typed key by key: at the end of a function in the middle, and then behind that function.
    const std::size_t end = original.text.find("\n}\n", original.text.size() / 2) + 1;
    Assistant assistant;
    for (const auto& [title, offset, line] :
         {std::tuple{"in a function", end, "float4 more = fmin((float4)(1), sqrt(2.0f));"},
          {"outside functions", end + 2, "// The whole file is parsed for each of these."}}) {
        const std::string_view typed = line;
        const int number = 1 + static_cast<int>(std::ranges::count(original.text.substr(0, offset), '\n'));
        std::size_t keys = 0;
        const auto pressKey = [&, at = offset] {
            keys = (keys % typed.size()) + 1;
            return bundleAround(
                file, Project::forSource(file),
                {{file, std::string(original.text).insert(at, std::string(typed.substr(0, keys)) + "\n")}});
        };
        const Work diagnose = [&]() -> Result<> {
            CLDECK_TRY(const auto bundle, pressKey());
            CLDECK_TRY(const auto found, assistant.analyse(bundle, {}, file, {}));
            return found.symbols.empty() ? badInput(Message::verbatim("Nothing was parsed.")) : Result<>();
        };
        const Work complete = [&]() -> Result<> {
            CLDECK_TRY(const auto bundle, pressKey());
            return assistant.ask(Question::Complete, bundle, {}, {file, number, static_cast<int>(keys) + 1}, {})
                .map([](const CodeAnswer&) {});
        };
        const int rounds = static_cast<int>(typed.size()) - 1;
        CLDECK_CHECK(race(fmt::format("Diagnostics {}", title), diagnose, "clang -fsyntax-only", peer, rounds));
        CLDECK_CHECK(race(fmt::format("Completion {}", title), complete, "clang -fsyntax-only", peer, rounds));
    }
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::raceLanguage(argc > 1 ? cldeck::normalized(argv[1]) : ""));
}
