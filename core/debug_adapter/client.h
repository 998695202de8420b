// The editor at the other end of the Debug Adapter Protocol: its requests, and what we send to it.
#pragma once

#include "core/formats/json_reader.h"
#include "core/model/diagnostic.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace cldeck::dap {

struct Request {
    std::uint64_t number = 0;
    std::string command = {};
    Json arguments = Json::object();
};

Result<Request> parseRequest(std::string_view text);

/// Any thread may send.
class Client {
public:
    explicit Client(std::function<void(const Json&)> write) : m_write(std::move(write)) {}

    /// Takes the arguments of `initialize`.
    Result<> introduce(const Json& arguments);

    void respond(const Request& request, const Result<Json>& body);
    void announce(const char* event, Json body = Json::object());
    /// Shows a line in the debug console. With a place, it links there.
    void print(const char* category, const Message& line, const Location& place = {});

    /// The protocol's `source`, `line` and `column`, counted as the client does.
    [[nodiscard]] Json describe(const Location& place) const;
    [[nodiscard]] int ownLine(int clientsLine) const { return clientsLine + 1 - m_firstLine; }

private:
    void send(Json message);

    std::function<void(const Json&)> m_write;
    std::mutex m_mutex;
    std::uint64_t m_sent = 0;
    int m_firstLine = 1;
    int m_firstColumn = 1;
};

} // namespace cldeck::dap
