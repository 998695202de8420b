// Turns an exception into an error, at the edges where it would otherwise end the program.
#pragma once

#include "core/base/result.h"

namespace cldeck {

/// `work` returns a Result.
template <typename Work>
auto guarded(const Work& work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(Fault::Driver, Message::tr("This computer has too little free memory for the request."));
    } catch (const std::exception& exception) {
        return fail(Fault::Driver, Message::tr("cldeck met an internal error: %1").with(exception.what()));
    }
}

} // namespace cldeck
