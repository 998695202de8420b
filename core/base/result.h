// The value-or-error type that every fallible function of core returns.
#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <cstdint>

namespace cldeck {

/// Whose fault a failure is. The first three values are the command line's exit codes.
enum class Fault : std::uint8_t {
    Code = 1,   // The user's kernel or launch.
    Input = 2,  // Usage, or a file that cannot be read.
    Driver = 3, // A crash, a time-out, or something missing from the machine.
    Stopped = 4,
};

struct Error {
    Fault fault = Fault::Input;
    Message message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(Fault fault, Message message)
{
    return fail(Error{fault, std::move(message)});
}

inline tl::unexpected<Error> badInput(Message message)
{
    return fail(Fault::Input, std::move(message));
}

/// Puts a place, such as a file name or a key, in front of an error's message.
template <typename T>
Result<T> at(std::string_view place, Result<T> result)
{
    if (!result)
        result.error().message = joined(Message::verbatim(std::string(place)), ": ", result.error().message);
    return result;
}

} // namespace cldeck

#define CLDECK_PASTE_TOKENS(a, b) a##b
#define CLDECK_PASTE(a, b) CLDECK_PASTE_TOKENS(a, b)

/// Returns a failed Result's error from the enclosing function.
#define CLDECK_CHECK(...)                                                                                              \
    do {                                                                                                               \
        if (auto checked = (__VA_ARGS__); !checked)                                                                    \
            return ::cldeck::fail(std::move(checked.error()));                                                         \
    } while (false)

/// Like CLDECK_CHECK, but assigns the value on success: CLDECK_TRY(const auto text, readFile(path, limit));
#define CLDECK_TRY(target, ...)                                                                                        \
    auto CLDECK_PASTE(tried, __LINE__) = (__VA_ARGS__);                                                                \
    if (!CLDECK_PASTE(tried, __LINE__))                                                                                \
        return ::cldeck::fail(std::move(CLDECK_PASTE(tried, __LINE__).error()));                                       \
    target = std::move(*CLDECK_PASTE(tried, __LINE__)) /* NOLINT(bugprone-macro-parentheses): a declaration */
