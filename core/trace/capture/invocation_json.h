// A command with its folder and variables, as three keys of a JSON object.
#pragma once

#include "core/base/application.h"
#include "core/formats/json_reader.h"

namespace cldeck {

void writeInvocation(const Invocation& invocation, Json& object);
Result<Invocation> readInvocation(const JsonNode& object);

} // namespace cldeck
