// Turns what a driver returned for a property into a typed value, and that into text.
#pragma once

#include "core/protocol/messages.h"

namespace cldeck {

/// A failed query, or an answer whose size does not fit the type, becomes the property's error.
Properties decodeProperties(const protocol::RawProperties& raw);

/// With its unit. A list has one message for each entry; anything else has exactly one.
std::vector<Message> describeValue(const Property& property);
/// The same on one line.
Message describeValueBriefly(const Property& property);

} // namespace cldeck
