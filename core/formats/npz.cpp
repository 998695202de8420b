// NumPy's .npz archives of .npy files, through minizip.
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/formats/memory_file.h"
#include "core/formats/npy.h"

#include <minizip/unzip.h>

#include <memory>

namespace cldeck {
namespace {

using Archive = std::unique_ptr<void, int (*)(unzFile)>;

Archive openArchive(MemoryFile& file)
{
    zlib_filefunc64_def functions = {};
    functions.opaque = &file;
    functions.zopen64_file = [](voidpf handle, const void*, int) { return handle; };
    functions.zread_file = [](voidpf, voidpf from, void* into, uLong size) -> uLong {
        return static_cast<uLong>(MemoryFile::of(from).read(into, size));
    };
    functions.ztell64_file = [](voidpf, voidpf from) -> ZPOS64_T { return MemoryFile::of(from).position; };
    functions.zseek64_file = [](voidpf, voidpf from, ZPOS64_T offset, int origin) {
        MemoryFile::of(from).seek(offset, origin);
        return 0L;
    };
    functions.zclose_file = functions.zerror_file = [](voidpf, voidpf) { return 0; };
    return {unzOpen2_64("", &functions), unzClose};
}

std::vector<std::string> arraysIn(unzFile archive)
{
    std::vector<std::string> names;
    for (int status = unzGoToFirstFile(archive); status == UNZ_OK; status = unzGoToNextFile(archive)) {
        std::array<char, 256> name = {};
        unzGetCurrentFileInfo64(archive, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        if (const std::string_view member = name.data(); member.ends_with(".npy"))
            names.emplace_back(member.substr(0, member.size() - 4));
    }
    return names;
}

} // namespace

Result<DataArray> parseNpz(std::string_view file, const DataRequest& request)
{
    const auto invalid = [](const Message& why) {
        return badInput(Message::tr("This is not a valid %1 file: %2.").with(".npz", why));
    };
    MemoryFile memory{file};
    const Archive archive = openArchive(memory);
    const auto names = archive ? arraysIn(archive.get()) : std::vector<std::string>();
    if (names.empty())
        return invalid(Message::tr("it holds no array"));
    const std::string& name = request.array.empty() && names.size() == 1 ? names.front() : request.array;
    if (!holds(names, name))
        return badInput(Message::tr("Name one of the file's arrays, with \"array\" or as in \"x.npz, NAME\": %1")
                            .with(abbreviated(validUtf8(join(names, ", ")), 400)));
    unz_file_info64 member = {};
    if (unzLocateFile(archive.get(), (name + ".npy").c_str(), 1) != UNZ_OK ||
        unzGetCurrentFileInfo64(archive.get(), &member, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        unzOpenCurrentFile(archive.get()) != UNZ_OK)
        return invalid(Message::tr("its header cannot be read"));
    if (member.uncompressed_size / 8 > request.limit + mebibyte)
        return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(request.limit)));
    // It grows as the bytes come, since a damaged header may claim any size.
    Bytes array;
    Bytes piece(mebibyte, '\0');
    for (int count = 0; (count = unzReadCurrentFile(archive.get(), piece.data(), mebibyte)) > 0;)
        array.append(piece, 0, static_cast<std::size_t>(count));
    if (unzCloseCurrentFile(archive.get()) != UNZ_OK || array.size() != member.uncompressed_size)
        return invalid(Message::tr("its checksum is wrong"));
    return parseNpy(array, request);
}

} // namespace cldeck
