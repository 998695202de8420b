#include "core/base/checked_stdout.h"

#include "core/base/descriptor.h"

#include <iostream>

namespace cldeck {

CheckedStdout::~CheckedStdout()
{
    std::cout.rdbuf(m_before);
}

Result<> CheckedStdout::outcome() const
{
    if (m_error != 0)
        return badInput(Message::tr("Cannot write %1: %2.").with("stdout", systemError(m_error)));
    return {};
}

int CheckedStdout::overflow(int character)
{
    const auto byte = static_cast<char>(character);
    return character == traits_type::eof() || xsputn(&byte, 1) == 1 ? 0 : traits_type::eof();
}

} // namespace cldeck
