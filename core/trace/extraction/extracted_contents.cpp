// What the extracted variables hold at the start, between the launches, and at the end.
#include "core/base/lookup.h"
#include "core/trace/extraction/extracted_memory.h"

#include <CL/cl.h>

namespace cldeck {

namespace {

/// Returns one part for each slice, or a single part if the rows are contiguous on both sides.
std::vector<CopyPart> partsOf(const Transfer& transfer, const Transfer::Side& from)
{
    const Transfer::Side& to = transfer.to;
    const auto isDense = [&transfer](const Transfer::Side& side) {
        return (transfer.rows == 1 || side.rowPitch == transfer.width) &&
               (transfer.slices == 1 || side.slicePitch == transfer.width * transfer.rows);
    };
    if (isDense(from) && isDense(to))
        return {{from.offset, to.offset, transfer.bytes()}};
    std::vector<CopyPart> parts;
    for (std::uint64_t slice = 0; slice < std::min<std::uint64_t>(transfer.slices, 65536); ++slice)
        parts.push_back({from.offset + (slice * from.slicePitch), to.offset + (slice * to.slicePitch), transfer.width,
                         transfer.rows, from.rowPitch, to.rowPitch});
    return parts;
}

bool isAllZero(std::string_view bytes)
{
    return bytes.find_first_not_of('\0') == std::string_view::npos;
}

tl::unexpected<Error> misfit(const std::string& variable)
{
    return badInput(Message::tr("The recorded contents of %1 do not fit its size.").with(variable));
}

} // namespace

Result<Bytes> ExtractedMemory::applySnapshot(const View& view, const trace::Snapshot& snapshot)
{
    if (snapshot.offset > view.size || snapshot.size > view.size - snapshot.offset)
        return misfit(view.name);
    CLDECK_TRY(Bytes bytes, trace::readContents(m_ledger.trace().records(), snapshot));
    Region& region = m_regions[view.region];
    const std::uint64_t size = region.end - region.start;
    const std::uint64_t start = view.offset + snapshot.offset;
    if (region.known.empty() && bytes.size() == size) {
        region.initial = region.current = bytes;
        region.known.assign(size, true);
        return bytes;
    }
    region.initial.resize(size);
    region.current.resize(size);
    region.known.resize(size);
    for (std::uint64_t at = 0; at < bytes.size(); ++at) {
        if (!region.known[start + at])
            region.initial[start + at] = region.current[start + at] = bytes[at];
        region.known[start + at] = true;
    }
    return bytes;
}

std::string ExtractedMemory::addWritten(const View& to, Bytes bytes)
{
    const Layout layout = bytes.size() % to.layout.size == 0 ? to.layout : vectorLayout(Scalar::UChar, 1);
    Variable variable{m_draft.claimName(to.name + "_written"), layout.name, std::to_string(bytes.size() / layout.size)};
    if (!isAllZero(bytes))
        variable.contents = {Contents::Kind::File, m_draft.addFile("data/" + variable.name + ".bin", std::move(bytes))};
    return m_draft.project.variables.emplace_back(std::move(variable)).name;
}

void ExtractedMemory::addCopy(const std::string& from, std::uint64_t sourceSize, View& to, const CopyPart& part)
{
    CopyStep step{from, to.name};
    if (part.bytes != sourceSize || part.bytes != to.size) {
        for (const std::uint64_t number : {part.from, part.to, part.bytes, part.rows, part.fromPitch, part.toPitch})
            step.part.push_back(std::to_string(number));
        step.part.resize(part.rows == 1 ? 3 : 6);
    }
    m_draft.project.steps.emplace_back(std::move(step));
    to.written = true;
}

Result<> ExtractedMemory::beforeLaunch(const RecordedStep& step)
{
    for (const RecordedArgument& argument : step.arguments) {
        if (argument.kind != RecordedArgument::Kind::Memory)
            continue;
        View& view = m_views.at({argument.view.memory});
        const trace::Snapshot& snapshot = *snapshotOf(step, memoryOf(argument.view), false);
        CLDECK_TRY(const Bytes bytes, applySnapshot(view, snapshot));
        view.unrecorded = false;
        // Through a map or a shared pointer, the host writes without any command.
        char* const held = &m_regions[view.region].current[view.offset + snapshot.offset];
        const auto first =
            static_cast<std::size_t>(std::mismatch(bytes.begin(), bytes.end(), held).first - bytes.begin());
        if (first == bytes.size())
            continue;
        std::size_t end = bytes.size();
        while (bytes[end - 1] == held[end - 1])
            --end;
        const std::size_t start = first - (first % view.layout.size);
        end = std::min(bytes.size(), end + ((view.layout.size - (end % view.layout.size)) % view.layout.size));
        addCopy(addWritten(view, bytes.substr(start, end - start)), end - start, view,
                {0, snapshot.offset + start, end - start});
        std::ranges::copy(bytes, held);
    }
    return {};
}

Result<> ExtractedMemory::afterLaunch(const RecordedStep& step)
{
    for (std::size_t index = 0; index < step.arguments.size(); ++index) {
        const RecordedArgument& argument = step.arguments[index];
        if (argument.kind != RecordedArgument::Kind::Memory)
            continue;
        const trace::Snapshot* snapshot = snapshotOf(step, memoryOf(argument.view), true);
        const bool mayWrite = !step.shape.signature->parameters[index].isConst;
        View& view = m_views.at(argument.view);
        if (snapshot == nullptr) {
            m_hasAllResults = false;
            view.unrecorded = view.unrecorded || mayWrite;
            continue;
        }
        view.written = view.written || (mayWrite && accessOf(argument.view) != CL_MEM_READ_ONLY);
        if (snapshot->blocks == snapshotOf(step, memoryOf(argument.view), false)->blocks)
            continue;
        if (accessOf(argument.view) == CL_MEM_READ_ONLY && m_regions[view.region].views.size() == 1)
            m_draft.remark(Message::tr("%1 changed %2, which is CL_MEM_READ_ONLY. Another device may not let it.")
                               .with(step.shape.name(), view.name));
        const View& whole = m_views.at({argument.view.memory});
        CLDECK_TRY(const Bytes bytes, applySnapshot(whole, *snapshot));
        m_regions[whole.region].current.replace(whole.offset + snapshot->offset, bytes.size(), bytes);
    }
    return {};
}

Result<> ExtractedMemory::transfer(const RecordedStep& step)
{
    const Transfer& transfer = step.transfer;
    View& to = m_views.at({transfer.to.memory});
    const trace::Snapshot& snapshot = *snapshotOf(step, memoryOf({transfer.to.memory}), true);
    CLDECK_TRY(const Bytes after, applySnapshot(to, snapshot));

    const auto source = m_views.find({transfer.from.memory});
    const auto isKnown = [&](const CopyPart& part) {
        const std::vector<bool>& known = m_regions[source->second.region].known;
        if (known.empty() || !part.fits(source->second.size, to.size))
            return false;
        const auto first = known.begin() + static_cast<std::ptrdiff_t>(source->second.offset + part.from);
        return std::all_of(first, first + static_cast<std::ptrdiff_t>(((part.rows - 1) * part.fromPitch) + part.bytes),
                           std::identity());
    };
    // Data from the host, or from memory that no launch has touched, is taken from the destination's snapshot.
    const bool isCopy = source != m_views.end() && std::ranges::all_of(partsOf(transfer, transfer.from), isKnown);
    Transfer::Side arrived = transfer.to;
    arrived.offset -= snapshot.offset;
    for (CopyPart part : partsOf(transfer, isCopy ? transfer.from : arrived)) {
        if (!part.fits(isCopy ? source->second.size : after.size(), to.size))
            return misfit(to.name);
        Bytes rows(part.bytes * part.rows, '\0');
        CopyPart{part.from, 0, part.bytes, part.rows, part.fromPitch, part.bytes}.apply(
            isCopy ? std::string_view(m_regions[source->second.region].current).substr(source->second.offset) : after,
            rows);
        CopyPart{0, to.offset + part.to, part.bytes, part.rows, part.bytes, part.toPitch}.apply(
            rows, m_regions[to.region].current);
        if (isCopy) {
            addCopy(source->second.name, source->second.size, to, part);
        } else if (rows.size() == to.size && isAllZero(rows)) {
            m_draft.project.steps.emplace_back(FillStep{to.name, "0"});
        } else {
            std::tie(part.from, part.fromPitch) = std::pair(0, part.bytes);
            addCopy(addWritten(to, std::move(rows)), part.bytes * part.rows, to, part);
        }
    }
    return {};
}

bool ExtractedMemory::addExpectation(const Region& region, MemoryView one, const Contents& initial)
{
    const View& view = m_views[one];
    const auto hidesItsResult = [&](MemoryView neighbour) {
        const View& other = m_views[neighbour];
        return other.unrecorded && other.offset < view.offset + view.size && view.offset < other.offset + other.size;
    };
    if (std::ranges::any_of(region.views, hidesItsResult)) {
        m_draft.remark(
            Message::tr(
                "The trace lacks what %1 held afterwards, so nothing is expected of it. A new recording has it.")
                .with(view.name));
        return false;
    }
    const std::string_view last = std::string_view(region.current).substr(view.offset, view.size);
    const bool changed = last != std::string_view(region.initial).substr(view.offset, view.size);
    if (changed || view.written)
        m_variables.at(view.name)->expect = {
            !changed && view.name == region.owner
                ? initial
                : Contents{Contents::Kind::File, m_draft.addFile("data/" + view.name + "-expected.bin", Bytes(last))}};
    return changed;
}

void ExtractedMemory::finish()
{
    for (Variable& variable : m_draft.project.variables)
        m_variables[variable.name] = &variable;
    bool anyChange = false;
    for (Region& region : m_regions) {
        region.initial.resize(region.end - region.start);
        region.current.resize(region.initial.size());
        Contents initial;
        if (!isAllZero(region.initial))
            initial = {Contents::Kind::File, m_draft.addFile("data/" + region.owner + ".bin", region.initial)};
        m_variables.at(region.owner)->contents = initial;
        for (const MemoryView view : region.views)
            anyChange = addExpectation(region, view, initial) || anyChange;
        region = {};
    }
    if (!anyChange)
        m_draft.remark(
            m_hasAllResults
                ? Message::tr(
                      "The memory held the same before and after, so a kernel that does nothing would meet the expectations too.")
                : Message::tr(
                      "No change was recorded, so a kernel that does nothing would meet the expectations too."));
}

} // namespace cldeck
