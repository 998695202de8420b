#include "core/device_debug/launch_logger.h"

#include "core/kernel_debug/driver_local_size.h"
#include "core/kernel_debug/geometry.h"
#include "core/project/sizes.h"
#include "core/run/failure_reasons.h"

#include <algorithm>

namespace cldeck {
namespace {

constexpr std::uint64_t firstLogWords = std::uint64_t{1} << 17U;
constexpr std::uint64_t batchWords = std::uint64_t{1} << 23U;
constexpr std::uint64_t chunkBytes = std::uint64_t{1} << 18U;

} // namespace

Result<std::unique_ptr<LaunchLogger>> LaunchLogger::open(SimulationInput input, std::shared_ptr<Session> session,
                                                         const Supervision& supervision)
{
    if (!session)
        session = std::make_shared<Session>(input.device);
    std::unique_ptr<LaunchLogger> logger(new LaunchLogger(std::move(input), std::move(session)));
    const SimulationInput& own = logger->m_input;
    CLDECK_TRY(logger->m_build, buildOrFail(*logger->m_session, own.project, own.overlay, supervision));
    if (logger->build().bundle.program.form != ProgramForm::Source)
        return badInput(Message::tr("It needs the source, and this program is a binary."));
    CLDECK_TRY(logger->m_plan, logger->m_session->plan(own.project, logger->build(), supervision));
    for (BufferPlan& buffer : logger->m_plan.buffers)
        buffer.expected.reset();
    return logger;
}

Message LaunchLogger::caveats() const
{
    const auto size = m_sizeCaveats.find(m_instance.launch);
    return joined(joined(m_change, " ", m_gaps), " ", size != m_sizeCaveats.end() ? size->second : Message());
}

Result<> LaunchLogger::runSteps(std::uint64_t count, const Build& build, const Supervision& supervision)
{
    RunPlan plan = m_plan;
    plan.stepLimit = count;
    CLDECK_TRY(m_run, m_session->run(std::move(plan), build, supervision));
    return {};
}

Result<std::map<std::uint64_t, Bytes>> LaunchLogger::digests(const Supervision& supervision)
{
    std::map<std::uint64_t, Bytes> all;
    for (const std::uint64_t buffer : m_run.changed) {
        if (buffer >= m_plan.buffers.size() || !m_plan.buffers[buffer].ownsBytes())
            continue;
        const Query query{Query::Kind::Digest, m_plan.buffers[buffer].layout};
        CLDECK_TRY(const Answer answer, m_session->inspect(m_run.id, {buffer, Moment::After, query}, supervision));
        all[buffer] = answer.bytes;
    }
    return all;
}

Result<> LaunchLogger::stage(const LaunchInstance& instance, const Sizes& local, const Supervision& supervision)
{
    m_instance = instance;
    m_batch = {};
    m_mostWords = 0;
    m_change = {};
    m_chunksBefore.clear();
    LaunchPlan& own = m_plan.launches.at(instance.launch);
    const auto size =
        local.empty() ? driversLocalSize(*m_session, *m_build, m_plan, instance.launch, supervision) : local;
    if (!size && size.error().fault == Fault::Stopped)
        return fail(size.error());
    if (!size)
        m_sizeCaveats[instance.launch] =
            Message::tr("Not covered: %1.")
                .with(Message::tr("the local size that the driver chooses (%1)").with(size.error().message));
    own.local = size.value_or(localSizeFor(own));
    // The copy's program has the originals too, and changing programs would mean building again.
    m_plain = m_copy ? m_copy : m_build;
    CLDECK_CHECK(runSteps(instance.stepsBefore + 1, *m_plain, supervision));
    CLDECK_TRY(m_plainDigests, digests(supervision));
    return {};
}

Result<Bytes> LaunchLogger::resultOf(std::uint64_t buffer, const Supervision& supervision)
{
    constexpr std::uint64_t piece = std::uint64_t{16} << 20U;
    Bytes bytes;
    for (std::uint64_t offset = 0; offset < m_run.plan.buffers.at(buffer).size(); offset += piece) {
        CLDECK_TRY(const Bytes part, m_session->read(m_run.id, buffer, offset, piece, supervision));
        bytes += part;
    }
    return bytes;
}

Result<> LaunchLogger::instrument(const Supervision& supervision)
{
    const std::string& kernel = launch().kernel;
    if (m_instrumentedKernel == kernel)
        return {};
    const auto copy = buildInstrumented(*m_session, m_build->bundle, kernel, Instrumentation::Log, {}, supervision);
    if (!copy && copy.error().fault == Fault::Stopped)
        return fail(copy.error());
    const Message obstacle = !copy              ? copy.error().message
                             : !copy->build     ? Message::tr("libclang could not read the source.")
                             : !copy->build->ok ? copy->firstError()
                                                : Message();
    if (!obstacle.empty())
        return fail(Fault::Driver, Message::tr("%1 cannot be debugged on the device. %2").with(kernel, obstacle));
    CLDECK_TRY(LogLegend legend, decodeLogLegend(copy->code.legend));
    m_places.clear();
    for (const LogSite& site : legend.sites) {
        m_places.push_back(site.line.line > 0 ? copy->locate(m_build->bundle, site.line) : Location());
        m_places.back().column = 0;
    }
    m_gaps = {};
    for (const CheckGap& gap : std::span(copy->code.gaps).first(std::min<std::size_t>(copy->code.gaps.size(), 3)))
        m_gaps =
            joined(m_gaps, " ",
                   Message::tr("Not covered: %1.").with(describeGap(gap, copy->locate(m_build->bundle, gap.line))));
    m_legend = std::make_shared<const LogLegend>(std::move(legend));
    m_copy = copy->build;
    m_instrumentedKernel = kernel;
    return {};
}

/// Digests also differ by padding, and for a launch that is not deterministic.
Result<> LaunchLogger::compareWithPlain(const Supervision& supervision)
{
    CLDECK_TRY(auto logged, digests(supervision));
    m_change = m_run.finding;
    if (logged == m_plainDigests)
        return {};
    std::map<std::uint64_t, Bytes> contents;
    for (std::uint64_t buffer = 0; buffer < m_plan.buffers.size(); ++buffer) {
        if (logged[buffer] != (m_plainDigests.contains(buffer) ? m_plainDigests.at(buffer) : Bytes())) {
            CLDECK_TRY(contents[buffer], resultOf(buffer, supervision));
        }
    }
    CLDECK_CHECK(runSteps(m_instance.stepsBefore + 1, *m_plain, supervision.withoutOutput()));
    CLDECK_TRY(const auto again, digests(supervision));
    const bool hasAtomics = std::ranges::count(m_legend->sites, LogSite::Kind::Atomic, &LogSite::kind) > 0;
    for (const auto& [buffer, bytes] : contents) {
        const BufferPlan& variable = m_plan.buffers[buffer];
        CLDECK_TRY(const Bytes plain, resultOf(buffer, supervision));
        const Comparison comparison = compare(variable.layout, bytes, plain, {});
        if (comparison.mismatches == 0)
            continue;
        const Message text =
            again != m_plainDigests ? Message::tr("The logged launch gave another result, and so does each plain one.")
            : hasAtomics
                ? Message::tr(
                      "The logged launch gave another result, from logging or from the order of its atomic operations.")
                : Message::tr("Logging changed the launch's result.");
        m_change = joined(joined(m_change, " ", text), " ",
                          Message::tr("Elements of %1 that differ: %2. Largest error: %3.")
                              .with(variable.name, comparison.mismatches, describeError(comparison)));
        break;
    }
    return {};
}

Result<> LaunchLogger::launchLogging(std::uint64_t first, std::uint64_t groups, std::uint64_t room,
                                     const Supervision& supervision)
{
    CLDECK_CHECK(instrument(supervision));
    std::array<std::uint32_t, LogHeaderWords> header = {
        static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(first >> 32U), static_cast<std::uint32_t>(groups),
        static_cast<std::uint32_t>(room)};
    const Sizes& local = launch().local;
    for (std::size_t axis = 0; axis < 3; ++axis)
        header.at(LogLocalSize + axis) = axis < local.size() ? static_cast<std::uint32_t>(local[axis]) : 1;
    const std::uint64_t words = LogHeaderWords + (2 * groups * saturatingProduct(local) * room);
    auto run = runInstrumented(*m_session, m_plan, *m_copy, m_instance, header, words, supervision.withoutOutput());
    if (!run && run.error().fault == Fault::Driver)
        return fail(
            Fault::Driver,
            joined(
                Message::tr(
                    "%1 runs as it is, but its logging copy has failed. The driver may have miscompiled that: try the option -cl-opt-disable.")
                    .with(launch().kernel),
                " ", run.error().message));
    CLDECK_TRY(m_run, std::move(run));
    CLDECK_TRY(Bytes buffer, resultOf(m_run.plan.buffers.size() - 1, supervision));
    if (buffer.size() != 4 * words)
        return protocol::damaged();
    m_batch = {std::make_shared<const Bytes>(std::move(buffer)), first, groups, room};
    CLDECK_CHECK(compareWithPlain(supervision));
    return m_instance.stepsBefore > 0 ? runSteps(m_instance.stepsBefore, *m_copy, supervision.withoutOutput())
                                      : Result<>();
}

GroupLog LaunchLogger::extract(std::uint64_t group) const
{
    GroupLog log{m_legend, m_batch.buffer};
    for (const auto& [kind, value, number] : launch().arguments)
        log.argumentBytes.push_back(kind == ArgumentPlan::Kind::Buffer ? m_plan.buffers[number].size() : number);
    std::vector<Sizes> items = itemsOfGroup(launch(), group);
    for (std::uint64_t slot = (group - m_batch.first) * items.size(); Sizes & item : items) {
        const std::string_view own =
            std::string_view(*log.buffer)
                .substr((sizeof(std::uint32_t) * LogHeaderWords) + (8 * m_batch.room * slot++), 8 * m_batch.room);
        const auto words = loadAs<std::uint64_t>(own.data());
        if (!item.empty())
            log.items.push_back({std::move(item), own.substr(8), words, words > m_batch.room});
    }
    return log;
}

Result<GroupLog> LaunchLogger::logOf(std::uint64_t group, bool withLater, const Supervision& supervision)
{
    if (group - m_batch.first >= m_batch.groups) {
        const std::uint64_t items = saturatingProduct(launch().local);
        const std::uint64_t room = withLater && m_mostWords > 0
                                       ? std::min(m_mostWords + (m_mostWords / 4), batchWords / items)
                                       : std::max<std::uint64_t>(firstLogWords / items, 256);
        const std::uint64_t groups =
            withLater ? std::clamp<std::uint64_t>(batchWords / (items * room), 1, groupCount(launch()) - group) : 1;
        CLDECK_CHECK(launchLogging(group, groups, room, supervision));
    }
    GroupLog log = extract(group);
    m_mostWords = std::max(m_mostWords, log.mostWords());
    return log;
}

Result<std::optional<GroupLog>> LaunchLogger::continued(std::uint64_t group, const GroupLog& log,
                                                        const Supervision& supervision)
{
    const std::uint64_t had = (log.items.front().records.size() / 8) + 1;
    // A launch that is not deterministic may need more than it did.
    const std::uint64_t room =
        std::min(log.mostWords() + (log.mostWords() / 8), limitBytes / 8 / saturatingProduct(launch().local));
    if (room <= had)
        return std::nullopt;
    CLDECK_CHECK(launchLogging(group, 1, room, supervision));
    return extract(group);
}

Result<Bytes> LaunchLogger::readBefore(std::uint64_t buffer, std::uint64_t offset, std::uint64_t size,
                                       const Supervision& supervision)
{
    const Moment moment = m_instance.stepsBefore > 0 ? Moment::After : Moment::Before;
    Bytes bytes;
    for (std::uint64_t chunk = offset / chunkBytes; bytes.size() < size; ++chunk) {
        auto known = m_chunksBefore.find({buffer, chunk});
        if (known == m_chunksBefore.end()) {
            const Query query = Query::range(vectorLayout(Scalar::UChar, 1), chunk * chunkBytes, chunkBytes);
            CLDECK_TRY(Answer answer, m_session->inspect(m_run.id, {buffer, moment, query}, supervision));
            answer.bytes.resize(chunkBytes);
            known = m_chunksBefore.emplace(std::pair(buffer, chunk), std::move(answer.bytes)).first;
        }
        bytes.append(known->second, (offset + bytes.size()) % chunkBytes, size - bytes.size());
    }
    return bytes;
}

} // namespace cldeck
