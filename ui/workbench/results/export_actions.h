// The actions that export the project as a host program, or record a trace of its run.
#pragma once

#include "core/export/export.h"
#include "ui/workbench/session/bench.h"

namespace cldeck {

class Banner;

class ExportActions : public QObject {
    Q_OBJECT
public:
    ExportActions(Bench bench, Banner& banner);

private:
    void askAndExport(HostLanguage language);
    void traceRun();

    Bench m_bench;
    Banner& m_banner;
    Task m_task; // Separate from the foreground task, so that a run neither replaces an export nor waits for it.
};

} // namespace cldeck
