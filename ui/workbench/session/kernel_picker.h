// Shows the current kernel in the toolbar, and lets the cursor choose it.
#pragma once

#include "core/compiler/embedded_source.h"
#include "ui/shell/documents.h"
#include "ui/widgets/eliding_box.h"
#include "ui/workbench/session/project_state.h"

#include <QTimer>

namespace cldeck {

class KernelPicker : public ElidingBox {
    Q_OBJECT

public:
    KernelPicker(ProjectState& state, Documents& documents);

    /// Makes the kernel the current one, and asks for its definition to be shown.
    void choose(const std::string& name, std::size_t string = 0);
    /// Follows a move of the cursor at once, which otherwise waits for the cursor to rest.
    void catchUp();

signals:
    void locationWanted(const cldeck::Location& location);

private:
    struct Definition {
        fs::path file;
        PlacedFunction function;
    };

    void readSources();
    void followChosenString(const std::vector<Definition>& before);
    void followCursor();
    void refill();

    ProjectState& m_state;
    Documents& m_documents;
    std::vector<Definition> m_definitions;
    bool m_outdated = true; // Whether a source has changed since they were read.
    QTimer m_rest;
    Location m_followed; // Where the cursor was when a kernel was last chosen.
};

} // namespace cldeck
