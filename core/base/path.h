// fs::path and the operations on it. On every system a path is UTF-8 text with forward slashes.
#pragma once

#ifdef _WIN32
#include "core/base/windows/file_system.h"
#else
#include <filesystem>

namespace cldeck {
namespace fs = std::filesystem;
}
#endif
