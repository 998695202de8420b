#include "core/formats/picture.h"

#include "core/base/strings.h"
#include "core/base/units.h"

#include <algorithm>

namespace cldeck {
namespace {

/// The value of white, for the samples that are fractions of it.
std::optional<std::int64_t> peakOf(const Picture& picture)
{
    if (picture.scalar == Scalar::UChar || picture.scalar == Scalar::UShort)
        return picture.scalar == Scalar::UChar ? 255 : 65535;
    return std::nullopt;
}

Number sampleAt(const Picture& picture, std::uint64_t index)
{
    return loadScalar(picture.scalar, &picture.samples[index * scalarSize(picture.scalar)]);
}

/// Whether `wanted` channels lose nothing: grey serves as colour, and an opaque picture needs no alpha.
bool fitsChannels(const Picture& picture, std::size_t wanted)
{
    const std::size_t have = picture.channels;
    const auto at = [&picture](std::uint64_t index) { return toDouble(sampleAt(picture, index)); };
    for (std::uint64_t first = 0; first < picture.width * picture.height * have; first += have) {
        if (have > 2 && wanted <= 2 && (at(first) != at(first + 1) || at(first) != at(first + 2)))
            return false;
        if (have % 2 == 0 && wanted % 2 == 1 &&
            at(first + have - 1) != static_cast<double>(peakOf(picture).value_or(1)))
            return false;
    }
    return wanted <= 4;
}

Number channelOf(const Picture& picture, std::uint64_t pixel, std::size_t channel, std::size_t wanted)
{
    const std::uint64_t first = pixel * picture.channels;
    if (wanted % 2 == 0 && channel == wanted - 1)
        return picture.channels % 2 == 0 ? sampleAt(picture, first + picture.channels - 1)
                                         : peakOf(picture).value_or(1);
    return sampleAt(picture, first + (picture.channels > 2 ? channel : 0));
}

} // namespace

Result<> Picture::allocate(const DataRequest& request)
{
    if (width == 0 || height == 0)
        return badInput(Message::tr("The file holds no numbers."));
    if (width > UINT32_MAX || height > request.limit / width || rowSize() * height / 8 > request.limit)
        return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(request.limit)));
    samples.resize(rowSize() * height);
    return {};
}

void Picture::swapBytes()
{
    const auto size = static_cast<std::ptrdiff_t>(scalarSize(scalar));
    for (auto sample = samples.begin(); sample != samples.end(); sample += size)
        std::reverse(sample, sample + size);
}

Result<DataArray> dataOfPicture(const Picture& picture, const DataRequest& request)
{
    const Layout& layout = request.layout;
    const std::size_t width = layout.components.size();
    const std::uint64_t pixels = picture.width * picture.height;
    // A scalar type takes the samples as they come, unless the count asks for one number a pixel.
    const std::size_t channels = width == 1 && request.count != pixels ? picture.channels : width;
    if (!fitsChannels(picture, channels))
        return badInput(Message::tr("The picture's channels, %1 to a pixel, do not fit the type %2.")
                            .with(picture.channels, layout.name));
    CLDECK_TRY(Bytes bytes, allocateFor(request, pixels * channels));
    const auto peak = peakOf(picture);
    for (std::uint64_t index = 0; index < pixels * channels; ++index) {
        const Number sample = channelOf(picture, index / channels, index % channels, channels);
        const Scalar scalar = layout.scalarAt(index);
        const Number number = isReal(scalar) && peak ? Number(toDouble(sample) / static_cast<double>(*peak)) : sample;
        if (const auto stored = storeScalar(scalar, number, &bytes[layout.offsetAt(index)]); !stored)
            return badInput(Message::tr("At index %1: %2").with(index, stored.error().message));
    }
    return DataArray{std::move(bytes), {picture.width * channels / width, picture.height}};
}

Result<DataArray> parsePfm(std::string_view file, const DataRequest& request)
{
    // Four words, the last of which is followed by exactly one blank.
    std::array<std::string_view, 4> head;
    for (std::string_view& word : head) {
        file.remove_prefix(std::min(file.find_first_not_of(" \t\r\n"), file.size()));
        word = file.substr(0, file.find_first_of(" \t\r\n"));
        file.remove_prefix(std::min(word.size() + 1, file.size()));
    }
    Picture picture{parseWhole<std::uint32_t>(head[1]).value_or(0), parseWhole<std::uint32_t>(head[2]).value_or(0),
                    head[0] == "PF" ? 3U : 1U, Scalar::Float};
    const auto scale = parseNumber(head[3]);
    if ((head[0] != "PF" && head[0] != "Pf") || !scale || picture.width == 0)
        return badInput(
            Message::tr("This is not a valid %1 file: %2.").with("PFM", Message::tr("its header cannot be read")));
    if (file.size() % picture.rowSize() != 0 || file.size() / picture.rowSize() != picture.height)
        return badInput(Message::tr("This is not a valid %1 file: %2.")
                            .with("PFM", Message::tr("its size is not that of its header")));
    CLDECK_CHECK(picture.allocate(request));
    for (std::uint64_t row = 0; row < picture.height; ++row) // The file has the bottom row first.
        file.copy(&picture.samples[row * picture.rowSize()], picture.rowSize(),
                  (picture.height - 1 - row) * picture.rowSize());
    if (toDouble(*scale) > 0)
        picture.swapBytes();
    return dataOfPicture(picture, request);
}

} // namespace cldeck
