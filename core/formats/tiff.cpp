// TIFF pictures, through libtiff. Grey and RGB samples keep their type; others of up to 8 bits become 8-bit RGBA.
#include "core/formats/memory_file.h"
#include "core/formats/picture.h"

#include <tiffio.h>

#include <cstring>
#include <map>
#include <memory>

namespace cldeck {
namespace {

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

tl::unexpected<Error> invalidTiff(const Message& why)
{
    return badInput(Message::tr("This is not a valid %1 file: %2.").with("TIFF", why));
}

Tiff openTiff(MemoryFile& file)
{
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silence, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silence, nullptr);
    const TIFFReadWriteProc read = [](thandle_t from, void* into, tmsize_t size) {
        return static_cast<tmsize_t>(MemoryFile::of(from).read(into, static_cast<std::size_t>(size)));
    };
    return {TIFFClientOpenExt(
                "", "rm", &file, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; },
                [](thandle_t from, toff_t offset, int origin) { return MemoryFile::of(from).seek(offset, origin); },
                [](thandle_t) { return 0; }, [](thandle_t from) { return toff_t{MemoryFile::of(from).bytes.size()}; },
                nullptr, nullptr, options.get()),
            TIFFClose};
}

template <typename T>
T tiffField(TIFF* tiff, std::uint32_t tag)
{
    T value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Nothing for samples that are not plain numbers of whole bytes, as with a palette.
std::optional<Scalar> plainScalarOf(TIFF* tiff)
{
    using enum Scalar;
    static const std::map<std::pair<int, int>, Scalar> scalars = {
        {{SAMPLEFORMAT_UINT, 8}, UChar},   {{SAMPLEFORMAT_UINT, 16}, UShort},  {{SAMPLEFORMAT_UINT, 32}, UInt},
        {{SAMPLEFORMAT_INT, 8}, Char},     {{SAMPLEFORMAT_INT, 16}, Short},    {{SAMPLEFORMAT_INT, 32}, Int},
        {{SAMPLEFORMAT_IEEEFP, 16}, Half}, {{SAMPLEFORMAT_IEEEFP, 32}, Float}, {{SAMPLEFORMAT_IEEEFP, 64}, Double}};
    const auto colours = tiffField<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC);
    const auto found = scalars.find(
        {tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), tiffField<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE)});
    const bool plain = found != scalars.end() && (colours == PHOTOMETRIC_MINISBLACK || colours == PHOTOMETRIC_RGB);
    return plain ? std::optional(found->second) : std::nullopt;
}

/// Reads strips or tiles, with the channels together or in planes.
bool readBlocks(TIFF* tiff, Picture& picture)
{
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const std::uint64_t width = tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH) : picture.width;
    const std::uint64_t height = tiffField<std::uint32_t>(tiff, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
    const std::size_t planes =
        tiffField<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? picture.channels : 1;
    const std::size_t pixelSize = picture.channels * scalarSize(picture.scalar);
    const std::size_t piece = pixelSize / planes;
    const std::uint64_t size = tiled ? TIFFTileSize64(tiff) : TIFFStripSize64(tiff);
    if (width == 0 || height == 0 || size > (16 * picture.samples.size()) + (64U << 20U))
        return false;
    Bytes block(size, '\0');
    std::uint32_t number = 0;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        for (std::uint64_t top = 0; top < picture.height; top += height) {
            for (std::uint64_t left = 0; left < picture.width; left += width) {
                const std::uint64_t rows = std::min(height, picture.height - top);
                const tmsize_t read = (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, number++, block.data(),
                                                                                           std::ssize(block));
                if (std::cmp_less(read, rows * width * piece))
                    return false;
                for (std::uint64_t pixel = 0; pixel < rows * width; ++pixel) {
                    if (const std::uint64_t x = left + (pixel % width); x < picture.width)
                        std::memcpy(&picture.samples[((top + (pixel / width)) * picture.rowSize()) + (x * pixelSize) +
                                                     (plane * piece)],
                                    &block[pixel * piece], piece);
                }
            }
        }
    }
    return true;
}

} // namespace

Result<DataArray> parseTiff(std::string_view file, const DataRequest& request)
{
    MemoryFile memory{file};
    const Tiff tiff = openTiff(memory);
    if (!tiff)
        return invalidTiff(Message::tr("its header cannot be read"));
    const auto width = tiffField<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH);
    const auto height = tiffField<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH);
    const auto scalar = plainScalarOf(tiff.get());
    Picture picture{width, height, scalar ? tiffField<std::uint16_t>(tiff.get(), TIFFTAG_SAMPLESPERPIXEL) : 4U,
                    scalar.value_or(Scalar::UChar)};
    if (!scalar && tiffField<std::uint16_t>(tiff.get(), TIFFTAG_BITSPERSAMPLE) > 8)
        return badInput(Message::tr(
            "The picture is neither grey nor RGB, and converting it would lose precision. Save it without compression, or as an .npy file."));
    if (picture.channels > 4)
        return badInput(Message::tr("The picture's channels, %1 to a pixel, do not fit the type %2.")
                            .with(picture.channels, request.layout.name));
    CLDECK_CHECK(picture.allocate(request));
    if (scalar ? !readBlocks(tiff.get(), picture)
               : TIFFReadRGBAImageOriented(tiff.get(), width, height,
                                           reinterpret_cast<std::uint32_t*>(picture.samples.data()),
                                           ORIENTATION_TOPLEFT, 1) == 0)
        return invalidTiff(Message::tr("its pixels cannot be decoded"));
    while (TIFFReadDirectory(tiff.get()) != 0) {
        if ((tiffField<std::uint32_t>(tiff.get(), TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) == 0)
            return badInput(
                Message::tr("The file has several pages. Save the one that is meant, or all as an .npy file."));
    }
    return dataOfPicture(picture, request);
}

} // namespace cldeck
