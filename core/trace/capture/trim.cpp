#include "core/trace/capture/trim.h"

#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/capture/private_items.h"
#include "core/trace/format/writer.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/ledger.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::Code;
using trace::none;

/// Decides which calls and snapshots stay.
class Selection {
public:
    Selection(const trace::Trace& trace, const TrimOptions& options)
        : m_trace(trace), m_options(options), m_ledger(trace, Ledger::Depth::Problems)
    {
        const std::uint32_t recorded = trace.records().header().options;
        keepsData = (recorded & trace::withData) != 0 && options.contents == TrimOptions::Contents::All;
        // Without the contents before each launch, a replay needs all that came earlier.
        dropsCommands = options.since > 0 && (options.contents == TrimOptions::Contents::None ||
                                              (keepsData && (recorded & trace::withSomeKernels) == 0) ||
                                              (recorded & (trace::withData | trace::withInputs)) == 0);
        bool links = false; // Then a program may live on in another.
        for (; m_first < trace.calls().size() && trace.calls()[m_first].start < options.since; ++m_first) {
            const FunctionId function = trace.calls()[m_first].function;
            links = links || function == FunctionId::clLinkProgram || function == FunctionId::clCompileProgram;
            m_hasClones =
                m_hasClones || function == FunctionId::clCloneKernel || apiFunction(function).recordsCommand();
        }
        m_ledger.advance(m_first, true);
        for (trace::ObjectIndex object = 0; dropsCommands && !m_hasClones && object < trace.objects().size();
             ++object) {
            const ObjectState state = m_ledger.stateOf(object);
            m_gone.push_back(state.released != none && state.dependants == 0 &&
                             (trace.objects()[object].kind == trace::ObjectKind::Program
                                  ? !links
                                  : trace.objects()[object].kind >= trace::ObjectKind::Buffer));
        }
        m_ledger.advance(UINT64_MAX, true);
    }

    [[nodiscard]] bool keepsCall(CallIndex index) const
    {
        if (m_trace.calls()[index].start > m_options.until)
            return false;
        if (index >= m_first || !dropsCommands)
            return true;
        const trace::CallFields call(m_trace, index);
        const trace::HandleSpace& handles = m_trace.processOf(index).handles;
        const ApiFunction& function = call.function;
        const trace::ObjectIndex subject = isHandle(function.result)
                                               ? handles.findNew(call.result, index, m_trace.objects())
                                           : isHandle(function.places[0].meaning) ? handles.find(call.at(0), index)
                                                                                  : none;
        if (call.status != 0 || (subject != none && (m_trace.objects()[subject].kind == trace::ObjectKind::Event ||
                                                     (subject < m_gone.size() && m_gone[subject] &&
                                                      call.id != FunctionId::clCreateKernelsInProgram))))
            return false;
        if (setsArgument(call.id))
            return m_hasClones || handles.findArgument(call.at(0), call.at(1), m_first) == index;
        return !function.name.starts_with("clEnqueue") && !function.name.ends_with("Info") &&
               call.id != FunctionId::clFinish && call.id != FunctionId::clFlush &&
               call.id != FunctionId::clWaitForEvents;
    }

    [[nodiscard]] bool keepsSnapshot(CallIndex index, std::uint64_t handle) const
    {
        const std::string_view name = apiFunction(m_trace.calls()[index].function).name;
        if (m_options.contents == TrimOptions::Contents::None ||
            (index < m_first && (dropsCommands || contains(name, "Read"))))
            return false;
        const bool isOutput = isLaunch(m_trace.calls()[index].function) || contains(name, "CommandBuffer") ||
                              contains(name, "Copy") || contains(name, "Fill");
        // What the host can reach without a command is an input too.
        const MemoryIndex memory = m_ledger.memory().ofObject(m_trace.processOf(index).handles.find(handle, index));
        return !isOutput || keepsData || memory == none ||
               (m_ledger.memory().all()[memory].flags & CL_MEM_USE_HOST_PTR) != 0;
    }

    bool keepsData = false;
    bool dropsCommands = false;

private:
    const trace::Trace& m_trace;
    const TrimOptions& m_options;
    Ledger m_ledger;
    CallIndex m_first = 0;
    bool m_hasClones = false; // Or anything else that takes over a kernel's arguments of the moment.
    std::vector<bool> m_gone; // By object: whether it no longer exists at the first call.
};

