// The parts of a project that could run native code as soon as it is built, and the user's consent to them: options
// that are not known to be harmless, and a device binary, which for a CPU device is a native library.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Empty if the project may be built, with any of its tuning space. Otherwise it names what needs consent.
Message describeUntrusted(const Project& project);
/// Consents to all that describeUntrusted() names, and remembers that for the project's file.
void trust(Project& project);

/// Consents to options that the user has just typed. As with trustEdit() and trustBinary(), the consent is not
/// remembered until the project is saved.
void trustTyped(Project& project, std::string_view options);
/// Consents to the options that the user's edit has added since `before`.
void trustEdit(Project& project, const Project& before);
/// Consents to the device binary, for a user who has asked to run its kernels, which can do whatever it can.
void trustBinary(Project& project);

/// Carries the consent over to the project that the user has saved, perhaps under another name.
void carryTrust(const Project& before, Project& saved);

} // namespace cldeck
