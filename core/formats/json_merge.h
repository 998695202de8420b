// Carries a change into JSON text that a person has laid out, and leaves the rest of its bytes alone.
#pragma once

#include <string>
#include <string_view>

namespace cldeck {

/// `before` and `after` come from one writer, and `before` means what `stored` does. Only the values in which they
/// differ are replaced, looking `depth` levels into objects and lists. New keys go to the end of their object.
std::string mergeJsonText(std::string_view stored, std::string_view before, std::string_view after, int depth);

} // namespace cldeck
