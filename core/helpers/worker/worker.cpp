#include "core/helpers/worker/worker.h"

#include "core/base/local_socket.h"
#include "core/base/lookup.h"
#include "core/helpers/worker/builder.h"
#include "core/helpers/worker/discovery.h"
#include "core/helpers/worker/execution.h"
#include "core/helpers/worker/extras.h"
#include "core/helpers/worker/instrumenting.h"
#include "core/helpers/worker/peaks.h"
#include "core/helpers/worker/platforms.h"
#include "core/helpers/worker/replayer.h"
#include "core/helpers/worker/simulator_link.h"
#include "core/protocol/server.h"

#include <atomic>
#include <bit>

namespace cldeck {
namespace {

using namespace protocol;

constexpr std::int64_t printLimit = std::int64_t{4} << 20U;

/// A function that the loader or the driver lacks fails like any other, with a code that would mislead.
Response blamingMissingFunction(Response response)
{
    const std::string function = takeMissingFunction();
    const auto* ran = std::get_if<Ran>(&response);
    if (function.empty() || !(std::holds_alternative<Error>(response) || (ran != nullptr && ran->refusal)))
        return response;
    return Error{
        Fault::Driver,
        Message::tr(
            "This needs %1, which the OpenCL loader or the driver lacks. Install a driver for a later version of OpenCL.")
            .with(function)};
}

class Worker {
public:
    Worker(std::string library, const fs::path& scratch)
        : m_server(scratch), m_library(std::move(library)), m_scratch(scratch)
    {
    }

    Result<> serve()
    {
        if (!m_library.empty()) {
            CLDECK_TRY(m_buildFolder, isolateDriver(m_library, m_scratch));
        }
        CLDECK_TRY(m_stdout, StdoutCapture::install([this](std::string_view text) { forwardPrinted(text); }));
        m_server.serve([this](Request&& request) {
            Response response = std::visit([this](auto& body) { return respond(this->answer(body)); }, request);
            m_stdout->flush();
            m_printBudget = 0;
            return blamingMissingFunction(std::move(response));
        });
    }

private:
    /// What a driver prints outside a run is not the kernel's output, and an endless loop must not fill our memory.
    void forwardPrinted(std::string_view text)
    {
        const std::int64_t left = m_printBudget.fetch_sub(std::ssize(text));
        if (left <= 0)
            return;
        const bool cut = std::ssize(text) > left;
        m_server.send(Printed{std::string(text.substr(0, static_cast<std::size_t>(left))) + (cut ? "\n[...]\n" : "")});
    }

    static Result<Drivers> answer(const ListDrivers&) { return discoverDrivers(); }
    /// Refuses the requests that are meant for cldeck-lsp, or for a paused simulator.
    static Result<Described>
    answer(const std::variant<Describe, Analyse, AskAboutCode, TellPlugin, Instrument, InstrumentAnswer>&)
    {
        return unexpectedRequest();
    }
    Result<Platforms> answer(const ListPlatforms&) { return queryPlatforms(m_library, m_announce); }

    Result<OpenDevice> use(DeviceSlot slot)
    {
        if (!m_device || m_device->slot != slot) {
            CLDECK_TRY(m_device, openDevice(slot, m_announce));
        }
        return *m_device;
    }

    Result<DeviceExtras> answer(const ListExtras& request)
    {
        CLDECK_TRY(const auto device, use(request.slot));
        return queryExtras(device, m_announce);
    }

    Result<Measured> answer(const Measure& request)
    {
        CLDECK_TRY(const auto device, use(request.slot));
        CLDECK_TRY(const double value, measurePeak(device, request.peak, request.brief, m_announce));
        return Measured{value};
    }

    Result<Built> answer(const Build& request)
    {
        CLDECK_TRY(const auto device, use(request.slot));
        m_programs.clear();
        CLDECK_TRY(auto built, buildProgram(device, request.program, m_buildFolder, m_announce));
        m_programs = built.programs;
        return built.report;
    }

    Result<Chunk> answer(const FetchBinary&)
    {
        if (m_programs.empty())
            return unexpectedRequest();
        return Chunk{fetchBinary(m_programs.front(), m_announce)};
    }

    Result<Ran> answer(Run& request)
    {
        if (!m_device || m_programs.empty())
            return unexpectedRequest();
        // The simulator's plugin must see each allocation.
        auto allocations = m_execution && !environmentVariable(sim::pluginVariable)
                               ? m_execution->allocationsFor(request.plan, *m_device)
                               : std::vector<cl::Buffer>();
        m_announce({"clReleaseMemObject"});
        m_execution.reset();
        m_announce({});
        CLDECK_TRY(m_execution, Execution::create(*m_device, std::move(request.plan), m_announce));
        m_execution->reuse(std::move(allocations));
        m_printBudget = printLimit;
        if (const auto& launches = m_execution->plan().launches; !launches.empty())
            m_simulator.attach(launches.front().kernel);
        if (!request.sources.empty())
            m_execution->checkWith(*m_sanitizer, std::move(request.sources));
        return m_execution->run(m_programs);
    }

