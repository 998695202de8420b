#include "core/formats/png.h"

#include "core/base/encoding.h"
#include "core/formats/picture.h"

#include <png.h>

#include <algorithm>
#include <cmath>

namespace cldeck {
namespace {

struct PngRows {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::size_t channels = 0;
    int depth = 8;
    std::vector<png_byte> samples = {}; // 16-bit ones are big-endian.

    [[nodiscard]] std::uint64_t pixels() const { return std::uint64_t{width} * height; }
    [[nodiscard]] std::size_t rowSize() const { return width * channels * (depth == 16 ? 2 : 1); }
    [[nodiscard]] std::int64_t peak() const { return depth == 16 ? 65535 : 255; }
};

/// libpng reports an error by a long jump. Everything with a destructor therefore lives here, outside the jump.
struct Codec {
    std::string_view input;
    std::string output;
    std::string error;
    PngRows picture;
    png_structp png = nullptr;
    png_infop info = nullptr;

    static void onError(png_structp png, png_const_charp text)
    {
        static_cast<Codec*>(png_get_error_ptr(png))->error = text;
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp, png_const_charp) {}

    /// The low-level interface, because the simple one would apply the file's gamma to the numbers.
    bool read(std::uint64_t byteLimit)
    {
        if (setjmp(png_jmpbuf(png)) != 0) // NOLINT(cert-err52-cpp)
            return false;
        png_set_read_fn(png, this, [](png_structp from, png_bytep into, std::size_t size) {
            auto& rest = static_cast<Codec*>(png_get_io_ptr(from))->input;
            if (size > rest.size())
                png_error(from, "the file is cut off");
            rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), size));
        });
        png_read_info(png, info);
        png_set_expand(png);
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        picture.width = png_get_image_width(png, info);
        picture.height = png_get_image_height(png, info);
        picture.channels = png_get_channels(png, info);
        picture.depth = png_get_bit_depth(png, info);
        if (picture.rowSize() * picture.height > byteLimit)
            png_error(png, "its size is more than the file or the device can hold");
        picture.samples.resize(picture.rowSize() * picture.height);
        for (int pass = 0; pass < passes; ++pass) {
            for (std::size_t row = 0; row < picture.height; ++row)
                png_read_row(png, &picture.samples[row * picture.rowSize()], nullptr);
        }
        return true;
    }

    bool write()
    {
        if (setjmp(png_jmpbuf(png)) != 0) // NOLINT(cert-err52-cpp)
            return false;
        const auto append = [](png_structp to, png_bytep bytes, std::size_t size) {
            static_cast<Codec*>(png_get_io_ptr(to))->output.append(reinterpret_cast<char*>(bytes), size);
        };
        png_set_write_fn(png, this, append, [](png_structp) {});
        const int colour =
            (picture.channels > 2 ? PNG_COLOR_MASK_COLOR : 0) + (picture.channels % 2 == 0 ? PNG_COLOR_MASK_ALPHA : 0);
        png_set_IHDR(png, info, picture.width, picture.height, picture.depth, colour, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png, info);
        for (std::size_t row = 0; row < picture.height; ++row)
            png_write_row(png, &picture.samples[row * picture.rowSize()]);
        png_write_end(png, nullptr);
        return true;
    }
};

Result<PngRows> decodePicture(std::string_view file, std::uint64_t limit)
{
    Codec codec;
    codec.input = file;
    codec.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &codec, Codec::onError, Codec::onWarning);
    codec.info = png_create_info_struct(codec.png);
    // Deflate compresses by a factor of 1032 at most, and a 1-bit palette expands by a factor of 32.
    const bool read = codec.info != nullptr && codec.read(std::min<std::uint64_t>(limit * 8, file.size() * 1032 * 32));
    png_destroy_read_struct(&codec.png, &codec.info, nullptr);
    if (!read)
        return badInput(Message::tr("This is not a valid %1 file: %2.").with("PNG", validUtf8(codec.error)));
    return std::move(codec.picture);
}

} // namespace

std::optional<std::string> typeOfPng(std::string_view start)
{
    constexpr std::size_t depthOffset = 24; // In IHDR, which is always the first chunk.
    return start.size() > depthOffset && start[depthOffset] == 16 ? "ushort4" : "uchar4";
}

Result<DataArray> parsePng(std::string_view file, const DataRequest& request)
{
    CLDECK_TRY(const PngRows rows, decodePicture(file, request.limit));
    Picture picture{rows.width,
                    rows.height,
                    rows.channels,
                    rows.depth == 16 ? Scalar::UShort : Scalar::UChar,
                    {rows.samples.begin(), rows.samples.end()}};
    if (rows.depth == 16)
        picture.swapBytes();
    return dataOfPicture(picture, request);
}

Result<std::string> formatPng(const Layout& layout, const DataArray& data)
{
    const auto scalar = layout.commonScalar();
    if (!scalar || layout.components.size() > 4)
        return badInput(Message::tr("A PNG cannot hold the type %1.").with(layout.name));
    const std::uint64_t count = data.bytes.size() / layout.size;
    const std::uint64_t width = data.shape.empty() ? count : data.shape[0];
    if (width > PNG_USER_WIDTH_MAX || count / width > PNG_USER_HEIGHT_MAX)
        return badInput(
            Message::tr("A PNG cannot be %1 by %2 pixels. Give the variable a shape.").with(width, count / width));

    Codec codec;
    PngRows& picture = codec.picture;
    picture = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(count / width), layout.components.size(),
               scalarSize(*scalar) == 1 ? 8 : 16};
    const auto peak = static_cast<double>(picture.peak());
    for (std::uint64_t index = 0; index < picture.pixels() * picture.channels; ++index) {
        const Number number = loadScalar(*scalar, &data.bytes[layout.offsetAt(index)]);
        const double value = isReal(*scalar) ? std::round(toDouble(number) * peak) : toDouble(number);
        // A float that rounding has pushed just outside [0, 1] is still meant to be black or white.
        const double slack = isReal(*scalar) ? peak / 1000 : 0;
        if (!(value >= -slack && value <= peak + slack))
            return badInput(
                Message::tr("At index %1: %2")
                    .with(index, Message::tr("A PNG cannot hold the value %1.").with(formatNumber(number))));
        const auto sample = static_cast<unsigned>(std::clamp(value, 0.0, peak));
        if (picture.depth == 16)
            picture.samples.push_back(static_cast<png_byte>(sample >> 8U));
        picture.samples.push_back(static_cast<png_byte>(sample));
    }
    codec.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &codec, Codec::onError, Codec::onWarning);
    codec.info = png_create_info_struct(codec.png);
    const bool written = codec.info != nullptr && codec.write();
    png_destroy_write_struct(&codec.png, &codec.info);
    if (!written)
        return badInput(Message::verbatim(codec.error));
    return std::move(codec.output);
}

} // namespace cldeck
