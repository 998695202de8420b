// A frame of a work-item that Oclgrind has stopped.
#pragma once

#include "core/helpers/oclgrind/uninitialized_values.h"
#include "core/watch/frame_view.h"

namespace cldeck::sim {

class SimulatedFrame : public FrameView {
public:
    SimulatedFrame(const SimulatedLaunch& launch, UninitializedValues& uninitialized, const WorkItem& item,
                   const llvm::Instruction& place)
        : m_launch(launch), m_uninitialized(uninitialized), m_item(item), m_variables(launch.code().visibleAt(place))
    {
    }

    [[nodiscard]] std::optional<std::uint64_t> query(std::string_view function, std::uint64_t axis) const override;

private:
    [[nodiscard]] std::vector<Named> variables() const override;
    [[nodiscard]] Result<Bytes> bytesOf(const Object& object) const override;
    [[nodiscard]] std::optional<Neighbour> neighbourOf(const Object& target) const override;
    [[nodiscard]] const Memory& memoryOf(unsigned space) const;

    const SimulatedLaunch& m_launch;
    UninitializedValues& m_uninitialized;
    const WorkItem& m_item;
    std::vector<const SourceVariable*> m_variables;
};

} // namespace cldeck::sim
