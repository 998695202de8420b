// What the tests of core share. Like core they need no Qt, so that they run wherever it does.
#pragma once

#include "core/base/files.h"
#include "core/base/strings.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <ostream>
#include <random>

namespace cldeck::test {

/// Empty if there is no error.
template <typename T>
std::string errorOf(const Result<T>& result)
{
    return result ? std::string() : result.error().message.render();
}

inline fs::path sourceFile(const std::string& name)
{
    return normalized(fs::path(CLDECK_SOURCE_DIR) / name);
}

/// A path from the root as cldeck spells it, which on Windows is with a drive.
inline std::string rooted(const char* path)
{
    return normalized(path);
}

inline std::vector<fs::path> filesIn(const fs::path& folder)
{
    std::error_code ignored;
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored))
        files.push_back(entry->path());
    return files;
}

/// A test's own files.
class Folder {
public:
    [[nodiscard]] fs::path path(const std::string& name = {}) const { return m_folder.path() / name; }
    [[nodiscard]] std::string read(const std::string& name) const { return readFile(path(name), UINT32_MAX).value(); }

    fs::path write(const std::string& name, std::string_view bytes) const // NOLINT(modernize-use-nodiscard)
    {
        std::error_code ignored;
        fs::create_directories(path(name).parent_path(), ignored);
        REQUIRE_UNARY(writeScratchFile(path(name), bytes).has_value());
        return path(name);
    }

private:
    TemporaryFolder m_folder = TemporaryFolder::create().value();
};

/// The random choices of one case of a property. They are the same on every system.
class Draw {
public:
    explicit Draw(std::uint64_t seed) : m_engine(seed) {}

    std::uint64_t bits() { return m_engine(); }
    std::uint64_t below(std::uint64_t end) { return bits() % end; }

    template <typename T>
    T oneOf(const std::vector<T>& choices)
    {
        return choices.at(below(choices.size()));
    }

    std::string bytes()
    {
        std::string text(below(100), '\0');
        std::ranges::generate(text, [this] { return static_cast<char>(bits()); });
        return text;
    }

private:
    std::mt19937_64 m_engine;
};

inline void forEachSeed(const std::function<void(Draw&)>& property)
{
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        Draw draw(seed);
        property(draw);
    }
}

} // namespace cldeck::test

#define REQUIRE_OK(result) REQUIRE_EQ(cldeck::test::errorOf(result), "")

#define REQUIRE_CONTAINS(text, part)                                                                                   \
    do {                                                                                                               \
        const std::string searchedText = text;                                                                         \
        REQUIRE_MESSAGE(cldeck::contains(searchedText, part), searchedText);                                           \
    } while (false)

#define REQUIRE_ERROR(result, part) REQUIRE_CONTAINS(cldeck::test::errorOf(result), part)
