#include "core/run/build_everywhere.h"

#include "core/base/strings.h"
#include "core/compiler/build_log.h"

#include <algorithm>
#include <future>

namespace cldeck {
namespace {

void mergeDiagnostic(std::vector<Diagnostic>& all, const Diagnostic& diagnostic, const std::string& device)
{
    const auto twin = std::ranges::find_if(all, [&](const Diagnostic& known) {
        return isSameDiagnostic(known, diagnostic) && known.origins.back() != device;
    });
    Diagnostic& merged = twin != all.end() ? *twin : all.emplace_back(diagnostic);
    merged.origins.push_back(device);
    if (merged.notes.empty()) // Some drivers leave the notes out.
        merged.notes = diagnostic.notes;
}

} // namespace

Result<MergedBuild> buildEverywhere(const Bundle& bundle, const std::vector<Device>& devices, const Device& chosen,
                                    const Supervision& supervision)
{
    std::vector<std::future<Result<std::shared_ptr<const Build>>>> builds;
    builds.reserve(devices.size());
    for (const Device& device : devices)
        builds.push_back(std::async(std::launch::async, [&] {
            return Session(device).build(bundle, {supervision.stop, supervision.timeout});
        }));

    MergedBuild merged;
    Build& all = merged.build;
    all.bundle = bundle;
    all.ok = true;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const auto build = builds[index].get();
        if (!build && build.error().fault == Fault::Stopped)
            return fail(build.error());
        std::string name = devices[index].name;
        if (std::ranges::count(devices, name, &Device::name) > 1)
            name += " #" + std::to_string(index);
        merged.devices.push_back({name, build && (*build)->ok, build || build.error().fault != Fault::Driver});
        all.ok = all.ok && merged.devices.back().ok;
        if (const Message& failure = build ? (*build)->unexplained : build.error().message; !failure.empty())
            mergeDiagnostic(all.diagnostics, {Severity::Error, {bundle.files.front().path}, failure}, name);
        if (!build)
            continue;
        for (const Diagnostic& diagnostic : (*build)->diagnostics)
            mergeDiagnostic(all.diagnostics, diagnostic, name);
        if (!trimmed((*build)->log).empty())
            all.log += "== " + name + "\n" + std::string(trimmed((*build)->log)) + "\n";
        all.nanoseconds = std::max(all.nanoseconds, (*build)->nanoseconds);
        if (all.kernels.empty() || ((*build)->ok && devices[index].identity() == chosen.identity()))
            all.kernels = (*build)->kernels;
    }
    return merged;
}

} // namespace cldeck
