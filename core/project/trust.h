// What in a project could run native code as soon as it is built, and whether the user has agreed to that: options
// that are not known to be harmless, and a device's binary, which for a processor is a library.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Empty if the project may be built, with any of its tuning space. Otherwise it names what needs consent.
Message describeUntrusted(const Project& project);
/// Agrees to all of that, and remembers it for the project's file.
void trust(Project& project);

/// The rest agree without remembering, until the project is saved. This one, to options that the user has just typed.
void trustTyped(Project& project, std::string_view options);
/// To the options that an edit of the user's has brought in.
void trustEdit(Project& project, const Project& before);
/// For a user who has asked to run the kernels, which can do whatever the binary can.
void trustBinary(Project& project);

/// After the user has saved it, perhaps under another name.
void carryTrust(const Project& before, Project& saved);

} // namespace cldeck
