#include "core/watch/source_type.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck::sim {

SourceType::SourceType()
{
    static const std::vector<TypeEntry> onlyVoid(1);
    m_table = &onlyVoid;
}

std::vector<SourceType::Member> SourceType::members() const
{
    std::vector<Member> all;
    for (std::uint64_t index = 0; kind() == Kind::Vector && index < std::min<std::uint64_t>(count(), 16); ++index) {
        const std::string name =
            count() <= 4 ? std::string{"xyzw"[index]} : std::string{'s', "0123456789abcdef"[index]};
        all.push_back({name, element(), index * element().size()});
    }
    for (const auto& [name, type, offset] : entry().fields)
        all.push_back({name, {*m_table, type}, offset});
    return all;
}

std::size_t componentNamed(std::string_view name)
{
    if (name.size() == 1)
        return std::min({std::string_view("xyzw").find(name), std::string_view("rgba").find(name), std::size_t{16}});
    return name.size() == 2 && (name[0] == 's' || name[0] == 'S')
               ? parseWhole<std::size_t>(name.substr(1), 16).value_or(16)
               : 16;
}

} // namespace cldeck::sim
