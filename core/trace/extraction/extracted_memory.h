// Turns the memory that recorded steps use into variables, and follows its contents from step to step.
//
// Views that share bytes become sub-buffers of one parent, which spans them and no more.
#pragma once

#include "core/trace/extraction/draft.h"
#include "core/trace/extraction/recorded_steps.h"

namespace cldeck {

class ExtractedMemory {
public:
    ExtractedMemory(const Ledger& ledger, Draft& draft) : m_ledger(ledger), m_draft(draft) {}

    /// Declare every view first. A view keeps its first name and type. `layout` has the type's name.
    void declare(MemoryView view, const std::string& name, const std::optional<Layout>& layout);
    Result<> addVariables();
    [[nodiscard]] const std::string& nameOf(MemoryView view) const { return m_views.at(view).name; }

    // Then pass the steps, in order. These functions add the host's writes and the copies to the project.
    Result<> beforeLaunch(const RecordedStep& step);
    Result<> afterLaunch(const RecordedStep& step);
    Result<> transfer(const RecordedStep& step);

    /// Gives the variables their contents and expectations.
    void finish();

private:
    struct View {
        std::string name;
        Layout layout;
        std::size_t region = 0;
        std::uint64_t offset = 0; // Within the region.
        std::uint64_t size = 0;
        bool written = false;
        /// The last launch that took the view could write to it, and the trace lacks the result.
        bool unrecorded = false;
    };
    /// A range of bytes in one allocation.
    struct Region {
        MemoryIndex root = 0;
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        std::vector<MemoryView> views = {};
        std::string owner = {}; // The variable that spans the whole region.
        Bytes initial = {};
        Bytes current = {};
        std::vector<bool> known = {};
    };

    [[nodiscard]] const Memory& memoryOf(MemoryView view) const { return m_ledger.memory().all()[view.memory]; }
    /// Returns CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY or 0.
    [[nodiscard]] std::uint64_t accessOf(MemoryView view) const;
    void keepAccess(MemoryView view, Variable& variable) const;
    Result<> addVariablesOf(Region& region);
    Result<> describeImage(const Memory& memory, Variable& variable, Layout& layout) const;
    /// Bytes that were unknown so far become initial contents. Returns the snapshot's bytes.
    Result<Bytes> applySnapshot(const View& view, const trace::Snapshot& snapshot);
    void addCopy(const std::string& from, std::uint64_t sourceSize, View& to, const CopyPart& part);
    /// Returns whether the view has changed.
    bool addExpectation(const Region& region, MemoryView one, const Contents& initial);
    /// Adds a variable that holds the bytes, and returns its name.
    std::string addWritten(const View& to, Bytes bytes);

    const Ledger& m_ledger;
    Draft& m_draft;
    std::map<MemoryView, View> m_views;
    std::vector<MemoryView> m_order;
    std::vector<Region> m_regions;
    std::map<std::string, Variable*> m_variables; // Only while finishing.
    bool m_hasAllResults = true;
};

} // namespace cldeck
