// Turns what a driver returned for a property into a typed value, and that into text.
#pragma once

#include "core/protocol/messages.h"

namespace cldeck {

/// A failed query, or an answer whose size does not fit the type, becomes the property's error.
Properties decodeProperties(const protocol::RawProperties& raw);

/// Empties a LUID that the device calls invalid: drivers leave stray bytes in it.
void clearInvalidLuid(Properties& properties);
/// An entry of a list of names with versions: "cl_khr_fp64 1.0.0".
std::string nameVersionText(std::string_view name, std::uint64_t version);
/// An entry of a list of queue families: "ccs × 4".
std::string queueFamilyText(std::string_view name, std::uint64_t queues);
/// The indices of the bits that are set in a mask, lowest first.
std::vector<std::uint64_t> bitIndices(std::uint64_t mask);

/// The value with its unit. A list has one message for each entry; anything else has exactly one.
std::vector<Message> describeValue(const Property& property);
/// Like describeValue(), but on one line.
Message describeValueBriefly(const Property& property);

} // namespace cldeck
