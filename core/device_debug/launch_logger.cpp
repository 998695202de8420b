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

std::string_view LogBatch::wordsOf(std::uint64_t slot) const
{
    return std::string_view(*buffer).substr((sizeof(std::uint32_t) * LogHeaderWords) + (8 * room * slot), 8 * room);
}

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

Result<> LaunchLogger::stage(const LaunchInstance& instance, const Sizes& local, const Supervision& supervision)
{
    m_instance = instance;
    m_batch = {};
    m_mostWords = 0;
    m_change = m_overrun = {};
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
    m_plainBuild = m_copy ? m_copy : m_build;
    CLDECK_TRY(m_plain, PlainRun::make(*m_session, *m_plainBuild, m_plan, instance, supervision));
    m_run = m_plain->run();
    return {};
}

Result<Bytes> LaunchLogger::resultOf(std::uint64_t buffer, const Supervision& supervision)
{
    return readWhole(*m_session, m_run, buffer, supervision);
}

Result<bool> LaunchLogger::placeProbe(std::size_t launch, const ProbePoint& probe, const Supervision& supervision)
{
    const std::string& kernel = m_plan.launches.at(launch).kernel;
    CLDECK_TRY(const auto copy,
               buildInstrumented(*m_session, m_build->bundle, kernel, Instrumentation::Log, probe, supervision));
    if (!copy.build)
        return false;
    if (!copy.build->ok)
        return fail(Fault::Code, copy.firstError());
    CLDECK_CHECK(adopt(copy, kernel));
    m_gaps = {}; // They are about what is assigned.
    return true;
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
    return adopt(*copy, kernel);
}

Result<> LaunchLogger::adopt(const InstrumentedBuild& copy, const std::string& kernel)
{
    CLDECK_TRY(LogLegend legend, decodeLogLegend(copy.code.legend));
    m_places.clear();
    for (const LogSite& site : legend.sites) {
        m_places.push_back(site.line.line > 0 ? copy.locate(m_build->bundle, site.line) : Location());
        m_places.back().column = 0;
    }
    m_gaps = {};
    for (const CheckGap& gap : std::span(copy.code.gaps).first(std::min<std::size_t>(copy.code.gaps.size(), 3)))
        m_gaps = joined(m_gaps, " ",
                        Message::tr("Not covered: %1.").with(describeGap(gap, copy.locate(m_build->bundle, gap.line))));
    m_legend = std::make_shared<const LogLegend>(std::move(legend));
    m_copy = copy.build;
    m_instrumentedKernel = kernel;
    return {};
}

Result<> LaunchLogger::compareWithPlain(const Supervision& supervision)
{
    if (!m_plain)
        return protocol::damaged();
    const std::uint64_t before = m_plain->run().id;
    CLDECK_TRY(const auto change, m_plain->compareWith(m_run, {}, supervision));
    m_change = m_overrun = m_run.finding;
    if (m_plain->run().id != before)
        m_run = m_plain->run();
    if (!change)
        return {};
    const Message text =
        !change->isRepeatable ? Message::tr("The logged launch gave another result, and so does each plain one.")
        : std::ranges::count(m_legend->sites, LogSite::Kind::Atomic, &LogSite::kind) > 0
            ? Message::tr(
                  "The logged launch gave another result, from logging or from the order of its atomic operations.")
            : Message::tr("Logging changed the launch's result.");
    m_change = joined(joined(m_change, " ", text), " ", change->extent);
    return {};
}

Result<LogBatch> LaunchLogger::launchLogging(std::uint64_t first, std::uint64_t groups, std::uint64_t room,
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
    if (m_instance.stepsBefore > 0) { // For readBefore().
        RunPlan earlier = m_plan;
        earlier.stepLimit = m_instance.stepsBefore;
        CLDECK_TRY(m_run, m_session->run(std::move(earlier), *m_copy, supervision.withoutOutput()));
    }
    return m_batch;
}

GroupLog LaunchLogger::extract(std::uint64_t group) const
{
    GroupLog log{m_legend, m_batch.buffer};
    for (const auto& [kind, value, number] : launch().arguments)
        log.argumentBytes.push_back(kind == ArgumentPlan::Kind::Buffer ? m_plan.buffers[number].size() : number);
    std::vector<Sizes> items = itemsOfGroup(launch(), group);
    for (std::uint64_t slot = (group - m_batch.first) * items.size(); Sizes & item : items) {
        const std::string_view own = m_batch.wordsOf(slot++);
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
