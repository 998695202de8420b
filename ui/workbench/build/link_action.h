// Links objects that were saved as SPIR into a program or a library.
#pragma once

#include "core/workflows/build.h"
#include "ui/shell/shell.h"

namespace cldeck {

class LinkAction : public QObject {
    Q_OBJECT
public:
    explicit LinkAction(Shell& shell);

private:
    void askAndLink();
    void announce(const fs::path& file, const workflows::CodeReport& report);

    Shell& m_shell;
    Task m_task;
};

} // namespace cldeck
