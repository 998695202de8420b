#include "core/formats/npy.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cldeck {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::array<std::string_view, scalarCount> typeCodes = {"i1", "u1", "i2", "u2", "i4", "u4",
                                                                 "i8", "u8", "f2", "f4", "f8"};
constexpr std::size_t fieldLimit = std::size_t{1} << 16U;
constexpr auto nowhere = std::string_view::npos;

struct Field {
    Scalar scalar;
    std::uint64_t offset = 0;
    bool bigEndian = false;
    bool padding = false; // The fourth component of PyOpenCL's float3 and its like.
};

struct NpyType {
    std::vector<Field> fields = {}; // The scalars of one item.
    std::uint64_t itemSize = 0;
    bool isVector = false; // One of PyOpenCL's.
};

struct NpyHeader : NpyType {
    std::vector<std::uint64_t> shape; // The slowest dimension first.
    std::uint64_t items = 1;
    bool fortranOrder = false;
};

auto broken()
{
    return badInput(Message::tr("This is not a valid .npy file."));
}

std::string_view valueOf(std::string_view dictionary, const std::string& key)
{
    const auto found = std::min(dictionary.find("'" + key + "'"), dictionary.find("\"" + key + "\""));
    const auto colon = dictionary.find(':', found);
    return colon == nowhere ? "" : trimmed(dictionary.substr(colon + 1));
}

/// Reads "(2, 3)" from the start, and multiplies `product` by its entries.
Result<std::vector<std::uint64_t>> parseTuple(std::string_view text, std::uint64_t& product)
{
    if (!text.starts_with('(') || !contains(text, ")"))
        return broken();
    std::vector<std::uint64_t> sizes;
    for (const auto& word :
         words(replaced(replaced(std::string(text.substr(1, text.find(')') - 1)), ",", " "), "L", ""))) {
        const auto size = parseWhole<std::uint64_t>(word);
        if (!size || __builtin_mul_overflow(product, *size, &product))
            return broken();
        sizes.push_back(*size);
    }
    return sizes;
}

/// Adds an array of `part` to the end of `whole`.
Result<> appendFields(NpyType& whole, const NpyType& part, std::uint64_t repeat)
{
    constexpr std::uint64_t itemLimit = std::uint64_t{1} << 40U;
    if (repeat > fieldLimit || whole.fields.size() + (repeat * part.fields.size()) > fieldLimit ||
        whole.itemSize + (repeat * part.itemSize) > itemLimit)
        return broken();
    for (std::uint64_t index = 0; !part.fields.empty() && index < repeat; ++index) {
        for (Field field : part.fields) {
            field.offset += whole.itemSize + (index * part.itemSize);
            whole.fields.push_back(field);
        }
    }
    whole.itemSize += repeat * part.itemSize;
    return {};
}

/// A type such as "<f4". A complex number is two reals.
Result<NpyType> plainType(std::string_view type)
{
    std::string code(type.substr(type.find_first_of("<>|=") == 0 ? 1 : 0));
    if (const auto padding = code.starts_with('V') ? parseWhole<std::uint32_t>(code.substr(1)) : std::nullopt)
        return NpyType{{}, *padding};
    const bool complex = code == "c8" || code == "c16";
    if (complex)
        code = code == "c8" ? "f4" : "f8";
    const auto* known = std::ranges::find(typeCodes, code == "b1" ? "u1" : code);
    if (known == typeCodes.end())
        return badInput(Message::tr("The NumPy type \"%1\" does not hold numbers that OpenCL has.")
                            .with(validUtf8(abbreviated(type))));
    const auto scalar = static_cast<Scalar>(known - typeCodes.begin());
    NpyType result;
    CLDECK_CHECK(appendFields(result, {{{scalar, 0, type.starts_with('>')}}, scalarSize(scalar)}, complex ? 2 : 1));
    return result;
}

/// Takes a quoted string from the start, and leaves its escapes in it.
std::optional<std::string_view> takeQuoted(std::string_view& text)
{
    if (!text.starts_with('\'') && !text.starts_with('"'))
        return std::nullopt;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front())
        end += text[end] == '\\' ? 2U : 1U;
    if (end >= text.size())
        return std::nullopt;
    const std::string_view inner = text.substr(1, end - 1);
    text = trimmed(text.substr(end + 1));
    return inner;
}

