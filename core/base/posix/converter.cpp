#include "core/base/converter.h"

#include <array>
#include <cerrno>

#include <iconv.h>

namespace cldeck {

Converter::Converter(const std::string& from, const std::string& to) : m_handle(nullptr, ::iconv_close)
{
    if (iconv_t handle = ::iconv_open(to.c_str(), from.c_str()); reinterpret_cast<std::intptr_t>(handle) != -1)
        m_handle.reset(handle);
}

tl::expected<std::string, std::size_t> Converter::convert(std::string_view input)
{
    if (!isOpen())
        return tl::unexpected<std::size_t>(0);
    ::iconv(m_handle.get(), nullptr, nullptr, nullptr, nullptr);
    std::string output;
    std::array<char, 16384> block;
    char* in = const_cast<char*>(input.data());
    std::size_t inLeft = input.size();
    // The last call has no input, and flushes what a stateful encoding still holds back.
    for (bool last = false; !last;) {
        last = inLeft == 0;
        char* out = block.data();
        std::size_t outLeft = block.size();
        const std::size_t status = ::iconv(m_handle.get(), last ? nullptr : &in, &inLeft, &out, &outLeft);
        if (status == static_cast<std::size_t>(-1) && errno != E2BIG)
            return tl::unexpected<std::size_t>(input.size() - inLeft);
        output.append(block.data(), out);
    }
    return output;
}

} // namespace cldeck
