#include "ui/desktop.h"

#include "ui/analysis/analysis_mode.h"
#include "ui/devices/devices_mode.h"
#include "ui/editor/editor_tabs.h"
#include "ui/trace/trace_mode.h"
#include "ui/workbench/workbench_mode.h"

namespace cldeck {

Desktop::Desktop() : m_shell(m_preferences)
{
    m_shell.addMode(new DevicesMode(m_shell));
    m_shell.addMode(new WorkbenchMode(m_shell, new EditorTabs(m_shell)));
    m_shell.addMode(new TraceMode(m_shell));
    m_shell.addMode(new AnalysisMode(m_shell));
    m_shell.assemble();
}

} // namespace cldeck
