#include "core/workflows/report_json.h"

namespace cldeck::workflows {

std::string formatDocument(const Verdict& verdict, const Json& body)
{
    // Spliced as text, since a list of a million calls should not be copied for the sake of two keys.
    const auto format = [](const Json& value) { return value.dump(2, ' ', false, Json::error_handler_t::replace); };
    const auto membersOf = [&format](const Json& object) {
        std::string text = object.empty() ? "{\n}" : format(object);
        text.resize(text.size() - 2);
        return text.size() > 1 ? text.replace(0, 1, ",") : "";
    };
    return std::string("{\n  \"ok\": ") + (verdict.ok() ? "true" : "false") + membersOf(body) +
           (verdict.error.empty() ? "" : membersOf({{"error", errorInJson(verdict.error)}})) + "\n}\n";
}

std::string formatJson(const Verdict& verdict)
{
    return formatDocument(verdict, Json::object());
}

Json errorInJson(const Message& message)
{
    return {{"message", message.render()}};
}

Json messagesInJson(const std::vector<Message>& messages)
{
    Json list = Json::array();
    for (const Message& message : messages)
        list.push_back(message.render());
    return list;
}

Json diagnosticsInJson(const std::vector<Diagnostic>& diagnostics)
{
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto& [file, line, column] = diagnostic.location;
        list.push_back({{"file", file},
                        {"line", line > 0 ? Json(line) : Json()},
                        {"column", column > 0 ? Json(column) : Json()},
                        {"severity", severityName(diagnostic.severity)},
                        {"message", diagnostic.message.render()},
                        {"notes", diagnosticsInJson(diagnostic.notes)}});
        if (!diagnostic.origins.empty())
            list.back()["devices"] = diagnostic.origins;
    }
    return list;
}

void addBuild(const Build* build, Json& document)
{
    if (build != nullptr)
        document.update({{"log", build->log},
                         {"build_ns", build->nanoseconds},
                         {"diagnostics", diagnosticsInJson(build->diagnostics)}});
}

Json checkInJson(const Check& check)
{
    // JSON has no infinity, and a script would take null for a small error.
    constexpr double largest = std::numeric_limits<double>::max();
    const auto& [mismatches, first, worstUlp, worstError] = check.comparison;
    return {{"variable", check.variable},
            {"ok", check.ok()},
            {"mismatches", mismatches},
            {"first_index", orNull(first)},
            {"worst_ulp", worstUlp},
            {"worst_abs", std::min(worstError, largest)},
            {"agreement", agreementName(check.vacuous ? Agreement::Unverified : closenessOf(check.comparison))}};
}

Json trendInJson(std::optional<Trend> trend)
{
    return trend ? Json(std::array{"same", "faster", "slower"}.at(static_cast<std::size_t>(*trend))) : Json();
}

} // namespace cldeck::workflows
