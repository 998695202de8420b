// The contents of memory that were recorded with the selected call, in the workbench's viewer.
#pragma once

#include "core/analysis/call_details.h"
#include "ui/trace/trace_document.h"
#include "ui/widgets/job_queue.h"

#include <QWidget>

class QComboBox;

namespace cldeck {

class BufferViewer;
class Placeholder;

class MemoryPanel : public QWidget {
    Q_OBJECT
public:
    explicit MemoryPanel(TraceDocument& document);

private:
    void list();
    void name();
    void display();

    TraceDocument& m_document;
    QComboBox* m_choice;
    BufferViewer* m_viewer;
    Placeholder* m_placeholder;
    std::optional<trace::CallIndex> m_call;
    std::vector<CallMemory> m_memory;
    JobQueue m_jobs;
};

} // namespace cldeck
