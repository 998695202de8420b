// Messages as bytes. A frame is "CLDK", the protocol's version (32 bits), the payload's length (64 bits) and the
// payload. Numbers are little-endian; strings and lists start with their length.
#pragma once

#include "core/base/descriptor.h"
#include "core/protocol/messages.h"

namespace cldeck::protocol {

constexpr std::size_t headerSize = 16;

Bytes encode(const Request& request);
Bytes encode(const Response& response);

tl::unexpected<Error> damaged();

/// Checks a frame's header, and gives the length of the payload behind it.
Result<std::uint64_t> payloadSize(std::string_view header);

/// Waits for a whole frame. Returns nothing if the stream ends first, or has something else.
std::optional<Bytes> readPayload(const Descriptor& stream);

/// Every length inside the payload is checked against the payload's size.
Result<Request> decodeRequest(std::string_view payload);
Result<Response> decodeResponse(std::string_view payload);

} // namespace cldeck::protocol
