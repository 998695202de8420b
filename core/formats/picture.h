// A decoded picture of any file format, and how its samples become a buffer's elements.
#pragma once

#include "core/formats/data_file.h"

namespace cldeck {

struct Picture {
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    std::size_t channels = 0; // Grey, grey with alpha, RGB or RGBA.
    Scalar scalar = Scalar::UChar;
    Bytes samples = {}; // From the top row down.

    [[nodiscard]] std::uint64_t rowSize() const { return width * channels * scalarSize(scalar); }
    /// Makes room for the samples, unless they would be far more than the request allows.
    Result<> allocate(const DataRequest& request);
    void swapBytes();
};

/// Integer types keep a sample's value. Floating types hold samples of 8 or 16 unsigned bits scaled to [0, 1].
Result<DataArray> dataOfPicture(const Picture& picture, const DataRequest& request);

Result<DataArray> parseJpeg(std::string_view file, const DataRequest& request);
Result<DataArray> parseTiff(std::string_view file, const DataRequest& request);
/// Portable float maps.
Result<DataArray> parsePfm(std::string_view file, const DataRequest& request);

} // namespace cldeck
