// Tells whether the user has asked us to end while we waited for their program.
#pragma once

#include <atomic>

namespace cldeck {

/// The last such signal that Application::wait() has outlasted, or 0. The program has had it too.
inline std::atomic<int> outlastedSignal = 0;

} // namespace cldeck
