// One device of a replay. Operations are collected and sent in batches, so that its queue stays full.
#pragma once

#include "core/supervision/helper.h"

#include <set>

namespace cldeck {

class ReplayDevice {
public:
    ReplayDevice(Device device, Supervision supervision)
        : m_device(std::move(device)), m_supervision(std::move(supervision)),
          m_worker(Helper::worker(m_device.driver, m_device.platformName))
    {
    }

    [[nodiscard]] const Device& device() const { return m_device; }
    void add(protocol::replay::Operation operation);
    /// Adds the program, unless the device has it.
    void provide(const protocol::replay::NewProgram& program);
    /// Returns the answers to all that has been added since the last time. After a failure, it always fails.
    Result<protocol::replay::Replayed> finish();
    /// Finishes, and so drops any other answers.
    Result<Bytes> download(const protocol::replay::Rows& part);

private:
    void send();

    Device m_device;
    Supervision m_supervision;
    Helper m_worker;
    std::uint64_t m_generation = 0;
    std::set<std::uint32_t> m_programs;
    std::vector<protocol::replay::Operation> m_batch;
    std::uint64_t m_batchBytes = 0;
    Result<protocol::replay::Replayed> m_answers;
};

} // namespace cldeck