/// Copies records. They refer to each other by their offsets, which all change.
class RecordCopier {
public:
    RecordCopier(const trace::Trace& trace, const Selection& selection, trace::Destination& file)
        : m_trace(trace), m_selection(selection), m_file(file)
    {
        m_blocks.openForBlocks(&file);
    }

    void take(const trace::Record& record, const trace::RecordReader& reader)
    {
        m_authors.resize(std::max(m_authors.size(), reader.authorIndex() + 1));
        Author& author = m_authors[reader.authorIndex()];
        if (!author.stream.isOpen())
            author.stream.open(&m_file, reader.author().process, reader.author().systemThread);
        if (record.code >= trace::bitsOf(Code::FirstCall))
            enter(record, author);
        else if (reader.author().process == 0) // These come first, and may refer to any call.
            m_additions.emplace_back(record, reader.authorIndex());
        else
            note(record, author);
    }

    /// Returns the number of calls.
    std::uint64_t finish()
    {
        for (const auto& [record, author] : m_additions)
            note(record, m_authors[author]);
        for (Author& author : m_authors)
            author.stream.seal();
        m_blocks.seal();
        return m_kept;
    }

private:
    struct Author {
        trace::Stream stream;
        std::vector<bool> open = {}; // Of each call that has not returned, whether it stays.
        bool keptLast = true;
        std::optional<trace::Record> stack = {}; // One that only refers to another.
    };

    static std::uint64_t copy(const trace::Record& record, Author& author)
    {
        return author.stream.writeAt(record.ticks, record.code, trace::Verbatim{record.fields.rest()});
    }

    void enter(const trace::Record& record, Author& author)
    {
        const bool isKnown = m_next < m_trace.calls().size() && m_trace.calls()[m_next].enter == record.offset;
        const CallIndex call = isKnown ? m_next++ : none;
        const auto stack = std::exchange(author.stack, {});
        author.open.push_back(isKnown && m_selection.keepsCall(call));
        author.keptLast = author.open.back();
        if (!author.keptLast)
            return;
        if (stack)
            author.stream.writeAt(record.ticks, stack->code, m_moved[trace::Fields(stack->fields).number()].first);
        const std::uint64_t offset = copy(record, author);
        if (++m_kept; !setsArgument(m_trace.calls()[call].function) || m_trace.isBookmarked(call))
            m_moved[record.offset] = {offset, call};
    }

    void copySnapshot(const trace::Record& record, trace::Fields fields, std::uint64_t call, Author& author)
    {
        trace::Snapshot snapshot = trace::readSnapshot(fields);
        for (std::uint64_t& block : snapshot.blocks) {
            const auto [known, isNew] = m_moved.try_emplace(block);
            if (const auto stored = isNew ? m_trace.records().at(block) : std::nullopt;
                stored && stored->is(Code::Block)) {
                known->second.first = m_blocks.write(Code::Block, trace::Verbatim{stored->fields.rest()});
                m_file.header()->dataUsed += stored->fields.rest().size();
                m_trace.records().release(block, stored->fields.rest().size());
            }
            block = known->second.first;
        }
        author.stream.writeAt(record.ticks, record.code, call, snapshot.after ? 1U : 0U, snapshot.handle,
                              snapshot.offset, snapshot.size,
                              trace::List<std::uint64_t>{snapshot.image.data(), snapshot.image.size()},
                              trace::List<std::uint64_t>{snapshot.blocks.data(), snapshot.blocks.size()});
    }

