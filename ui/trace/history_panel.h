// The Data and Image views: what one memory object held from call to call, in the workbench's viewer.
#pragma once

#include "core/supervision/helper.h"
#include "core/trace/ledger/memory_history.h"
#include "ui/shell/live_recording.h"
#include "ui/trace/trace_document.h"
#include "ui/trace/trace_jobs.h"
#include "ui/viewers/buffer_viewer.h"

class QListWidget;

namespace cldeck {

class HistoryPanel : public QWidget {
    Q_OBJECT
public:
    enum class Sort : std::uint8_t { Buffers, Images };

    HistoryPanel(Sort sort, TraceDocument& document, LiveRecording& recording, TraceJobs& jobs);

private:
    enum class Phase : std::uint8_t { After, Before, Changes };
    using Receive = std::function<void(const Result<Layout>&)>;

    void layOut();
    void refresh();
    void chooseMemory(trace::CallIndex call);
    void listUses(trace::CallIndex call);
    void onUsesChosen();
    void display();
    [[nodiscard]] Layout layoutAt(trace::CallIndex call);
    void resolveType(const std::string& type, const Receive& receive);
    [[nodiscard]] ByteSource sourceOf(const MemoryState& state, const MemoryState& reference);
    void findNan();
    [[nodiscard]] bool canReadNow() const;

    Sort m_sort;
    TraceDocument& m_document;
    LiveRecording& m_recording;
    QAction* m_compute;
    QComboBox* m_choice;
    QComboBox* m_phase;
    QToolButton* m_readNow;
    QListWidget* m_uses;
    QLabel* m_remark;
    BufferViewer* m_viewer;
    Placeholder* m_contents;
    Placeholder* m_placeholder = nullptr;

    MemoryIndex m_memory = trace::none;
    /// m_listed and m_displayed identify what is shown, to tell whether anything has changed.
    std::vector<std::uint64_t> m_listed;
    std::vector<std::uint64_t> m_displayed;
    std::map<std::pair<trace::ObjectIndex, std::string>, std::optional<Layout>> m_layouts; // By program and type.
    Helper m_language = Helper::languageServer(); // Used in the background only.
    Task m_task;
    Task m_queries; // For queries on the contents that are shown.
};

} // namespace cldeck
