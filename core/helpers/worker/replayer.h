// Carries out the operations of a replay on one device.
#pragma once

#include "core/helpers/worker/replay_memory.h"

namespace cldeck {

class Replayer {
public:
    Replayer(const OpenDevice& device, fs::path stagingFolder, Announce announce, sanitizer::Sanitizer& sanitizer)
        : m_device(device), m_folder(std::move(stagingFolder)), m_announce(std::move(announce)), m_sanitizer(sanitizer),
          m_memory(device, sanitizer.shadows())
    {
    }

    Result<protocol::replay::Replayed> run(std::vector<protocol::replay::Operation>& operations);

private:
    struct HeldProgram {
        cl::Program program;
        Message refusal;
        std::map<std::string, cl::Kernel> kernels = {};
        std::optional<sanitizer::CheckedProgram> checked = {};
    };

    struct RunningLaunch {
        cl::Event event;
        std::string kernel;
        std::size_t index = 0; // Among the reply's launches.
    };

    void perform(const protocol::replay::NewProgram& plan);
    void perform(const protocol::replay::NewMemory& plan) { m_memory.create(plan); }
    void perform(const protocol::replay::FreeMemory& freed) { m_memory.free(freed.id); }
    void perform(protocol::replay::Upload& upload) { m_memory.write(upload.to, std::move(upload.bytes)); }
    void perform(const protocol::replay::Download& download) { m_reply.contents.push_back(read(download.from)); }
    void perform(const protocol::replay::Copy& copy) { m_memory.copy(copy.from, copy.to); }
    void perform(const protocol::replay::Fill& fill) { m_memory.fill(fill.to, fill.pattern); }
    void perform(const protocol::replay::Launch& launch);
    void perform(const protocol::replay::Keep& keep);
    void perform(const protocol::replay::Observe&);
    void perform(const protocol::replay::Restore&);
    void perform(const protocol::replay::Nudge& wanted);
    Message bind(const protocol::replay::Launch& launch, cl_kernel kernel,
                 std::vector<sanitizer::KernelArgument>& arguments);
    Message enqueue(const protocol::replay::Launch& launch, LaunchCheck& check);
    Bytes read(const protocol::replay::Rows& part);
    /// Waits for the launches one by one, so that each has the whole time-out.
    void awaitLaunches();

    OpenDevice m_device;
    fs::path m_folder;
    Announce m_announce;
    sanitizer::Sanitizer& m_sanitizer;
    ReplayMemory m_memory;
    cl::DeviceCommandQueue m_deviceQueue;
    std::map<std::uint32_t, HeldProgram> m_programs;
    std::map<std::vector<std::uint64_t>, cl::Sampler> m_samplers;
    std::vector<std::pair<protocol::replay::TypedRows, Bytes>> m_kept;
    std::vector<RunningLaunch> m_running;
    Stopwatch m_sinceAnnounced;
    protocol::replay::Replayed m_reply;
};

} // namespace cldeck