    void note(const trace::Record& record, Author& author)
    {
        using enum Code;
        const auto code = static_cast<Code>(record.code);
        trace::Fields fields = record.fields;
        if (code == Leave && !author.open.empty()) {
            author.keptLast = author.open.back();
            author.open.pop_back();
        }
        if (holds(std::array{Times, BuildLog, Include, Binary, Snapshot, Bookmark, Name, Substitute, HostChange,
                             NeededSize, Parameters, Override, Check},
                  code)) {
            const auto moved = m_moved.find(fields.number());
            if (moved == m_moved.end() || moved->second.second == none)
                return;
            const auto [offset, call] = moved->second;
            if (code == Snapshot && m_selection.keepsSnapshot(call, trace::readSnapshot(fields).handle))
                copySnapshot(record, fields, offset, author);
            // A binary that the application has only fetched is of no use elsewhere.
            else if (code != Snapshot && (code != Binary || isBuild(m_trace.calls()[call].function)))
                author.stream.writeAt(record.ticks, record.code, offset, trace::Verbatim{fields.rest()});
        } else if (code == Stack) {
            if (fields.number() != 0)
                author.stack = record;
            else
                m_moved[record.offset] = {copy(record, author), none};
        } else if (holds(std::array{Process, Fact, Symbol, Fold, CommandLine}, code) ||
                   (code == Exit && m_kept > 0 &&
                    m_selection.keepsCall(static_cast<CallIndex>(m_trace.calls().size() - 1))) ||
                   (code == Range &&
                    (author.keptLast ||
                     m_selection.keepsCall(std::min(m_next, static_cast<CallIndex>(m_trace.calls().size() - 1))))) ||
                   (holds(std::array{Leave, Signature, Intercepted, Overhead}, code) && author.keptLast)) {
            copy(record, author);
        }
    }

    const trace::Trace& m_trace;
    const Selection& m_selection;
    trace::Destination& m_file;
    trace::Stream m_blocks;
    std::deque<Author> m_authors;
    std::vector<std::pair<trace::Record, std::size_t>> m_additions;
    std::unordered_map<std::uint64_t, std::pair<std::uint64_t, CallIndex>> m_moved; // The new offset, and the call.
    CallIndex m_next = 0;
    std::uint64_t m_kept = 0;
};

trace::FileHeader headerFor(trace::FileHeader header, const TrimOptions& options, const Selection& selection)
{
    if (options.contents == TrimOptions::Contents::None)
        header.options &= ~trace::withInputs;
    else if ((header.options & trace::withData) != 0)
        header.options |= trace::withInputs;
    if (!selection.keepsData) {
        header.options &= ~(trace::withData | trace::withSomeKernels);
        header.state &= ~trace::replayed;
    }
    header.state |= selection.dropsCommands ? trace::lacksCommands : 0;
    if (options.since > 0)
        header.pausedUntil =
            std::max(header.pausedUntil,
                     header.startTicks +
                         static_cast<std::uint64_t>(static_cast<double>(options.since) / header.nanosecondsPerTick));
    header.end = trace::chunkAlignment;
    header.dataUsed = header.threads = 0;
    return header;
}

} // namespace

Result<Trimmed> trim(const trace::Trace& trace, const TrimOptions& options, const fs::path& output,
                     const std::stop_token& stop)
{
    if (trace.records().isLive())
        return badInput(Message::tr("%1 is still being recorded.").with(trace.path().string()));
    if (trace.calls().empty() || trace.calls()[trace.calls().size() - 1].start < options.since ||
        trace.calls()[0].start > options.until)
        return badInput(Message::tr("The trace has no call in this period."));
    const Selection selection(trace, options);
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    const fs::path draft = scratch.path() / "trimmed.cltrace";
    const trace::FileHeader header = headerFor(trace.records().header(), options, selection);
    Bytes start(trace::chunkAlignment, '\0');
    std::memcpy(start.data(), &header, sizeof header);
    CLDECK_CHECK(writeScratchFile(draft, start));
    CLDECK_TRY(auto reader, trace::RecordReader::open(trace.path()));
    Trimmed trimmed;
    {
        trace::Destination file(draft, false);
        RecordCopier copier(trace, selection, file);
        while (const trace::Record* record = file.error() == 0 && !stop.stop_requested() ? reader.next() : nullptr)
            copier.take(*record, reader);
        trimmed.calls = file.error() == 0 ? copier.finish() : 0;
        if (file.error() != 0)
            return badInput(Message::tr("Cannot write %1: %2.").with(draft.string(), systemError(file.error())));
    }
    CLDECK_CHECK(trace::copyTrace(draft, output, stop));
    CLDECK_TRY(const auto written, trace::Trace::read(output, stop));
    trimmed.privateItems = privateItemsOf(*written);
    std::error_code ignored;
    std::tie(trimmed.bytesBefore, trimmed.bytesAfter) =
        std::pair(fs::file_size(trace.path(), ignored), fs::file_size(output, ignored));
    if (options.since > 0 && !selection.dropsCommands)
        trimmed.remarks.push_back(
            Message::tr("The earlier commands are kept, folded away, because a replay needs them."));
    return trimmed;
}

} // namespace cldeck
