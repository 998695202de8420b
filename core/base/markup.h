// Users' text as it must be written inside markup, a URI or base64.
#pragma once

#include <string>
#include <string_view>

namespace cldeck {

/// For the text and the attributes of HTML and XML. What XML has no way to write becomes U+FFFD.
std::string xmlEscaped(std::string_view text);
/// For the path of a URI. Slashes stay.
std::string percentEncoded(std::string_view path);
/// `path` is absolute.
std::string fileUri(std::string_view path);
std::string base64Encoded(std::string_view bytes);

} // namespace cldeck
