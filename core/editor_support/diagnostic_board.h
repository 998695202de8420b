// One list of diagnostics from two sources: libclang, which follows every edit, and the driver, which takes priority.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

class DiagnosticBoard {
public:
    /// The diagnostics name their devices as origins. `ok` is whether the program built on every device.
    void setBuild(const Bundle& bundle, std::vector<Diagnostic> diagnostics, bool ok);
    void setLive(const Bundle& bundle, std::vector<Diagnostic> diagnostics);

    /// While the program is as it was built: the driver's diagnostics, plus libclang's other ones, without its errors
    /// if the build was ok. After an edit: libclang's, plus those that only the driver raised, on unchanged lines.
    [[nodiscard]] std::vector<Diagnostic> merged() const;

private:
    struct Findings {
        std::vector<SourceFile> files;
        std::vector<std::string> options;
        std::vector<Diagnostic> diagnostics;
    };

    [[nodiscard]] bool isAsBuilt() const;
    void match();

    Findings m_build;
    Findings m_live;
    bool m_ok = false;
    bool m_liveIsNewer = false;
    std::vector<Diagnostic> m_driversOwn;
};

} // namespace cldeck
