// Work on one device, with a worker that stays warm from one edit to the next.
#pragma once

#include "core/compiler/build.h"
#include "core/model/project.h"
#include "core/project/guess.h"
#include "core/project/project_bundle.h"
#include "core/run/run_result.h"
#include "core/supervision/helper.h"

namespace cldeck {

/// Every call blocks, and ends promptly when its Supervision is stopped. For one thread at a time.
class Session {
public:
    /// `environment` has the environment variables for the worker.
    explicit Session(Device device, Environment environment = {});

    [[nodiscard]] const Device& device() const { return m_device; }
    /// False also for the same device behind a target whose settings have changed.
    [[nodiscard]] bool isFor(const Device& device) const
    {
        return m_device.identity() == device.identity() && m_device.driver.connection == device.driver.connection;
    }

    /// An error in the source is a Build that is not ok. An unchanged program is not built again.
    Result<std::shared_ptr<const Build>> build(Bundle bundle, const Supervision& supervision);

    /// The driver's binary of the program. `build` must be ok.
    Result<Bytes> binaryOf(const Build& build, const Supervision& supervision);
    /// A launch for each kernel. `build` must be ok.
    Result<std::vector<Guess>> guess(const Build& build, const Supervision& supervision);

    /// Resolves the project for this device. `build` must be ok.
    Result<RunPlan> plan(const Project& project, const Build& build, const Supervision& supervision);
    /// Runs the launches once, with output and checks. `build` must be ok. With a step limit there are no timings.
    Result<RunResult> run(const Project& project, const Build& build, const Supervision& supervision,
                          std::optional<std::uint64_t> stepLimit = {});
    /// With `isInstrumented`, the launches check themselves, and the result has what they have found.
    Result<RunResult> run(RunPlan planned, const Build& build, const Supervision& supervision,
                          bool isInstrumented = false);

    /// Times the last run: `repeats` times, or else until the medians are stable or a quarter of a second is over.
    /// With 0 repeats, the times are those of the checked run.
    Result<std::vector<Timing>> measure(const RunResult& run, std::optional<std::uint64_t> repeats,
                                        const Supervision& supervision);

    /// For tuning: a checked run, after which the worker holds the variant for timing. Its buffers cannot be viewed.
    Result<RunResult> tryVariant(protocol::TryVariant request, const Build& build, const Supervision& supervision);
    [[nodiscard]] bool holdsVariant(std::uint64_t variant) const;
    /// The samples by launch, then by repeat and loop iteration.
    Result<std::vector<std::vector<Sample>>> timeVariant(std::uint64_t variant, std::uint64_t repeats,
                                                         const Supervision& supervision);

    /// For requests that the methods here do not cover. The worker holds the program that was last built.
    [[nodiscard]] Helper& worker() { return m_worker; }

    /// Part of what a buffer held after the run. Fails if the worker has been lost or has run something else since.
    Result<Bytes> read(std::uint64_t run, std::uint64_t buffer, std::uint64_t offset, std::uint64_t size,
                       const Supervision& supervision);
    /// All of that, into memory of the buffer's size.
    Result<> readInto(std::uint64_t run, std::uint64_t buffer, SharedMemory& memory, const Supervision& supervision);
    /// The whole contents of a buffer before the run.
    Result<Bytes> readBefore(const RunResult& run, std::uint64_t buffer, const Supervision& supervision);
    Result<Answer> inspect(std::uint64_t run, protocol::Inspect request, const Supervision& supervision);
    /// The layout of any type that could be written at the end of the build's source, such as "struct { int a; }".
    Result<Layout> layoutOf(const Build& build, const std::string& type, const Supervision& supervision);
    Result<> save(const RunResult& run, std::uint64_t buffer, const fs::path& file, const Supervision& supervision);

private:
    Result<protocol::Built> load(const ProgramText& program, const Supervision& supervision);
    Result<protocol::Described> describe(const Bundle& bundle, std::vector<std::string> types,
                                         const Supervision& supervision);
    /// The program as libclang must read it to take the branches that the driver takes.
    Result<ProgramText> withDriversMacros(const Bundle& bundle, const Supervision& supervision);
    Result<> completeSignatures(Build& build, const Supervision& supervision);
    [[nodiscard]] Result<> checkHeld(std::uint64_t run) const;
    Result<RunResult> interpret(protocol::Ran ran, RunPlan plan, const Build& build);

    Device m_device;
    Helper m_worker;
    Helper m_language = Helper::languageServer();

    /// What the worker holds, for as long as it is the same process.
    struct Held {
        std::uint64_t generation = 0;
        std::optional<ProgramText> program = {};
        protocol::Built built = {};
        std::uint64_t run = 0;
        std::map<std::uint64_t, std::string> variants = {}; // The key of each held variant's inputs, by variant.
    };
    Held m_held;
    std::map<std::string, std::string> m_macros; // What macrosOfDevice() gave, by the options and names asked about.
};

} // namespace cldeck
