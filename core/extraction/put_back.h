// Takes the edits of an extracted project back: into a run of its application, or into a patch.
#pragma once

#include "core/analysis/recording.h"
#include "core/base/files.h"
#include "core/compiler/bundle.h"
#include "core/extraction/origin.h"
#include "core/model/project.h"
#include "core/trace/trace.h"

namespace cldeck {

/// It must live until the application has ended.
class Substitution {
public:
    static Result<Substitution> create(const Project& project, const Overlay& overlay);

    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    /// As the first recording was made, so that the two compare.
    [[nodiscard]] RecordOptions optionsFor(const fs::path& trace) const;
    /// With caches off, or the application would not give its source, or would keep the edited program for its own.
    [[nodiscard]] Invocation invocation() const { return withoutCaches(m_provenance.invocation); }

private:
    Substitution(Provenance provenance, TemporaryFolder folder)
        : m_provenance(std::move(provenance)), m_folder(std::move(folder))
    {
    }

    Provenance m_provenance;
    TemporaryFolder m_folder;
};

struct SubstitutionOutcome {
    std::uint64_t replaced = 0; // How often an edited source went to the driver.
    bool ok = false;            // It did, and all of those built.
    std::vector<Message> remarks = {};
};
SubstitutionOutcome outcomeOfSubstitution(const trace::Trace& trace);

/// In the unified form, with the names that the application has for the files, where they are known.
Result<std::string> patchOf(const Project& project, const Overlay& overlay);

} // namespace cldeck
