// A frame of a work-item at some point of a log: its variables, and the memory that they point to.
#pragma once

#include "core/device_debug/group_replay.h"
#include "core/device_debug/launch_logger.h"
#include "core/watch/frame_view.h"

namespace cldeck {

class LoggedFrame : public sim::FrameView {
public:
    /// An argument's memory, or a variable that has an address.
    struct Area {
        sim::Region region;
        sim::Neighbour place;
        unsigned space = 0;
        std::optional<std::uint64_t> buffer = {}; // In the plan.
        bool isListed = false;                    // Whether it is a buffer or local memory.
    };

    /// `depth` counts frames from the kernel, whose own is 1.
    LoggedFrame(LaunchLogger& logger, const GroupReplay& replay, std::size_t item, std::size_t depth,
                const Supervision& supervision)
        : m_logger(logger), m_replay(replay), m_item(item), m_depth(depth), m_supervision(supervision)
    {
    }

    [[nodiscard]] std::optional<std::uint64_t> query(std::string_view function, std::uint64_t axis) const override;
    /// The buffers, and the work-group's local memory.
    [[nodiscard]] std::vector<Area> regions() const;
    [[nodiscard]] Result<Bytes> contentsOf(const Area& area) const;
    /// The latest write to any part of the object. Its state is Unwritten if the log has none.
    [[nodiscard]] LoggedMemory::Cell lastWriteTo(const sim::Object& object) const;

private:
    [[nodiscard]] std::vector<Named> variables() const override;
    [[nodiscard]] Result<Bytes> bytesOf(const sim::Object& object) const override;
    [[nodiscard]] std::optional<sim::Neighbour> neighbourOf(const sim::Object& target) const override;
    /// The numbers of the variables that a frame sees, in the order of their declarations.
    [[nodiscard]] std::vector<std::uint32_t> visibleIn(std::size_t depth) const;
    [[nodiscard]] std::vector<Area> areas() const;

    LaunchLogger& m_logger;
    const GroupReplay& m_replay;
    std::size_t m_item;
    std::size_t m_depth;
    const Supervision& m_supervision;
};

} // namespace cldeck
