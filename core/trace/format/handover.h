// The names by which the recorder, its auditor and the command that starts them find each other.
#pragma once

namespace cldeck::recorder {

constexpr const char* recorderFile = "libcldeck-recorder.so";
constexpr const char* auditorFile = "libcldeck-audit.so";
/// Given this name, dlopen loads the loader whose place the recorder has taken. It fails if there is none.
constexpr const char* loaderAlias = "cldeck:loader";
/// On Windows: set for a program that the recorder is injected into, and not for one that loads it as a layer.
constexpr const char* injectedVariable = "CLDECK_INJECTED";

} // namespace cldeck::recorder
