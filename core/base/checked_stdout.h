// Detects failed writes to stdout.
#pragma once

#include "core/base/result.h"

#include <streambuf>

namespace cldeck {

/// While this object lives, std::cout is unbuffered, and the cause of its first failure is kept.
class CheckedStdout : private std::streambuf {
public:
    CheckedStdout();
    CheckedStdout(const CheckedStdout&) = delete;
    CheckedStdout& operator=(const CheckedStdout&) = delete;
    ~CheckedStdout() override;

    [[nodiscard]] Result<> outcome() const;

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override;
    int overflow(int character) override;

    std::streambuf* m_before;
    int m_error = 0;
};

} // namespace cldeck
