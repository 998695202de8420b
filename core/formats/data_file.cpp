#include "core/formats/data_file.h"

#include "core/base/lookup.h"
#include "core/base/mapped_file.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/formats/csv.h"
#include "core/formats/npy.h"
#include "core/formats/picture.h"
#include "core/formats/png.h"

namespace cldeck {
namespace {

Result<DataArray> parseRaw(std::string_view file, const DataRequest& request)
{
    const Layout& layout = request.layout;
    if (file.size() % layout.size != 0) {
        return badInput(Message::tr("The size in bytes, %1, is not a multiple of %2, the size of %3.")
                            .with(file.size(), layout.size, layout.name));
    }
    CLDECK_TRY(Bytes bytes, allocateFor(request, layout.componentCount(file.size())));
    file.copy(bytes.data(), bytes.size());
    return DataArray{std::move(bytes)};
}

Result<std::string> formatRaw(const Layout&, const DataArray& data)
{
    return data.bytes;
}

std::optional<std::string> typeOfPhoto(std::string_view /*start*/)
{
    return "uchar4";
}

struct Format {
    std::string_view name;
    Result<DataArray> (*parse)(std::string_view, const DataRequest&);
    Result<std::string> (*format)(const Layout&, const DataArray&);
    std::optional<std::string> (*typeOf)(std::string_view start) = nullptr;
};

constexpr auto formats = std::to_array<Format>({
    {".npy", parseNpy, formatNpy, typeOfNpy},
    {".csv", parseCsv, formatCsv},
    {".png", parsePng, formatPng, typeOfPng},
    {".npz", parseNpz, nullptr},
    {".jpg", parseJpeg, nullptr, typeOfPhoto},
    {".jpeg", parseJpeg, nullptr, typeOfPhoto},
    {".tif", parseTiff, nullptr},
    {".tiff", parseTiff, nullptr},
    {".pfm", parsePfm, nullptr},
    {".bin", parseRaw, formatRaw},
    {".raw", parseRaw, formatRaw},
});

Result<const Format*> formatOf(const fs::path& path)
{
    if (const Format* format = findNamed(formats, lowercase(path.extension().string())))
        return format;
    return badInput(Message::tr("%1: The extension names no data format. Use one of %2.")
                        .with(path.string(), join(dataFileExtensions(), ", ")));
}

} // namespace

std::vector<std::string> dataFileExtensions()
{
    return namesOf(formats);
}

Result<> checkDataFileName(const fs::path& path)
{
    CLDECK_CHECK(formatOf(path));
    return {};
}

Result<> checkWritableDataFile(const fs::path& path)
{
    CLDECK_TRY(const Format* format, formatOf(path));
    if (format->format == nullptr)
        return badInput(
            Message::tr("%1: This format is only read. Use one of %2.").with(path.string(), ".npy, .csv, .png, .bin"));
    return {};
}

Result<Bytes> allocateFor(const DataRequest& request, std::uint64_t components)
{
    if (components == 0)
        return badInput(Message::tr("The file holds no numbers."));
    if (components / request.layout.components.size() > request.limit / request.layout.size)
        return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(request.limit)));
    return allocateComponents(request.layout, components);
}

bool isPictureFile(const fs::path& path)
{
    const Format* format = formatOf(path).value_or(nullptr);
    return format != nullptr && holds(std::array{parsePng, parseJpeg, parseTiff, parsePfm}, format->parse);
}

std::string typeOfDataFile(const fs::path& path)
{
    const Format* format = formatOf(path).value_or(nullptr);
    if (format == nullptr || format->typeOf == nullptr || !isFile(path))
        return "float";
    const auto file = MappedFile::open(path);
    return format->typeOf(file ? file->bytes().substr(0, 65536) : "").value_or("float");
}

Result<DataArray> readDataFile(const fs::path& path, const DataRequest& request)
{
    CLDECK_TRY(const Format* format, formatOf(path));
    // A file may spend more bytes on a number than the device does.
    constexpr std::uint64_t expansion = 8;
    CLDECK_TRY(const auto file, readFile(path, std::max(request.limit, request.limit * expansion) + mebibyte));
    return at(path.string(), format->parse(file, request));
}

Result<> writeDataFile(const fs::path& path, const Layout& layout, const DataArray& data)
{
    CLDECK_CHECK(checkWritableDataFile(path));
    CLDECK_TRY(const Format* format, formatOf(path));
    CLDECK_TRY(const auto file, at(path.string(), format->format(layout, data)));
    return writeFileAtomically(path, file);
}

} // namespace cldeck
