// Takes the edits of an extracted project back: into a run of its application, or into a patch.
#pragma once

#include "core/base/files.h"
#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// It must live until the application has ended.
class Substitution {
public:
    /// Of the extracted files, at the time that it was made.
    struct Texts {
        Overlay original;
        Overlay edited;
    };

    /// Refuses an edit that was tested with other options than the application's.
    static Result<Substitution> create(const Project& project, const Overlay& overlay, const std::stop_token& stop);

    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Texts& texts() const { return m_texts; }
    /// Those that the project launches.
    [[nodiscard]] std::vector<std::string> kernels() const;
    /// As the first recording was made, so that the two compare.
    [[nodiscard]] RecordOptions optionsFor(const fs::path& trace) const;
    /// For a pair of new recordings with data, of which one has the edit. Make that one first, since the other may
    /// fill a cache that would keep the edit from coming up.
    [[nodiscard]] RecordOptions optionsWithData(const fs::path& trace, bool edited) const;
    /// With caches off, or the application would not give its source.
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

/// In the unified form, with the names that the application has for the files, where they are known.
Result<std::string> patchOf(const Project& project, const Overlay& overlay);

} // namespace cldeck
