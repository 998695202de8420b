// Links objects that were saved as SPIR into a program or a library.
#pragma once

#include "ui/shell/shell.h"

namespace cldeck {

class LinkAction : public QObject {
    Q_OBJECT
public:
    explicit LinkAction(Shell& shell);

private:
    void askAndLink();

    Shell& m_shell;
    JobQueue m_jobs;
};

} // namespace cldeck
