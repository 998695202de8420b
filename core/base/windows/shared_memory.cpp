// Shared memory is a temporary file, which Windows keeps in memory and removes with its last handle.
#include "core/base/shared_memory.h"

#include "core/base/units.h"
#include "core/base/windows/win32.h"

namespace cldeck {

using namespace win32;

Result<std::shared_ptr<SharedMemory>> SharedMemory::create(std::size_t size)
{
    const std::wstring folder = fetched([](wchar_t* into, DWORD room) { return ::GetTempPathW(room, into); });
    std::wstring name(MAX_PATH, L'\0');
    ::GetTempFileNameW(folder.c_str(), L"cld", 0, name.data());
    Descriptor file =
        openFile(pathFrom(name.c_str()), GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, // NOLINT(*-cstr): up to the zero
                 FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    void* bytes = file ? mapFile(handleOf(file), 0, size, true) : nullptr;
    if (bytes == nullptr)
        return fail(Fault::Driver,
                    Message::tr("Cannot allocate %1 of memory: %2.").with(formatBytes(size), systemError(errno)));
    return std::shared_ptr<SharedMemory>(new SharedMemory(std::move(file), {static_cast<char*>(bytes), size}));
}

SharedMemory::~SharedMemory()
{
    ::UnmapViewOfFile(m_bytes.data());
}

std::string SharedMemory::path() const
{
    return pathFrom(fetched(
        [this](wchar_t* into, DWORD room) { return ::GetFinalPathNameByHandleW(handleOf(m_file), into, room, 0); }));
}

} // namespace cldeck
