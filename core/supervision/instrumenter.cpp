#include "core/supervision/instrumenter.h"

#include "core/base/digest.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <map>

namespace cldeck {
namespace {

constexpr std::uint64_t cacheLimit = 256 * mebibyte;

/// Another build of the rewriter may give another text.
std::string rewriterIdentity()
{
    std::error_code missing;
    const fs::path program = helperProgram("cldeck-lsp");
    return fmt::format("{} {}", fs::file_size(program, missing),
                       fs::last_write_time(program, missing).time_since_epoch().count());
}

void pruneOldest(const fs::path& folder)
{
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> files;
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored))
        files.emplace(entry->last_write_time(ignored), *entry);
    for (std::uint64_t bytes = 0; const auto& [time, file] : files) {
        bytes += std::min<std::uint64_t>(file.file_size(ignored), cacheLimit);
        if (bytes > cacheLimit)
            fs::remove(file, ignored);
    }
}

} // namespace

Result<Instrumented> Instrumenter::instrument(protocol::Instrument wanted, const Supervision& supervision)
{
    const fs::path file =
        userCacheFolder() / "instrumented" / digestOf(rewriterIdentity() + protocol::encode(protocol::Request(wanted)));
    if (const auto kept = readFile(file, cacheLimit); kept && kept->size() > protocol::headerSize) {
        auto response = protocol::decodeResponse(std::string_view(*kept).substr(protocol::headerSize));
        if (auto* code = response ? std::get_if<Instrumented>(&*response) : nullptr)
            return std::move(*code);
    }
    // libclang may hang, and an application is run without a time-out.
    const std::chrono::milliseconds timeout =
        std::max<std::chrono::milliseconds>(supervision.timeout, std::chrono::minutes(2));
    CLDECK_TRY(Instrumented code, m_language.ask(std::move(wanted), {supervision.stop, timeout}));
    std::error_code ignored; // Without a cache it is only slower.
    fs::create_directories(file.parent_path(), ignored);
    if (!std::exchange(m_hasPruned, true))
        pruneOldest(file.parent_path());
    (void)writeFileAtomically(file, protocol::encode(protocol::Response(code)), Privacy::OwnerOnly);
    return code;
}

} // namespace cldeck
