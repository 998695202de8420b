// The pieces that the JSON of several reports shares. Only the writers include this.
#pragma once

#include "core/run/run_result.h"
#include "core/workflows/project_input.h"

#include <nlohmann/json.hpp>

namespace cldeck::workflows {

using Json = nlohmann::ordered_json;

/// The finished text, with "ok" first and the verdict's error last. If the verdict has one, the body must not.
std::string formatDocument(const Verdict& verdict, const Json& body);

Json errorInJson(const Message& message);
Json messagesInJson(const std::vector<Message>& messages);
Json diagnosticsInJson(const std::vector<Diagnostic>& diagnostics);
/// Adds the keys of the project's build, if it got that far.
void addBuild(const Build* build, Json& document);
Json checkInJson(const Check& check);
Json trendInJson(std::optional<Trend> trend);

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

} // namespace cldeck::workflows