bool take(std::string_view& text, char c)
{
    const bool there = text.starts_with(c);
    text = trimmed(text.substr(there ? 1 : 0));
    return there;
}

/// Takes "'name'", or "('title', 'name')".
std::optional<std::string_view> takeFieldName(std::string_view& text)
{
    if (!take(text, '('))
        return takeQuoted(text);
    const auto name = takeQuoted(text) && take(text, ',') ? takeQuoted(text) : std::nullopt;
    return take(text, ')') ? name : std::nullopt;
}

Result<NpyType> takeType(std::string_view& text, int depth);

/// Takes "TYPE)" or "TYPE, (3,))", and adds it to `whole`.
Result<> takeArray(NpyType& whole, std::string_view& text, int depth)
{
    CLDECK_TRY(const NpyType part, takeType(text, depth + 1));
    std::uint64_t repeat = 1;
    if (take(text, ',')) {
        CLDECK_CHECK(parseTuple(text, repeat));
        text = trimmed(text.substr(text.find(')') + 1));
    }
    if (!take(text, ')'))
        return broken();
    return appendFields(whole, part, repeat);
}

/// Takes "'<f4'", "(TYPE, (3,))", or a structured type: "[('name', TYPE), ('name', TYPE, (3,))]".
Result<NpyType> takeType(std::string_view& text, int depth)
{
    if (const auto plain = takeQuoted(text))
        return plainType(*plain);
    NpyType type;
    if (depth <= 64 && take(text, '('))
        return takeArray(type, text, depth).map([&type] { return type; });
    if (depth > 64 || !take(text, '['))
        return broken();
    std::vector<std::string> names;
    while (!take(text, ']')) {
        const auto name = take(text, '(') ? takeFieldName(text) : std::nullopt;
        if (!name || !take(text, ','))
            return broken();
        names.emplace_back(*name);
        CLDECK_CHECK(takeArray(type, text, depth));
        take(text, ',');
    }
    // PyOpenCL calls a vector's components s0, s1 and so on.
    const std::string all = join(names, " ");
    type.isVector = all.starts_with("s0 s1") && names.size() == type.fields.size();
    if (type.isVector && all == "s0 s1 s2 padding0")
        type.fields.back().padding = true;
    return type;
}

/// Leaves `file` at the data.
Result<NpyHeader> takeHeader(std::string_view& file)
{
    if (file.size() < 12 || !file.starts_with(magic))
        return broken();
    const std::size_t start = file[6] == 1 ? 10 : 12;
    const std::size_t length = file[6] == 1 ? loadAs<std::uint16_t>(&file[8]) : loadAs<std::uint32_t>(&file[8]);
    if (length > file.size() - start)
        return broken();
    const std::string_view dictionary = file.substr(start, length);
    file.remove_prefix(start + length);

    std::string_view type = valueOf(dictionary, "descr");
    CLDECK_TRY(NpyType item, takeType(type, 0));
    NpyHeader header{std::move(item), {}};
    // A field may be called "shape" too, so search after the type first.
    const auto lookUp = [&](const std::string& key) {
        return valueOf(valueOf(type, key).empty() ? dictionary : type, key);
    };
    CLDECK_TRY(header.shape, parseTuple(lookUp("shape"), header.items));
    header.fortranOrder = lookUp("fortran_order").starts_with("True");
    if (header.fields.empty())
        return broken();
    return header;
}

/// Where the item that C order puts at `index` lies in Fortran order.
std::uint64_t fortranPosition(const NpyHeader& header, std::uint64_t index)
{
    std::uint64_t position = 0;
    for (auto size = header.shape.rbegin(); size != header.shape.rend(); ++size) {
        position = (position * *size) + (index % *size);
        index /= *size;
    }
    return position;
}

Shape shapeInElements(const NpyHeader& header, const Layout& layout)
{
    Shape shape(header.shape.rbegin(), header.shape.rend());
    const std::uint64_t width = layout.components.size();
    if (header.fields.size() == width)
        return shape;
    if (header.fields.size() == 1 && !shape.empty() && shape.front() == width)
        return {shape.begin() + 1, shape.end()};
    return {};
}

