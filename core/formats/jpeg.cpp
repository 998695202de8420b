// JPEG pictures, through libjpeg. The pixels are taken as they are stored, whatever the EXIF orientation.
#include "core/base/encoding.h"
#include "core/formats/picture.h"

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h> // It needs <cstdio> first.

namespace cldeck {
namespace {

/// libjpeg reports an error by a long jump. Everything with a destructor therefore lives here, outside the jump.
struct JpegDecoder {
    jpeg_decompress_struct state = {};
    jpeg_error_mgr errors = {};
    std::jmp_buf exit = {};
    std::array<char, JMSG_LENGTH_MAX> error = {};
    Picture picture;
    Result<> room;

    [[noreturn]] static void giveUp(j_common_ptr common)
    {
        auto* decoder = static_cast<JpegDecoder*>(common->client_data);
        common->err->format_message(common, decoder->error.data());
        std::longjmp(decoder->exit, 1); // NOLINT(cert-err52-cpp)
    }

    bool read(std::string_view file, const DataRequest& request)
    {
        state.err = jpeg_std_error(&errors);
        state.client_data = this;
        errors.error_exit = giveUp;
        // A warning means damage, which the library would paint over in grey.
        errors.emit_message = [](j_common_ptr common, int level) { level < 0 ? giveUp(common) : void(); };
        if (setjmp(exit) != 0) // NOLINT(cert-err52-cpp)
            return false;
        jpeg_create_decompress(&state);
        jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(file.data()),
                     static_cast<std::uint32_t>(std::min<std::size_t>(file.size(), UINT32_MAX)));
        jpeg_read_header(&state, TRUE);
        state.out_color_space = state.num_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
        picture.width = state.image_width;
        picture.height = state.image_height;
        picture.channels = state.num_components == 1 ? 1 : 3;
        if (room = picture.allocate(request); !room)
            return true;
        jpeg_start_decompress(&state);
        while (state.output_scanline < state.output_height) {
            auto* row = reinterpret_cast<JSAMPROW>(&picture.samples[state.output_scanline * picture.rowSize()]);
            jpeg_read_scanlines(&state, &row, 1);
        }
        return true;
    }
};

} // namespace

Result<DataArray> parseJpeg(std::string_view file, const DataRequest& request)
{
    JpegDecoder decoder;
    const bool read = decoder.read(file, request);
    jpeg_destroy_decompress(&decoder.state);
    if (!read)
        return badInput(Message::tr("This is not a valid %1 file: %2.").with("JPEG", validUtf8(decoder.error.data())));
    CLDECK_CHECK(decoder.room);
    return dataOfPicture(decoder.picture, request);
}

} // namespace cldeck
