#include "core/debug_adapter/client.h"

namespace cldeck::dap {

Result<Request> parseRequest(std::string_view text)
{
    CLDECK_TRY(const Json message, parseJson(text));
    Request request;
    if (!message.is_object() || !message.contains("seq") || !message.contains("command"))
        return badInput(Message::verbatim("A request must be an object with \"seq\" and \"command\"."));
    CLDECK_CHECK(JsonNode(message).get("seq", request.number, &JsonNode::wholeNumber));
    CLDECK_CHECK(JsonNode(message).get("command", request.command, &JsonNode::text));
    if (message.contains("arguments") && !message["arguments"].is_null())
        request.arguments = message["arguments"];
    return request;
}

Result<> Client::introduce(const Json& arguments)
{
    if (arguments.value("pathFormat", "path") != "path")
        return badInput(Message::verbatim("The debug adapter takes only the pathFormat \"path\"."));
    m_firstLine = arguments.value("linesStartAt1", true) ? 1 : 0;
    m_firstColumn = arguments.value("columnsStartAt1", true) ? 1 : 0;
    return {};
}

void Client::send(Json message)
{
    const std::scoped_lock lock(m_mutex);
    message["seq"] = ++m_sent;
    m_write(message);
}

void Client::respond(const Request& request, const Result<Json>& body)
{
    Json response = {{"type", "response"},
                     {"request_seq", request.number},
                     {"command", request.command},
                     {"success", body.has_value()},
                     {"body", body.value_or(Json::object())}};
    if (!body) {
        const std::string text = body.error().message.render();
        response["message"] = text;
        // As a variable, since the text may have braces.
        response["body"]["error"] = {{"id", static_cast<int>(body.error().fault)},
                                     {"format", "{_reason}"},
                                     {"variables", {{"_reason", text}}},
                                     {"showUser", request.command == "launch" || request.command == "pause"}};
    }
    send(std::move(response));
}

void Client::announce(const char* event, Json body)
{
    send({{"type", "event"}, {"event", event}, {"body", std::move(body)}});
}

void Client::print(const char* category, const Message& line, const Location& place)
{
    if (line.empty())
        return;
    Json body = {{"category", category}, {"output", line.render() + "\n"}};
    if (place.line > 0)
        body.update(describe(place));
    announce("output", std::move(body));
}

Json Client::describe(const Location& place) const
{
    if (place.line < 1)
        return {{"line", 0}, {"column", 0}};
    return {{"source", {{"name", fs::path(place.file).filename().string()}, {"path", place.file}}},
            {"line", place.line - 1 + m_firstLine},
            {"column", std::max(place.column, 1) - 1 + m_firstColumn}};
}

} // namespace cldeck::dap
