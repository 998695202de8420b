#include "core/helpers/recorder/edition.h"

#include "core/base/digest.h"
#include "core/base/own_process.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/stand_in.h"

namespace cldeck::recorder {
namespace {

/// It is made before the application runs, and outlives forks and exit handlers.
struct OverridesFile {
    fs::path path = environmentVariable(overridesVariable).value_or("");
    fs::path folder = environmentVariable(overridesFolderVariable).value_or("");
    bool isWatched = !environmentVariable(overridesWatchVariable).value_or("").empty();
};
constinit const OverridesFile* overridesFile = nullptr;

struct LatestEdition {
    std::mutex mutex;
    std::shared_ptr<Edition> edition;
    fs::file_time_type written;
    std::chrono::steady_clock::time_point nextLook;
};

} // namespace

std::shared_ptr<Edition> currentEdition()
{
    const Locked<LatestEdition> latest;
    const auto now = std::chrono::steady_clock::now();
    if (overridesFile->path.empty() && !latest->edition)
        latest->edition = std::make_shared<Edition>();
    if (latest->edition && (!overridesFile->isWatched || now < latest->nextLook))
        return latest->edition;
    latest->nextLook = now + std::chrono::milliseconds(20);
    const NoCancellation undisturbed;
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(overridesFile->path, missing);
    if (std::exchange(latest->written, written) == written && latest->edition)
        return latest->edition;
    auto entries = readOverrides(overridesFile->path);
    if (!entries)
        addNotice(overridesFile->folder,
                  {OverrideNotice::Kind::NotRead, UINT64_MAX, {}, entries.error().message.render()});
    if (entries || !latest->edition) {
        latest->edition = std::make_shared<Edition>();
        latest->edition->entries = std::move(entries).value_or(Overrides());
        for (const Override& entry : latest->edition->entries)
            latest->edition->codeDigests.push_back(digestOf(formatOverrides({{entry.programs}})));
    }
    return latest->edition;
}

void say(Edition& edition, const OverrideNotice& notice)
{
    const NoCancellation undisturbed;
    if (const std::scoped_lock lock(edition.mutex); edition.said.emplace(notice.entry, notice.kind).second)
        addNotice(overridesFile->folder, notice);
}

const fs::path& overridesFolder()
{
    return overridesFile->folder;
}

bool openOverrides()
{
    overridesFile = new OverridesFile;
    return !overridesFile->path.empty() && (overridesFile->isWatched || !currentEdition()->entries.empty());
}

bool mayBeOverridden(const FollowedProgram& program)
{
    return overridesFile->isWatched ||
           std::ranges::any_of(currentEdition()->entries, [&program](const Override& entry) {
               return std::ranges::any_of(program.units, std::bind_front(partFor, std::cref(entry)));
           });
}

} // namespace cldeck::recorder
