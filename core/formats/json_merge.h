// Merges a change into JSON text that a person has formatted, and leaves the rest of its bytes alone.
#pragma once

#include <string>
#include <string_view>

namespace cldeck {

/// `before` and `after` come from the same writer, and `before` has the same meaning as `stored`. Only the values in
/// which they differ are replaced, up to `depth` levels into objects and lists. New keys go to the end of their object.
std::string mergeJsonText(std::string_view stored, std::string_view before, std::string_view after, int depth);

} // namespace cldeck
