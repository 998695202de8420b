// One direction of conversion between two encodings, by iconv's names.
#pragma once

#include "core/base/result.h"

#include <memory>

namespace cldeck {

class Converter {
public:
    Converter(const std::string& from, const std::string& to);

    /// False if iconv does not know one of the names. Nothing converts then.
    [[nodiscard]] bool isOpen() const { return m_handle != nullptr; }
    /// The converted text, or the offset of the first byte that does not convert.
    tl::expected<std::string, std::size_t> convert(std::string_view input);

private:
    std::unique_ptr<void, int (*)(void*)> m_handle;
};

} // namespace cldeck
