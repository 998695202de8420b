#include "core/model/host_data.h"

#include "core/base/huge_pages.h"
#include "core/data/fill.h"
#include "core/data/mismatch_text.h"
#include "core/data/verdict.h"

namespace cldeck {
namespace {

Result<MappedFile> openContents(const BufferPlan& buffer, const Origin& origin)
{
    CLDECK_TRY(MappedFile file, MappedFile::open(origin.file));
    if (file.bytes().size() != buffer.size())
        return fail(Fault::Driver, Message::tr("Cannot read %1: %2.").with(origin.file, systemError(EIO)));
    return file;
}

} // namespace

Result<HostData> HostData::create(RunPlan& plan)
{
    HostData data(plan);
    for (BufferPlan& buffer : plan.buffers) {
        Origin& contents = buffer.contents;
        if (buffer.expected && !buffer.expected->file.empty()) {
            CLDECK_TRY(const MappedFile file, openContents(buffer, *buffer.expected));
            buffer.expected->bytes = file.bytes();
        }
        if (!contents.file.empty()) {
            CLDECK_TRY(MappedFile file, openContents(buffer, contents));
            data.m_files.emplace(data.m_initial.size(), std::move(file));
        } else if (buffer.ownsBytes() && !contents.fill.empty()) {
            CLDECK_TRY(contents.bytes, at(buffer.name, data.generateFor(buffer, contents)));
        }
        data.m_initial.push_back(std::move(contents.bytes));
    }
    data.m_final.resize(plan.buffers.size());
    return data;
}

Result<Bytes> HostData::generateFor(const BufferPlan& buffer, const Origin& origin) const
{
    // A fill sees the buffers before its own; an expectation sees them all.
    std::vector<NamedBuffer> visible;
    visible.reserve(m_initial.size());
    for (std::size_t index = 0; index < m_initial.size(); ++index)
        visible.push_back({m_plan->buffers[index].name, &m_plan->buffers[index].layout, initial(index)});
    return generate(buffer.layout, buffer.count, origin.fill, origin.seed,
                    {.constants = m_plan->constants, .buffers = visible, .isExact = &origin != &buffer.contents});
}

std::string_view HostData::initial(std::size_t buffer) const
{
    const BufferPlan& plan = m_plan->buffers[buffer];
    if (plan.memory.kind == MemoryKind::SubBuffer)
        return initial(plan.memory.parent).substr(plan.memory.offset, plan.size());
    return m_files.contains(buffer) ? m_files.at(buffer).bytes() : m_initial[buffer];
}

std::string_view HostData::final(std::size_t buffer) const
{
    const BufferPlan& plan = m_plan->buffers[buffer];
    if (plan.memory.kind == MemoryKind::SubBuffer)
        return final(plan.memory.parent).substr(plan.memory.offset, plan.size());
    return m_final[buffer].empty() ? initial(buffer) : m_final[buffer];
}

bool HostData::changed(std::size_t buffer) const
{
    return m_plan->buffers[buffer].ownsBytes() ? !m_final[buffer].empty() : final(buffer) != initial(buffer);
}

Subject HostData::subject(std::size_t buffer, Moment moment) const
{
    const BufferPlan& plan = m_plan->buffers[buffer];
    const std::string_view expected = plan.expected ? plan.expected->bytes : std::string_view();
    if (moment == Moment::After)
        return {final(buffer), expected, plan.tolerance};
    return {moment == Moment::Before ? initial(buffer) : expected};
}

void HostData::setFinal(std::size_t buffer, std::string_view bytes)
{
    m_final[buffer].clear();
    if (bytes == initial(buffer))
        return;
    m_final[buffer].reserve(bytes.size());
    adviseHugePages(m_final[buffer].data(), bytes.size());
    m_final[buffer] = bytes;
}

Result<std::vector<Check>> HostData::check()
{
    std::vector<Check> checks;
    for (std::size_t index = 0; index < m_plan->buffers.size(); ++index) {
        BufferPlan& buffer = m_plan->buffers[index];
        if (!buffer.expected)
            continue;
        if (buffer.expected->variable) {
            buffer.expected->bytes = final(*buffer.expected->variable);
        } else if (!buffer.expected->fill.empty() && buffer.expected->bytes.empty()) {
            CLDECK_TRY(buffer.expected->bytes, at(buffer.name + ".expect", generateFor(buffer, *buffer.expected)));
        }
        const Bytes& expected = buffer.expected->bytes;
        Check check{buffer.name, compare(buffer.layout, final(index), expected, buffer.tolerance), {}, {}};
        if (const auto first = check.comparison.firstIndex) {
            const std::uint64_t offset = *first * buffer.layout.size;
            check.actual = formatUnlike(buffer.layout, &final(index)[offset], &expected[offset]);
            check.expected = formatUnlike(buffer.layout, &expected[offset], &final(index)[offset]);
        }
        check.vacuous = check.ok() && !differsFromInitial(buffer.layout, initial(index), expected, buffer.tolerance);
        check.expectsNan =
            check.vacuous && compare(buffer.layout, initial(index), expected, buffer.tolerance).mismatches > 0;
        checks.push_back(std::move(check));
    }
    return checks;
}

} // namespace cldeck
