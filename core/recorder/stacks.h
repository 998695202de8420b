// Host call stacks, as places in files. The recording command turns them into names when the application has ended.
#pragma once

namespace cldeck::recorder {

/// For the call that this thread enters next.
void noteStack();

} // namespace cldeck::recorder
