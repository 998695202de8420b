#include "core/run/value_packing.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fmt/ranges.h>

namespace cldeck {
namespace {

class Packer {
public:
    Packer(const Layout& layout, std::span<const Constant> constants)
        : m_constants(constants), m_bytes(layout.size, '\0')
    {
    }

    /// `depth` is the length of the prefix of the components' paths that has been consumed.
    Result<> pack(const Value& value, std::span<const Component> components, std::size_t depth)
    {
        if (value.kind == Value::Kind::Term) {
            for (const Component& component : components)
                CLDECK_CHECK(store(value.term, component));
            return {};
        }
        const auto members = membersOf(components, depth);
        if (value.kind == Value::Kind::Fields)
            return packFields(value, members);
        if (value.items.size() == components.size()) {
            for (std::size_t index = 0; index < components.size(); ++index)
                CLDECK_CHECK(pack(value.items[index], components.subspan(index, 1), components[index].path.size()));
            return {};
        }
        if (value.items.size() != members.size())
            return badInput(Message::tr("The number of values is %1, but the type needs %2.")
                                .with(value.items.size(), components.size()));
        for (std::size_t index = 0; index < members.size(); ++index)
            CLDECK_CHECK(pack(value.items[index], members[index].components, members[index].depth));
        return {};
    }

    Bytes take() { return std::move(m_bytes); }

    static Value unpack(std::string_view bytes, std::span<const Component> components, std::size_t depth)
    {
        const auto members = membersOf(components, depth);
        if (members.empty())
            return {.term = formatScalar(components.front().scalar, &bytes[components.front().offset])};
        const bool isList = members.front().name.starts_with('[') ||
                            (members.size() == components.size() && holds(std::array{"x", "s0"}, members.front().name));
        Value value{isList ? Value::Kind::List : Value::Kind::Fields};
        for (const Member& member : members)
            value.items.emplace_back(unpack(bytes, member.components, member.depth)).field = isList ? "" : member.name;
        return value;
    }

private:
    /// A field of a struct, a cell of an array or a lane of a vector.
    struct Member {
        std::string name;
        std::span<const Component> components;
        std::size_t depth;
    };

    static std::vector<Member> membersOf(std::span<const Component> components, std::size_t depth)
    {
        std::vector<Member> members;
        for (const Component& component : components) {
            const std::string& path = component.path;
            if (path.size() <= depth)
                continue;
            const std::size_t end = std::min(path.find_first_of(".[", depth + 1), path.size());
            const std::size_t start = depth + (path[depth] == '.' ? 1 : 0);
            const std::string name = path.substr(start, end - start);
            if (members.empty() || members.back().name != name)
                members.push_back({name, {&component, 1}, end});
            else
                members.back().components = {members.back().components.data(), &component + 1};
        }
        return members;
    }

    Result<> packFields(const Value& value, const std::vector<Member>& members)
    {
        for (const Value& item : value.items) {
            const Member* member = findNamed(members, item.field);
            if (member == nullptr)
                return badInput(withSuggestion(Message::tr("The type has no field \"%1\".").with(item.field),
                                               item.field, namesOf(members)));
            CLDECK_CHECK(at(item.field, pack(item, member->components, member->depth)));
        }
        for (const Member& member : members) {
            if (std::ranges::count(value.items, member.name, &Value::field) == 0)
                return badInput(Message::tr("The field \"%1\" has no value.").with(member.name));
        }
        return {};
    }

    Result<> store(const std::string& term, const Component& component)
    {
        Number number;
        if (const auto literal = parseNumber(term)) {
            number = *literal;
        } else if (isReal(component.scalar)) {
            CLDECK_TRY(number, evaluateReal(term, m_constants));
        } else {
            CLDECK_TRY(number, evaluateInteger(term, m_constants));
        }
        return storeScalar(component.scalar, number, &m_bytes[component.offset]);
    }

    std::span<const Constant> m_constants;
    Bytes m_bytes;
};

} // namespace

Result<Bytes> packValue(const Value& value, const Layout& layout, std::span<const Constant> constants)
{
    Packer packer(layout, constants);
    CLDECK_CHECK(packer.pack(value, layout.components, 0));
    return packer.take();
}

Value unpackValue(std::string_view bytes, const Layout& layout)
{
    return Packer::unpack(bytes, layout.components, 0);
}

Value spellInBytes(std::string_view bytes)
{
    return {.term =
                fmt::format("bytes({:02x})", fmt::join(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), " "))};
}

bool isSpelledInBytes(const Value& value)
{
    return value.term.starts_with("bytes(") && value.term.ends_with(')');
}

Result<Bytes> packBytes(const Value& value, const std::optional<Layout>& layout)
{
    Bytes bytes;
    for (const std::string& word : words(value.term.substr(6, value.term.size() - 7))) {
        const auto byte = parseWhole<std::uint8_t>(word, 16);
        if (!byte)
            return badInput(Message::tr("Write it as %1.").with("bytes(00 00 80 3f)"));
        bytes += static_cast<char>(*byte);
    }
    if (bytes.empty() || (layout && layout->size != bytes.size()))
        return badInput(Message::tr("The number of values is %1, but the type needs %2.")
                            .with(bytes.size(), layout ? layout->size : 1));
    return bytes;
}

} // namespace cldeck
