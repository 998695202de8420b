#include "core/helpers/oclgrind/stepper.h"

#include "core/base/lookup.h"
#include "core/watch/watch_expression.h"

#include <llvm/IR/Function.h>

namespace cldeck::sim {
namespace {

Halt::State stateOfItem(const WorkItem& item)
{
    return item.getState() == WorkItem::READY     ? Halt::State::Ready
           : item.getState() == WorkItem::BARRIER ? Halt::State::AtBarrier
                                                  : Halt::State::Finished;
}

} // namespace

Stepper::Stepper(SimulatedLaunch& launch, const WorkGroup& group, RaceTable& globalRaces, Resume& resume,
                 Exchange exchange)
    : m_launch(launch), m_group(const_cast<WorkGroup&>(group)), m_checker(launch, group, globalRaces), m_watch(launch),
      m_lastResume(resume), m_exchange(std::move(exchange)), m_awaitsWrite(launch.orders().writes > 0)
{
    const Size3 size = group.getGroupSize();
    for (std::size_t number = 0; number < size.x * size.y * size.z; ++number) {
        WorkItem* item = group.getWorkItem(Size3(number, size));
        m_lanes.push_back({item, launch.idsOf(*item)});
    }
    m_chosen = find(resume.item);
}

Stepper::Lane* Stepper::find(const Ids& ids)
{
    const auto found = std::ranges::find(m_lanes, ids, &Lane::ids);
    return found != m_lanes.end() ? &*found : nullptr;
}

void Stepper::accessed(const Access& access)
{
    m_checker.accessed(access);
    m_watch.accessed(access);
}

void Stepper::run()
{
    for (;;) {
        const std::vector<Lane*> wave = nextWave();
        if (wave.empty() && !m_group.hasBarrier())
            return;
        if (wave.empty()) {
            m_group.clearBarrier();
            stopForFindings();
            continue;
        }
        considerStopping(wave);
        for (Lane* lane : wave)
            lane->position.clear();
    }
}

std::vector<Stepper::Lane*> Stepper::nextWave()
{
    std::vector<Lane*> wave;
    for (Lane& lane : m_lanes) {
        if (lane.position.empty() && lane.item->getState() == WorkItem::READY)
            advance(lane);
        if (lane.position.empty() || (!wave.empty() && lane.position > wave.front()->position))
            continue;
        if (!wave.empty() && lane.position < wave.front()->position)
            wave.clear();
        wave.push_back(&lane);
    }
    return wave;
}

/// Runs the work-item to the start of its next line, to a barrier, or to its end.
void Stepper::advance(Lane& lane)
{
    // Switch, so that Oclgrind blames this work-item. It does not expect the launch's offset in the id.
    Size3 id = lane.item->getGlobalID();
    for (unsigned axis = 0; axis < 3; ++axis)
        id[axis] -= m_launch.invocation().getGlobalOffset()[axis];
    const_cast<oclgrind::KernelInvocation&>(m_launch.invocation()).switchWorkItem(id);

    while (lane.item->getState() == WorkItem::READY) {
        const llvm::Instruction* next = lane.item->getCurrentInstruction();
        Call& call = lane.calls.back();
        const std::uint32_t site = m_launch.code().factsOf(next).site;
        if (site != 0)
            call.place = next;
        if (site != 0 && std::exchange(call.site, site) != site) {
            for (const Call& level : lane.calls)
                lane.position.push_back(m_launch.code().factsOf(level.place).order);
            return;
        }
        lane.item->step();
        lane.calls.resize(lane.item->getCallStack().size() + 1);
        stopForFindings();
        if (m_awaitsWrite && lane.ids == m_launch.orders().start.item &&
            m_watch.writesOf(*lane.item) >= m_launch.orders().writes) {
            m_awaitsWrite = false;
            m_chosen = &lane;
            halt({Halt::Cause::Write, {}});
        }
    }
}

void Stepper::stopForFindings()
{
    while (auto finding = m_launch.takeNewFinding()) {
        if (m_awaitsWrite)
            continue;
        // Of a race's two sides, select the one that has just run.
        const WorkItem* current = m_launch.invocation().getCurrentWorkItem();
        m_chosen = find(finding->kind == FindingKind::DataRace ? m_launch.idsOf(*current) : finding->access.item);
        if (m_chosen == nullptr)
            m_chosen = &m_lanes.front();
        halt({.cause = Halt::Cause::Fault, .item = {}, .finding = std::move(finding)});
    }
}

void Stepper::considerStopping(const std::vector<Lane*>& wave)
{
    const bool chosenMoves = holds(wave, m_chosen);
    for (const SiteBreakpoint& breakpoint : m_lastResume.breakpoints) {
        if (breakpoint.site != wave.front()->calls.back().site || m_awaitsWrite ||
            (breakpoint.condition.empty() && !chosenMoves))
            continue;
        std::vector<Lane*> tried = breakpoint.condition.empty() ? std::vector<Lane*>() : wave;
        if (chosenMoves)
            tried.insert(tried.begin(), m_chosen);
        for (Lane* lane : tried) {
            const auto frameView = frameViewOf(*lane, lane->calls.size());
            const auto met = breakpoint.condition.empty() || !frameView
                                 ? Result<bool>(true)
                                 : evaluateCondition(breakpoint.condition, *frameView);
            if (met ? !*met : met.error().fault == Fault::Code)
                continue;
            m_chosen = lane;
            halt({.cause = met ? Halt::Cause::Breakpoint : Halt::Cause::BadCondition,
                  .item = {},
                  .complaint = met ? Message() : met.error().message});
            return;
        }
    }
    const std::size_t depth = wave.front()->calls.size();
    if (chosenMoves &&
        (m_lastResume.mode == StepMode::Into || (m_lastResume.mode == StepMode::Over && depth <= m_strideDepth) ||
         (m_lastResume.mode == StepMode::Out && depth < m_strideDepth)))
        halt({Halt::Cause::Step, {}});
}

void Stepper::halt(Halt why)
{
    for (PluginMessage pluginMessage = describe(std::move(why));;) {
        Command command = m_exchange(pluginMessage);
        if (auto* resume = std::get_if<Resume>(&command)) {
            m_lastResume = std::move(*resume);
            m_lastResume.item = m_chosen->ids;
            m_strideDepth = m_chosen->calls.size();
            return;
        }
        pluginMessage = answer(command);
    }
}

std::vector<Owner> Stepper::memories() const
{
    std::vector<Owner> owners = m_launch.buffers();
    std::ranges::move(m_launch.localsOf(m_group), std::back_inserter(owners));
    return owners;
}

Halt Stepper::describe(Halt why) const
{
    why.item = m_chosen->ids;
    why.state = stateOfItem(*m_chosen->item);
    for (auto call = m_chosen->calls.rbegin(); call != m_chosen->calls.rend(); ++call) {
        const llvm::DISubprogram* function =
            call->place != nullptr ? call->place->getFunction()->getSubprogram() : nullptr;
        why.frames.push_back({function != nullptr ? function->getName().str() : "", call->site});
    }
    for (const Owner& owner : memories())
        why.regions.push_back(owner.region);
    return why;
}

/// `depth` counts frames from the kernel, whose own is 1.
std::optional<SimulatedFrame> Stepper::frameViewOf(const Lane& lane, std::size_t depth)
{
    if (depth == 0 || depth > lane.calls.size() || lane.calls[depth - 1].place == nullptr)
        return std::nullopt;
    return SimulatedFrame(m_launch, m_checker.uninitializedValues(), *lane.item, *lane.calls[depth - 1].place);
}

Rows Stepper::survey(const EvaluateInGroup& request)
{
    Rows rows;
    const std::size_t depth = m_chosen->calls.size() - request.frame;
    for (const Lane& lane : m_lanes) {
        Row& row = rows.rows.emplace_back(Row{lane.ids, stateOfItem(*lane.item), lane.calls.back().site});
        const auto frameView = frameViewOf(lane, depth);
        if (frameView && frameViewOf(*m_chosen, depth) &&
            lane.calls[depth - 1].place->getFunction() == m_chosen->calls[depth - 1].place->getFunction())
            row.value = frameView->show({}, evaluateWatch(request.expression, *frameView), 1);
        else
            row.value = {{}, {}, Message::tr("in another function"), {}, true};
        row.value.parts.clear();
    }
    return rows;
}

PluginMessage Stepper::answer(const Command& command)
{
    if (const auto* select = std::get_if<Select>(&command); select != nullptr && find(select->item) != nullptr) {
        m_chosen = find(select->item);
        return describe({Halt::Cause::Switch, {}});
    }
    if (const auto* request = std::get_if<EvaluateInGroup>(&command))
        return survey(*request);
    if (const auto* request = std::get_if<Evaluate>(&command)) {
        const auto frameView = frameViewOf(*m_chosen, m_chosen->calls.size() - request->frame);
        return frameView ? evaluateAll(*request, *frameView) : Values();
    }
    const std::vector<Owner> owners = memories();
    if (const auto* look = std::get_if<QueryRegion>(&command); look != nullptr && look->region < owners.size()) {
        const Owner& owner = owners[look->region];
        const Memory& memory =
            owner.region.local ? *m_group.getLocalMemory() : *m_launch.invocation().getContext()->getGlobalMemory();
        if (memory.isAddressValid(owner.address, owner.region.bytes)) {
            auto found = answerQuery(
                look->query, {{static_cast<const char*>(memory.getPointer(owner.address)), owner.region.bytes}});
            return found ? PluginMessage(std::move(*found)) : PluginMessage(found.error());
        }
    }
    return Error{Fault::Input, Message::tr("A helper process got a request that it cannot answer now.")};
}

} // namespace cldeck::sim
