// Says where an extracted project came from, and offers the ways back: a run of the application, a patch, or overrides.
#pragma once

#include "core/workflows/put_back.h"
#include "ui/shell/documents.h"
#include "ui/shell/shell.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/output_dialog.h"
#include "ui/workbench/session/project_state.h"

namespace cldeck {

class OriginBanner : public Banner {
    Q_OBJECT

public:
    OriginBanner(Shell& shell, const ProjectState& state, const Documents& documents);

private:
    void describe();
    void exportAs(const OutputQuestion& question, fs::path workflows::PutBackRequest::* kind);

    Shell& m_shell;
    const ProjectState& m_state;
    const Documents& m_documents;
    QAction* m_putBack;
    QAction* m_patch;
    QAction* m_overrides;
    QAction* m_swaps;
};

} // namespace cldeck
