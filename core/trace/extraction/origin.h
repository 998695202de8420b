// Where an extracted project came from, kept beside it as origin.json, so that an edit can find its way back.
#pragma once

#include "core/base/application.h"
#include "core/base/result.h"

#include <optional>

namespace cldeck {

/// This folder holds the project and each source as they were extracted, under the same names.
constexpr const char* originalsFolder = "original";
constexpr const char* extractedProjectName = "launch.cldeck";

struct Provenance {
    struct File {
        std::string name;                                 // Relative to the project's folder.
        std::string fingerprint = {};                     // Identifies the application's source. Empty for a header.
        std::string path = {};                            // The application's own path for the file, if known.
        std::optional<std::string> builtWith = {};        // The application's options, for a source.
        std::map<std::string, std::string> includes = {}; // Fingerprints of the headers that it got, by their paths.
    };

    fs::path trace = {};
    Invocation invocation = {};
    std::string device = {};
    std::optional<std::pair<std::uint64_t, std::uint64_t>> launches = {}; // Empty for an extracted build.
    bool loadedAsBinary = false;
    std::vector<File> files = {};
    std::vector<std::string> binaries = {}; // Fingerprints of the program as the application caches it.
    bool mayNotBuild = false;
};

fs::path provenanceFile(const fs::path& folder);
std::string formatProvenance(const Provenance& provenance);
Result<Provenance> readProvenance(const fs::path& folder);

} // namespace cldeck