std::string typeText(Scalar scalar)
{
    return fmt::format("'{}{}'", scalarSize(scalar) == 1 ? '|' : '<', typeCodes.at(static_cast<std::size_t>(scalar)));
}

} // namespace

std::optional<std::string> typeOfNpy(std::string_view start)
{
    const auto header = takeHeader(start);
    if (!header || header->fields.empty() ||
        std::ranges::count(header->fields, header->fields.front().scalar, &Field::scalar) != std::ssize(header->fields))
        return std::nullopt;
    const std::string scalar(scalarName(header->fields.front().scalar));
    const std::string vector = scalar + std::to_string(std::ranges::count(header->fields, false, &Field::padding));
    return header->isVector && builtinLayout(vector) ? vector : scalar;
}

Result<DataArray> parseNpy(std::string_view file, const DataRequest& request)
{
    CLDECK_TRY(NpyHeader header, takeHeader(file));
    if (header.items > file.size() / header.itemSize)
        return badInput(Message::tr("The file is cut off: it has room for %1 of its %2 items.")
                            .with(file.size() / header.itemSize, header.items));
    const Layout& layout = request.layout;
    // When a float3 is read as a float4, its padding is kept as the fourth component, as on the device.
    if (header.fields.size() != layout.components.size())
        std::erase_if(header.fields, [](const Field& field) { return field.padding; });
    CLDECK_TRY(Bytes bytes, allocateFor(request, header.items * header.fields.size()));
    const Field& first = header.fields.front();
    if (header.itemSize == scalarSize(first.scalar) && !first.bigEndian && !header.fortranOrder &&
        layout.denseScalar() == first.scalar) {
        file.copy(bytes.data(), bytes.size());
        return DataArray{std::move(bytes), shapeInElements(header, layout)};
    }
    std::uint64_t index = 0;
    for (std::uint64_t item = 0; item < header.items; ++item) {
        const std::string_view source =
            file.substr((header.fortranOrder ? fortranPosition(header, item) : item) * header.itemSize);
        for (const Field& field : header.fields) {
            std::array<char, 8> raw{};
            const auto size =
                static_cast<std::ptrdiff_t>(source.copy(raw.data(), scalarSize(field.scalar), field.offset));
            if (field.bigEndian)
                std::reverse(raw.begin(), raw.begin() + size);
            const auto stored = storeScalar(layout.scalarAt(index), loadScalar(field.scalar, raw.data()),
                                            &bytes[layout.offsetAt(index)]);
            if (!stored)
                return badInput(Message::tr("At index %1: %2").with(index, stored.error().message));
            ++index;
        }
    }
    return DataArray{std::move(bytes), shapeInElements(header, layout)};
}

Result<std::string> formatNpy(const Layout& layout, const DataArray& data)
{
    const std::uint64_t count = data.bytes.size() / layout.size;
    Shape shape = data.shape.empty() ? Shape{count} : Shape(data.shape.rbegin(), data.shape.rend());
    std::string type;
    if (const auto scalar = layout.commonScalar()) {
        type = typeText(*scalar);
        if (layout.components.size() > 1)
            shape.push_back(layout.components.size());
    } else {
        std::vector<std::string> fields;
        fields.reserve(layout.components.size());
        for (const Component& component : layout.components)
            fields.push_back(fmt::format("('{}', {})", component.path.substr(component.path.starts_with('.') ? 1 : 0),
                                         typeText(component.scalar)));
        type = "[" + join(fields, ", ") + "]";
    }
    std::string dictionary = fmt::format("{{'descr': {}, 'fortran_order': False, 'shape': ({}{}), }}", type,
                                         fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
    const bool small = dictionary.size() < 65000;
    std::string file = std::string(magic) + (small ? '\1' : '\2') + std::string(small ? 3 : 5, '\0');
    dictionary.append(63 - ((file.size() + dictionary.size()) % 64), ' ').push_back('\n');
    for (std::size_t at = 8; at < file.size(); ++at)
        file[at] = static_cast<char>(dictionary.size() >> (8 * (at - 8)));
    file += dictionary;

    if (layout.denseScalar())
        return file + data.bytes;
    for (std::uint64_t index = 0; index < count * layout.components.size(); ++index)
        file.append(data.bytes, layout.offsetAt(index), scalarSize(layout.scalarAt(index)));
    return file;
}

} // namespace cldeck
