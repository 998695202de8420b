// Which memory is to be recorded for a command, and whether the host has the same bytes.
#pragma once

#include "core/helpers/recorder/contents.h"

namespace cldeck::recorder {

struct WantedContents {
    std::vector<Region> regions = {};
    bool runsKernels = false; // If so, they are taken before the command too.
    bool isRead = false;      // Whether the command brings the only region to the host.
    /// Where the host has that region: while a write lasts, or once a read has ended. For a map it is the result.
    HostBytes host = {};
    bool isMapped = false;
};

WantedContents contentsFor(const PlainCall& command);

/// The contents that a new buffer or image is given, if any.
HostBytes initialContentsOf(const PlainCall& creation);

} // namespace cldeck::recorder
