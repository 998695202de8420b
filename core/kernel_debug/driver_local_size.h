// Finds the local size that a driver chooses for a launch, which depends on the kernel's code.
//
// Few drivers have a query for it. For the others, a copy of the kernel is launched whose first statement reports the
// size and returns. The compiler cannot know that it always will, and keeps the body, which never runs.
#pragma once

#include "core/run/session.h"

#include <set>

namespace cldeck {

/// False if nothing in the code that the kernel may reach can observe the local size.
bool dependsOnLocalSize(const Build& build, const std::string& kernel);

/// For a device with cl_khr_suggested_local_work_size.
Result<Sizes> localSizeSuggestedBy(Session& device, const Build& build, const RunPlan& plan, std::size_t launch,
                                   const Supervision& supervision);

/// Gives each of these kernels one more parameter, and a first statement that reports the local size.
Bundle withLocalSizeReports(Bundle bundle, const std::set<std::string>& kernels);

/// `reporting` is the build of withLocalSizeReports()'s bundle, and `plan` is for the `original` build.
Result<Sizes> localSizeChosenBy(Session& device, const Build& reporting, const Build& original, const RunPlan& plan,
                                std::size_t launch, const Supervision& supervision);

/// The launch's own local size, or else the driver's. A kernel that cannot tell one from another gets localSizeFor()'s.
Result<Sizes> driversLocalSize(Session& device, const Build& build, const RunPlan& plan, std::size_t launch,
                               const Supervision& supervision);

} // namespace cldeck
