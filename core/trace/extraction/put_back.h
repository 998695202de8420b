// Takes the edits of an extracted project back: into a run of its application, or into a patch.
#pragma once

#include "core/base/files.h"
#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// What an extracted project has changed, as overrides for its application.
class Substitution {
public:
    /// A project with the texts of its files, as of the substitution's creation.
    struct Version {
        Project project;
        Overlay texts = {};
    };

    /// Code alone goes into every launch of its program, unless `isForThisLaunch` is set.
    static Result<Substitution> create(const Project& project, const Overlay& overlay, const std::stop_token& stop,
                                       bool isForThisLaunch = false);

    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    [[nodiscard]] const Overrides& overrides() const { return m_overrides; }
    [[nodiscard]] const Version& original() const { return m_original; }
    [[nodiscard]] const Version& edited() const { return m_edited; }
    /// What to change in the host code.
    [[nodiscard]] std::vector<Message> account() const;
    /// The kernels that the project launches.
    [[nodiscard]] std::vector<std::string> kernels() const;
    /// Returns the options of the first recording, so that the two traces are comparable.
    [[nodiscard]] RecordOptions optionsFor(const fs::path& trace) const;
    /// The options for a pair of new recordings with data, one of which has the edit.
    [[nodiscard]] RecordOptions optionsWithData(const fs::path& trace, bool edited) const;
    /// The known caches are off, so that the application gives its source.
    [[nodiscard]] Invocation invocation() const { return withoutCaches(m_provenance.invocation); }

private:
    Substitution() = default;

    Provenance m_provenance;
    Overrides m_overrides;
    Version m_original;
    Version m_edited;
    bool m_hasOtherValues = false;
};

/// The overrides for a project as it is saved. There are none if it is as it was extracted.
Result<Overrides> savedOverridesOf(const Project& project, const std::stop_token& stop);

/// Returns a unified diff, with the application's own file names where they are known. What to change in the host code
/// comes first, as comments.
Result<std::string> patchOf(const Project& project, const Overlay& overlay);

} // namespace cldeck
