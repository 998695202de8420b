#include "core/base/descriptor.h"

#include <cerrno>
#include <system_error>

namespace cldeck {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    if (this != &other) {
        close();
        m_number = std::exchange(other.m_number, -1);
    }
    return *this;
}

Message systemError(int code)
{
    switch (code) {
    case ENOENT:
        return Message::tr("no such file or folder");
    case EACCES:
    case EPERM:
        return Message::tr("permission denied");
    case EISDIR:
        return Message::tr("it is a folder");
    case ENOSPC:
        return Message::tr("the disk is full");
    case EROFS:
        return Message::tr("the file system is read-only");
    default:
        return Message::verbatim(std::generic_category().message(code));
    }
}

} // namespace cldeck
