// What fs::path does without asking the system.
#include "core/base/path.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck::fs {
namespace {

std::vector<std::string_view> partsOf(std::string_view relative)
{
    std::vector<std::string_view> parts = split(relative, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    return parts;
}

} // namespace

path::path(std::string text) : m_text(std::move(text))
{
    std::ranges::replace(m_text, '\\', '/');
}

path path::root_path() const
{
    if (m_text.size() >= 2 && isLetter(m_text[0]) && m_text[1] == ':')
        return m_text.substr(0, m_text.size() > 2 && m_text[2] == '/' ? 3 : 2);
    if (m_text.starts_with("//") && m_text.find('/', 2) != std::string::npos)
        return m_text.substr(0, m_text.find('/', 2) + 1);
    return m_text.starts_with('/') ? "/" : "";
}

path path::filename() const
{
    const std::string rest = relative_path().m_text;
    return rest.substr(rest.rfind('/') + 1);
}

path path::parent_path() const
{
    const std::size_t root = root_path().m_text.size();
    std::size_t end = m_text.size() - filename().m_text.size();
    while (end > root && m_text[end - 1] == '/')
        --end;
    return m_text.substr(0, end);
}

path path::stem() const
{
    const std::string name = filename().m_text;
    const std::size_t dot = name.rfind('.');
    return dot == 0 || name == ".." ? name : name.substr(0, dot);
}

path& path::replace_filename(const path& name)
{
    m_text.resize(m_text.size() - filename().m_text.size());
    return *this /= name;
}

path& path::replace_extension(const path& suffix)
{
    m_text.resize(m_text.size() - extension().m_text.size());
    m_text += suffix.empty() || suffix.m_text.starts_with('.') ? suffix.m_text : "." + suffix.m_text;
    return *this;
}

path& path::operator/=(const path& other)
{
    if (other.is_absolute())
        return *this = other;
    m_text += empty() || m_text.ends_with('/') ? other.m_text : "/" + other.m_text;
    return *this;
}

path path::lexically_normal() const
{
    const std::string rest = relative_path().m_text;
    std::vector<std::string> kept;
    for (const std::string_view part : partsOf(rest)) {
        if (part == ".." && !kept.empty() && kept.back() != "..")
            kept.pop_back();
        else if (part != ".." || !is_absolute())
            kept.emplace_back(part);
    }
    const std::string normal = root_path().m_text + join(kept, "/") + (!kept.empty() && rest.ends_with('/') ? "/" : "");
    return normal.empty() && !empty() ? "." : normal;
}

path path::lexically_relative(const path& base) const
{
    if (lowercase(root_path().m_text) != lowercase(base.root_path().m_text))
        return {};
    const std::string ownText = relative_path().m_text;
    const std::string baseText = base.relative_path().m_text;
    const auto own = partsOf(ownText);
    const auto theirs = partsOf(baseText);
    const auto [rest, left] = std::ranges::mismatch(own, theirs);
    if (std::find(left, theirs.end(), "..") != theirs.end())
        return {};
    std::vector<std::string> parts(static_cast<std::size_t>(theirs.end() - left), "..");
    parts.insert(parts.end(), rest, own.end());
    return parts.empty() ? "." : join(parts, "/");
}

path path::lexically_proximate(const path& base) const
{
    const path relative = lexically_relative(base);
    return relative.empty() ? *this : relative;
}

} // namespace cldeck::fs
