// A command with its folder and variables, as three keys of a JSON object.
#pragma once

#include "core/base/application.h"
#include "core/formats/json_reader.h"

namespace cldeck {

void writeInvocation(const Invocation& invocation, Json& object);
Result<Invocation> readInvocation(const JsonNode& object);

/// Reads a file of ours whose "format" must be 1.
Result<Json> readVersionedJson(const fs::path& file);

} // namespace cldeck
