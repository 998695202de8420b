#include "core/editor_support/editor_stream.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <nlohmann/json.hpp>

namespace cldeck {

bool EditorStream::waitForInput(std::chrono::milliseconds time) const
{
    return m_streams.input.waitUntilReadable(time);
}

Result<std::optional<std::string>> EditorStream::read() const
{
    constexpr std::uint64_t messageLimit = 128 * mebibyte;
    constexpr std::size_t headerLimit = 4096;
    std::string header;
    for (char next = 0; !header.ends_with("\r\n\r\n") && header.size() < headerLimit; header += next) {
        if (!m_streams.input.readExactly(&next, 1))
            return std::nullopt;
    }
    std::optional<std::uint64_t> length;
    for (const std::string_view line : split(header, '\n')) {
        if (constexpr std::string_view key = "content-length:"; lowercase(line).starts_with(key))
            length = parseWhole<std::uint64_t>(trimmed(line.substr(key.size())));
    }
    if (!length || *length > messageLimit || header.size() == headerLimit)
        return badInput(
            Message::verbatim("A message needs a Content-Length of at most 128 MiB. This one starts with: " +
                              validUtf8(abbreviated(trimmed(header)))));
    std::string text(*length, '\0');
    if (!m_streams.input.readExactly(text.data(), text.size()))
        return std::nullopt;
    return text;
}

void EditorStream::write(const Json& message) const
{
    const std::string text = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    // If the client has gone, the input is about to end.
    (void)m_streams.output.writeAll("Content-Length: " + std::to_string(text.size()) + "\r\n\r\n" + text);
}

} // namespace cldeck
