// Takes the edits of an extracted project back: into a run of its application, or into a patch.
#pragma once

#include "core/base/files.h"
#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// Edited sources that replace the application's. This object must live until the application has ended.
class Substitution {
public:
    /// The texts of the extracted files, as of the substitution's creation.
    struct Texts {
        Overlay original;
        Overlay edited;
    };

    /// Refuses an edit that was tested with other options than the application's.
    static Result<Substitution> create(const Project& project, const Overlay& overlay, const std::stop_token& stop);

    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Texts& texts() const { return m_texts; }
    /// The kernels that the project launches.
    [[nodiscard]] std::vector<std::string> kernels() const;
    /// Returns the options of the first recording, so that the two traces are comparable.
    [[nodiscard]] RecordOptions optionsFor(const fs::path& trace) const;
    /// The options for a pair of new recordings with data, one of which has the edit. Make that one first, since the
    /// other may fill a cache that would keep the edit from being built.
    [[nodiscard]] RecordOptions optionsWithData(const fs::path& trace, bool edited) const;
    /// Caches are off, or the application would not pass its source to the driver.
    [[nodiscard]] Invocation invocation() const { return withoutCaches(m_provenance.invocation); }

private:
    Substitution(Provenance provenance, TemporaryFolder folder, Project project, Texts texts)
        : m_provenance(std::move(provenance)), m_folder(std::move(folder)), m_project(std::move(project)),
          m_texts(std::move(texts))
    {
    }

    Provenance m_provenance;
    TemporaryFolder m_folder;
    Project m_project;
    Texts m_texts;
};

/// Returns a unified diff, with the application's own file names where they are known.
Result<std::string> patchOf(const Project& project, const Overlay& overlay);

} // namespace cldeck
