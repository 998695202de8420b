// Bytes that live elsewhere, from which a viewer asks for just the range that it shows.
#pragma once

#include "core/data/layout.h"

#include <functional>

namespace cldeck {

struct ByteSource {
    using Receive = std::function<void(const Result<Bytes>&)>;

    std::uint64_t size = 0;
    /// Returns at once. `receive` is called later, on the UI thread.
    std::function<void(std::uint64_t offset, std::uint64_t size, const Receive& receive)> read = {};
};

} // namespace cldeck
