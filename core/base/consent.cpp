#include "core/base/consent.h"

#include "core/base/encoding.h"
#include "core/base/files.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <random>

namespace cldeck {
namespace {

constexpr std::size_t keySize = 192;

fs::path consentFolder()
{
    return userDataFolder() / "trust";
}

/// Returns an empty path if there is no key yet. If two processes append a key at once, both use the first.
fs::path consentFile(const std::vector<std::string>& parts)
{
    const std::string key = readFile(consentFolder() / "key", 1024 * keySize).value_or("");
    if (key.size() < keySize)
        return {};
    std::string text;
    for (const std::string& part : parts)
        text += fmt::format("{}:{}", part.size(), part);
    const XXH128_hash_t digest = XXH3_128bits_withSecret(text.data(), text.size(), key.data(), keySize);
    return consentFolder() / fmt::format("{:016x}{:016x}", digest.high64, digest.low64);
}

} // namespace

void rememberConsent(const std::vector<std::string>& parts)
{
    if (consentFile(parts).empty()) {
        std::error_code ignored;
        fs::create_directories(consentFolder(), ignored);
        makePrivate(consentFolder());
        std::random_device random;
        std::string key(keySize, '\0');
        std::ranges::generate(key, [&random] { return static_cast<char>(random()); });
        (void)appendToFile(consentFolder() / "key", key);
    }
    if (const fs::path file = consentFile(parts); !file.empty())
        (void)appendToFile(file, {});
}

bool hasConsent(const std::vector<std::string>& parts)
{
    return isFile(consentFile(parts));
}

std::string withVisibleControls(std::string_view text)
{
    std::string shown;
    for (const char c : validUtf8(text))
        shown += (c >= 0 && c < ' ') || c == 0x7F ? fmt::format("\\x{:02x}", c) : std::string(1, c);
    return shown;
}

} // namespace cldeck
