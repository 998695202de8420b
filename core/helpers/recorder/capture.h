// Turns one argument of a call into a field of its record, according to the table of API functions.
#pragma once

#include "core/api/function_table.h"
#include "core/helpers/recorder/loader.h"
#include "core/trace/format/wire.h"

#include <tuple>

namespace cldeck::recorder {

/// The driver will refuse a length beyond these limits without reading the data, so we must not read that far either.
constexpr std::size_t longestList = 65536;
constexpr std::size_t longestValue = 32768;
constexpr std::size_t longestBinary = std::size_t{1} << 30U;

template <FunctionId Id, std::size_t Index, typename Arguments>
std::size_t lengthOf(const Arguments& arguments)
{
    using enum ApiParameter::Length;
    constexpr ApiParameter parameter = functionOf<Id>.places[Index];
    if constexpr (parameter.lengthKind == ToZero || parameter.lengthKind == Pairs) {
        const auto* items = std::get<Index>(arguments);
        std::size_t count = 0;
        while (items != nullptr && count < 256 && items[count] != 0)
            count += parameter.lengthKind == Pairs ? 2 : 1;
        return count;
    } else if constexpr (parameter.name == "fill_color") {
        // For a depth image the colour is a single float, which may be the last thing in its page.
        return (trace::bitsOf(std::get<Index>(arguments)) + sizeof(float)) % 4096 == 0 ? sizeof(float)
                                                                                       : parameter.length;
    } else if constexpr (parameter.lengthKind != Given) {
        return parameter.length;
    } else if constexpr (parameter.isOutput && parameter.second >= 0) {
        const auto* written = std::get<parameter.second>(arguments);
        return std::min<std::size_t>(std::get<parameter.length>(arguments), written != nullptr ? *written : 0);
    } else {
        constexpr std::size_t forBytes = parameter.meaning == Meaning::Binary ? longestBinary : longestValue;
        constexpr std::size_t forList = functionOf<Id>.places[parameter.length].name == "work_dim" ? 3 : longestList;
        const std::size_t count = std::get<parameter.length>(arguments);
        return count <= (parameter.wire() == Wire::Blob ? forBytes : forList) ? count : 0;
    }
}

/// A length of 0, or null `lengths`, means a null-terminated string.
template <typename Character>
trace::Packed packBlobs(const Character* const* items, std::size_t count, const std::size_t* lengths)
{
    trace::Packed packed;
    packed.add(items != nullptr ? count + 1 : 0);
    for (std::size_t index = 0; items != nullptr && index < count; ++index) {
        std::size_t size = lengths != nullptr ? lengths[index] : 0;
        if constexpr (std::is_same_v<Character, char>)
            size = size == 0 && items[index] != nullptr ? std::strlen(items[index]) : size;
        packed.add(trace::Blob{items[index], size <= longestBinary ? size : 0});
    }
    return packed;
}

inline trace::Packed packDescription(const cl_image_desc* image)
{
    if (image == nullptr)
        return trace::Packed().add(0U);
    const auto members =
        std::to_array<std::uint64_t>({image->image_type, image->image_width, image->image_height, image->image_depth,
                                      image->image_array_size, image->image_row_pitch, image->image_slice_pitch,
                                      image->num_mip_levels, image->num_samples, trace::bitsOf(image->buffer)});
    return trace::Packed().add(trace::List<std::uint64_t>{members.data(), members.size()});
}

/// `value` is what the application passed. In `arguments`, a null pointer to an output may have been replaced by ours.
/// An output that is not `valid`, after a failure, is stored as empty.
template <FunctionId Id, std::size_t Index, bool Outputs, typename T, typename Arguments>
[[gnu::always_inline]] inline auto fieldOf(T value, const Arguments& arguments, bool valid)
{
    constexpr ApiParameter parameter = functionOf<Id>.places[Index];
    const auto length = [&] { return valid ? lengthOf<Id, Index>(arguments) : 0; };
    if constexpr (parameter.isOutput != Outputs || parameter.wire() == Wire::None) {
        return trace::Omitted();
    } else if constexpr (parameter.wire() == Wire::Single) {
        return trace::bitsOf(value);
    } else if constexpr (parameter.meaning == Meaning::Text) {
        return trace::Blob{value, value != nullptr ? std::strlen(value) : 0};
    } else if constexpr (parameter.wire() == Wire::Blob) {
        return trace::Blob{value, length()};
    } else if constexpr (parameter.wire() == Wire::Blobs && parameter.second >= 0) {
        return packBlobs(value, length(), std::get<parameter.second>(arguments));
    } else if constexpr (parameter.wire() == Wire::Blobs) {
        return packBlobs(value, length(), nullptr);
    } else if constexpr (parameter.meaning == Meaning::ImageDescription) {
        return packDescription(value);
    } else if constexpr (parameter.meaning == Meaning::ImageFormat) {
        return trace::List<cl_uint>{reinterpret_cast<const cl_uint*>(value), 2 * length()};
    } else if constexpr (parameter.meaning == Meaning::BufferRegion) {
        return trace::List<std::size_t>{static_cast<const std::size_t*>(value),
                                        std::get<Index - 1>(arguments) == CL_BUFFER_CREATE_TYPE_REGION ? 2U : 0U};
    } else {
        return trace::List<std::remove_cv_t<std::remove_pointer_t<T>>>{value, length()};
    }
}

} // namespace cldeck::recorder
