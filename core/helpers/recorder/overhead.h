// Notes the time that the recorder takes for itself, so that a reader does not show it as the application's.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <cstdint>

namespace cldeck::recorder {

/// The thread's time counts as the recorder's while one of these exists. They may nest.
class OwnTime {
public:
    OwnTime();
    OwnTime(const OwnTime&) = delete;
    OwnTime& operator=(const OwnTime&) = delete;
    ~OwnTime();

private:
    std::uint64_t m_start;
};

/// Notes the device's time for a completed copy of ours, which was enqueued at `ticks`.
void noteCopyTime(cl_event copy, std::uint64_t ticks, bool awaited);

} // namespace cldeck::recorder