    Result<Instrumented> answer(InstrumentForDevice& request)
    {
        CLDECK_TRY(const auto device, use(request.slot));
        return m_sanitizer->instrument(device.queue(), std::move(request.request));
    }

    Result<Chunk> answer(const OpenRelay&)
    {
        CLDECK_TRY(m_relay, Listener::at(m_scratch / "relay"));
        return Chunk{m_relay->path()};
    }

    Result<Chunk> answer(const ServeRelay&)
    {
        return m_relay ? fail(relayInstrumenting(m_server, *m_relay)) : unexpectedRequest();
    }

    Result<LocalSize> answer(const SuggestLocalSize&)
    {
        if (!m_execution)
            return unexpectedRequest();
        return LocalSize{m_execution->suggestedLocalSize()};
    }

    Result<Repeated> answer(const Repeat& request)
    {
        if (!m_execution)
            return unexpectedRequest();
        return m_execution->repeat(request);
    }

    Result<Ran> answer(TryVariant& request)
    {
        if (!m_device || m_programs.empty())
            return unexpectedRequest();
        const auto same =
            std::ranges::find_if(m_variants, [&](const auto& held) { return held.second.inputs == request.inputs; });
        Held held{request.inputs,
                  same != m_variants.end() ? same->second.execution : nullptr,
                  {m_programs, request.plan.launches, request.plan.steps}};
        m_announce({"clReleaseMemObject"});
        std::erase_if(m_variants, [&](const auto& other) { return !holds(request.keep, other.first); });
        m_announce({});
        if (!held.execution) {
            CLDECK_TRY(held.execution, Execution::create(*m_device, std::move(request.plan), m_announce));
        }
        Held& kept = m_variants[request.variant] = std::move(held);
        return kept.execution->run(kept.variant);
    }

    Result<Repeated> answer(const TimeVariant& request)
    {
        const auto held = m_variants.find(request.variant);
        if (held == m_variants.end())
            return unexpectedRequest();
        return held->second.execution->repeat(held->second.variant, request.repeats);
    }

    Result<replay::Replayed> answer(Replay& request)
    {
        CLDECK_TRY(const auto device, use(request.slot));
        if (!m_replayer)
            m_replayer = std::make_unique<Replayer>(device, m_buildFolder, m_announce, *m_sanitizer);
        return m_replayer->run(request.operations);
    }

    Result<Chunk> answer(const Read& request)
    {
        if (!m_execution || request.buffer >= m_execution->plan().buffers.size())
            return unexpectedRequest();
        const std::string_view all = m_execution->data().final(request.buffer);
        const std::string_view bytes = all.substr(std::min<std::uint64_t>(request.offset, all.size()), request.size);
        if (request.file.empty())
            return Chunk{Bytes(bytes)};
        CLDECK_CHECK(patchFile(request.file, 0, bytes));
        return Chunk();
    }

    Result<Answer> answer(const Inspect& request)
    {
        if (!m_execution || request.buffer >= m_execution->plan().buffers.size())
            return unexpectedRequest();
        Subject subject = m_execution->data().subject(request.buffer, request.moment);
        // A tolerance means nothing to another type.
        if (request.query.layout != m_execution->plan().buffers[request.buffer].layout)
            subject.reference = {};
        return answerQuery(request.query, subject);
    }

    Server m_server;
    std::string m_library;
    fs::path m_scratch;
    fs::path m_buildFolder = m_scratch / "build";
    Announce m_announce = [this](const Activity& activity) { m_server.send(activity); };
    StdoutCapture* m_stdout = nullptr;
    std::atomic<std::int64_t> m_printBudget = 0;
    SimulatorLink m_simulator{m_server, [this] { m_stdout->flush(); }};
    std::unique_ptr<sanitizer::Sanitizer> m_sanitizer = makeSanitizer(m_server);
    std::optional<Listener> m_relay;
    std::optional<OpenDevice> m_device;
    Programs m_programs;
    std::unique_ptr<Execution> m_execution;
    std::unique_ptr<Replayer> m_replayer;

    struct Held {
        std::string inputs;
        std::shared_ptr<Execution> execution;
        Execution::Variant variant;
    };
    std::map<std::uint64_t, Held> m_variants;
};

} // namespace

Error runWorker(const std::string& library, const fs::path& scratch)
{
    return Worker(library, scratch).serve().error();
}

} // namespace cldeck
