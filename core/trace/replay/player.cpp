#include "core/trace/replay/player.h"

#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/model/kernel_names.h"
#include "core/trace/calls/call_details.h"

#include <CL/cl.h>

#include <ranges>

namespace cldeck {

using trace::none;

Player::Player(const trace::Trace& trace, std::span<const Device> devices, const Supervision& supervision,
               std::uint8_t otherFilling)
    : m_steps(trace), m_programs(trace, supervision.stop), m_otherFilling(otherFilling),
      m_declaresPointers(
          std::ranges::any_of(std::views::iota(std::size_t{0}, trace.calls().size()), [&trace](std::size_t call) {
              return trace.calls()[call].function == FunctionId::clSetKernelExecInfo;
          }))
{
    for (const Device& device : devices)
        m_devices.emplace_back(device, supervision.withoutOutput());
}

Holding& Player::holdingOf(MemoryIndex memory)
{
    if (const MemoryIndex viewed = memories().all()[memory].viewed; viewed != none)
        return holdingOf(viewed);
    const Memory& root = memories().all()[memories().all()[memory].root];
    const bool isTrimmed = (trace().records().header().state & trace::lacksCommands) != 0 &&
                           trace().calls()[root.created].fold == trace::Fold::Paused;
    return m_holdings.try_emplace(root.root, Holding{isTrimmed}).first->second;
}

void Player::create(MemoryIndex root)
{
    if (!m_created.insert(root).second)
        return;
    const Memory& memory = memories().all()[root];
    protocol::replay::NewMemory plan{root, memory.size, memory.flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY),
                                     memory.object == none ? memory.handle : 0, memory.image};
    // A low address is too much like other data, unless pointers are known to be there.
    plan.mayBePointedTo = plan.address >> 32U != 0 || m_declaresPointers;
    plan.watchesReads = m_checks && memory.image.empty() && !trace().hasGaps() &&
                        (memory.flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) == 0;
    if (!memory.image.empty())
        plan.image.push_back(typeOfImage(trace(), memory));
    if (memory.viewed != none) {
        const Rows buffer = rowsOf(memory.viewed);
        std::tie(plan.parent, plan.offset, plan.rowPitch) =
            std::tuple(buffer.memory, buffer.offset, trace::CallFields(trace(), memory.created)("image_desc", 5));
    }
    for (ReplayDevice& device : m_devices) {
        device.add(plan);
        plan.filling = m_otherFilling;
    }
}

Player::Rows Player::rowsOf(MemoryIndex memory)
{
    const Memory& view = memories().all()[memory];
    create(view.root);
    if (view.image.empty() || view.size == 0)
        return {view.root, view.offset, view.size};
    const std::uint64_t row = view.size / view.image[1] / view.image[2];
    return {view.root, 0, row, view.image[1], view.image[2], row, row * view.image[1]};
}

Player::Rows Player::rowsOf(const Transfer& transfer, const Transfer::Side& side)
{
    const Rows whole = rowsOf(side.memory);
    return {whole.memory,   whole.offset + side.offset, transfer.width, transfer.rows, transfer.slices, side.rowPitch,
            side.slicePitch};
}

protocol::replay::TypedRows Player::typedRowsOf(const LaunchMemory& given)
{
    const Memory& memory = memories().all()[given.memory];
    std::optional<Layout> layout = pixelLayout(memory.image);
    if (memory.image.empty() && given.kernel != none)
        layout = m_programs.layoutOf(given.kernel, given.position);
    const bool isNormalized =
        layout && !memory.image.empty() && memory.image[4] >= CL_SNORM_INT8 && memory.image[4] <= CL_UNORM_INT16;
    return {rowsOf(given.memory),
            layout && layout->size <= memory.size ? *layout : Layout{"", 1, {{"", Scalar::UChar}}}, isNormalized};
}

void Player::upload(const Rows& to, Bytes bytes)
{
    if (m_devices.size() > 1)
        m_devices.front().add(protocol::replay::Upload{to, bytes});
    if (!m_devices.empty())
        m_devices.back().add(protocol::replay::Upload{to, std::move(bytes)});
    Holding& holding = holdingOf(to.memory);
    holding.blocks.clear();
    if (to.size() == memories().all()[to.memory].size && memories().all()[to.memory].viewed == none)
        holding = {};
}

Result<> Player::upload(MemoryIndex memory, const trace::Snapshot& snapshot)
{
    const Rows whole = rowsOf(memory);
    const bool isAll = snapshot.size == whole.size();
    if (isAll && holdingOf(memory).blocks[memory] == snapshot.blocks)
        return {};
    for (const trace::Snapshot& piece : piecesOf(snapshot)) {
        CLDECK_TRY(Bytes bytes, trace::readContents(trace().records(), piece));
        upload(piece.image.empty() ? Rows{whole.memory, whole.offset + piece.offset, piece.size} : whole,
               std::move(bytes));
    }
    if (isAll && !memories().all()[memory].isView)
        holdingOf(memory) = {};
    if (isAll)
        holdingOf(memory).blocks[memory] = snapshot.blocks;
    return {};
}

Result<Bytes> Player::movedBytes(const Transfer& transfer, const Transfer::Side& side,
                                 const trace::Snapshot& snapshot) const
{
    CLDECK_TRY(Bytes all, trace::readContents(trace().records(), snapshot));
    if (side.offset == snapshot.offset && transfer.bytes() == all.size())
        return all;
    const Rows part{0,
                    side.offset - snapshot.offset,
                    transfer.width,
                    transfer.rows,
                    transfer.slices,
                    side.rowPitch,
                    side.slicePitch};
    Bytes moved;
    for (std::uint64_t row = 0; row < part.rows * part.slices && part.width > 0; ++row) {
        if (part.offsetOfRow(row) > all.size() || part.width > all.size() - part.offsetOfRow(row) ||
            moved.size() >= all.size())
            return Bytes();
        moved.append(all, part.offsetOfRow(row), part.width);
    }
    return moved;
}

protocol::replay::Operation Player::operationOf(const StepTransfer& command)
{
    const Transfer& transfer = command.transfer;
    if (transfer.kind == Transfer::Kind::Fill)
        return protocol::replay::Fill{rowsOf(transfer, transfer.to), command.pattern};
    return protocol::replay::Copy{rowsOf(transfer, transfer.from), rowsOf(transfer, transfer.to)};
}

Result<> Player::transfer(const ReplayStep& step, const StepTransfer& command)
{
    using enum Transfer::Kind;
    const Transfer& moved = command.transfer;
    if (moved.to.memory == none || (moved.kind == Unmap ? !command.isWritten : moved.bytes() == 0))
        return {};
    const trace::Snapshot* snapshot = step.snapshotOf(moved.to.memory, true);
    const bool isOnDevice = moved.kind == Fill || moved.from.memory != none;
    const bool sourceIsKnown =
        moved.kind == Fill || (isOnDevice && !memories().isOpenToHost(moved.from.memory) &&
                               (memories().all()[moved.from.memory].flags & CL_MEM_USE_HOST_PTR) == 0 &&
                               !holdingOf(moved.from.memory).isUnknown);
    if (isOnDevice && (sourceIsKnown || snapshot == nullptr)) {
        const Holding source = moved.kind == Fill ? Holding() : holdingOf(moved.from.memory);
        for (ReplayDevice& device : m_devices)
            device.add(operationOf(command));
        Holding& target = holdingOf(moved.to.memory);
        if (moved.bytes() == memories().all()[memories().all()[moved.to.memory].root].size)
            target = {};
        target = {target.isUnknown || source.isUnknown, source.writer ? source.writer : target.writer};
        return {};
    }
    if (snapshot != nullptr && (moved.kind == Unmap || moved.bytes() == snapshot->size))
        return upload(moved.to.memory, *snapshot);
    CLDECK_TRY(const Bytes bytes, snapshot != nullptr ? movedBytes(moved, moved.to, *snapshot) : Bytes());
    if (bytes.empty())
        holdingOf(moved.to.memory) = {true};
    else
        upload(rowsOf(moved, moved.to), bytes);
    return {};
}

Result<> Player::apply(const ReplayStep& step)
{
    using enum ReplayStep::Kind;
    if (step.kind == Transfer)
        return transfer(step, std::get<StepTransfer>(step.commands.front()));
    for (const MemoryIndex memory : step.memories) {
        if (step.kind == Foreign) {
            holdingOf(memory) = {true};
        } else if (step.kind == Free) {
            m_holdings.erase(memory);
            for (ReplayDevice& device : m_created.erase(memory) > 0 ? devices() : std::span<ReplayDevice>())
                device.add(protocol::replay::FreeMemory{memory});
        } else if (const trace::Snapshot* initial = step.snapshotOf(memory, true)) {
            CLDECK_CHECK(upload(memory, *initial));
        } else if (memories().all()[memory].object == none) { // Other memory may point to it before it is used.
            create(memory);
        }
    }
    return {};
}

void Player::skip(const ReplayStep& step)
{
    for (const LaunchMemory& given : memoryOf(step)) {
        if (given.mayChange)
            holdingOf(given.memory) = {true};
    }
}

std::vector<LaunchMemory> Player::memoryOf(const ReplayStep& launch) const
{
    std::vector<LaunchMemory> all;
    const auto add = [&all](const LaunchMemory& given) {
        const auto known = std::ranges::find(all, given.memory, &LaunchMemory::memory);
        if (known == all.end() && given.memory != none)
            all.push_back(given);
        else if (known != all.end() && given.mayChange && (!known->mayChange || known->kernel == none))
            *known = given;
    };
    for (const auto& command : launch.commands) {
        if (const auto* moved = std::get_if<StepTransfer>(&command)) {
            add({moved->transfer.to.memory});
            add({moved->transfer.from.memory, none, 0, false});
            continue;
        }
        const auto& [shape, arguments, obstacle] = std::get<StepLaunch>(command);
        for (std::size_t position = 0; position < arguments.size(); ++position)
            add({arguments[position].view.memory, shape.kernel, position,
                 !shape.signature->parameters[position].isConst});
    }
    // The trace may know of memory that pointers lead to, and of a const that was cast away.
    for (const auto& [memory, snapshot] : launch.contents) {
        const trace::Snapshot* before = launch.snapshotOf(memory, false);
        const auto known = std::ranges::find(all, memory, &LaunchMemory::memory);
        if (known == all.end())
            all.push_back({memory});
        else if (before != nullptr && before->blocks != snapshot.blocks)
            known->mayChange = true;
    }
    if (m_steps.followsPointers() && launch.contents.empty()) {
        for (const MemoryIndex root : m_created) {
            if (memories().all()[root].object == none)
                add({root});
        }
    }
    return all;
}

bool Player::isOnlyConst(const LaunchMemory& given) const
{
    const Memory& memory = memories().all()[given.memory];
    return !given.mayChange && given.kernel != none && memory.image.empty() && (memory.flags & CL_MEM_READ_ONLY) == 0 &&
           trace().signatureOf(given.kernel)->parameters[given.position].space == AddressSpace::Global;
}

Result<Message> Player::prepare(const ReplayStep& launch, std::span<const LaunchMemory> given)
{
    for (const auto& command : launch.commands) {
        if (const auto* one = std::get_if<StepLaunch>(&command); one != nullptr && !one->obstacle.empty())
            return one->obstacle;
        if (const auto* one = std::get_if<StepTransfer>(&command);
            one != nullptr && one->transfer.kind != Transfer::Kind::None &&
            (one->transfer.to.memory == none ||
             (one->transfer.kind != Transfer::Kind::Fill && one->transfer.from.memory == none)))
            return Message::tr("The command buffer copies to or from the host.");
    }
    for (const LaunchMemory& one : given) {
        if (const trace::Snapshot* before = launch.snapshotOf(one.memory, false))
            CLDECK_CHECK(upload(one.memory, *before));
        else if (holdingOf(one.memory).isUnknown)
            return Message::tr(
                       "What %1 holds here is not known: it was not recorded, or comes from a launch that did not run.")
                .with(memories().name(one.memory));
    }
    return Message();
}

protocol::replay::Launch Player::operationOf(const StepLaunch& launch, std::uint32_t program)
{
    const LaunchShape& shape = launch.shape;
    protocol::replay::Launch operation{program, shape.signature->name, shape.global, shape.local, shape.offset};
    operation.needsDeviceQueue = m_steps.usesDeviceQueue();
    operation.isChecked = m_checks;
    for (const RecordedArgument& recorded : launch.arguments) {
        static_assert(static_cast<int>(RecordedArgument::Kind::Sampler) ==
                      static_cast<int>(protocol::replay::Argument::Kind::Sampler));
        auto& argument = operation.arguments.emplace_back(protocol::replay::Argument{
            static_cast<protocol::replay::Argument::Kind>(recorded.kind), recorded.value, {0, 0, recorded.localBytes}});
        if (recorded.kind == RecordedArgument::Kind::Memory) {
            argument.part = rowsOf(recorded.view.memory);
            argument.part.offset += recorded.view.skipped;
            argument.part.width -= recorded.view.skipped;
        } else if (recorded.kind == RecordedArgument::Kind::Sampler) {
            std::ranges::copy(settingsOfSampler(trace(), recorded.sampler), std::back_inserter(argument.sampler));
        }
    }
    return operation;
}

Result<std::size_t> Player::enqueue(const ReplayStep& launch, ReplayDevice& device, ProgramVariant variant)
{
    std::size_t launches = 0;
    for (const auto& command : launch.commands) {
        const auto* one = std::get_if<StepLaunch>(&command);
        if (Message obstacle =
                one != nullptr ? m_programs.obstacleFor(one->shape.kernel, launch.call, device.device()) : Message();
            !obstacle.empty())
            return fail(Fault::Code, std::move(obstacle));
    }
    for (const auto& command : launch.commands) {
        if (const auto* one = std::get_if<StepLaunch>(&command)) {
            const protocol::replay::NewProgram& program = m_programs.programOf(one->shape.kernel, variant);
            device.provide(program);
            device.add(operationOf(*one, program.id));
            ++launches;
        } else if (std::get<StepTransfer>(command).transfer.kind != Transfer::Kind::None) {
            device.add(operationOf(std::get<StepTransfer>(command)));
        }
    }
    return launches;
}

void Player::noteWrites(const ReplayStep& launch, std::span<const LaunchMemory> given, Message leeway)
{
    for (const LaunchMemory& one : given) {
        if (const auto& writer = holdingOf(one.memory).writer; writer && leeway.empty())
            leeway = writer->leeway;
    }
    for (const LaunchMemory& one : given) {
        if (Holding& holding = holdingOf(one.memory); one.mayChange)
            holding = {holding.isUnknown,
                       Writer{one, launch.call, launch.launch, leeway, {given.begin(), given.end()}}};
        else if (!holding.writer && isOnlyConst(one))
            holding.constUser = Writer{one, launch.call, launch.launch};
    }
}

std::vector<trace::Snapshot> piecesOf(const trace::Snapshot& snapshot)
{
    if (!snapshot.image.empty())
        return {snapshot};
    std::vector<trace::Snapshot> pieces;
    for (std::size_t first = 0; first < snapshot.blocks.size(); first += trace::blocksInPiece) {
        const auto blocks =
            std::span(snapshot.blocks).subspan(first, std::min(trace::blocksInPiece, snapshot.blocks.size() - first));
        const std::uint64_t at = first * trace::blockSize;
        pieces.push_back({.offset = snapshot.offset + at,
                          .size = std::min(blocks.size() * trace::blockSize, snapshot.size - at),
                          .blocks = {blocks.begin(), blocks.end()}});
    }
    return pieces;
}

std::string nameOfLaunch(const trace::Trace& trace, const ReplayStep& launch)
{
    const std::string buffered = trace.kernelsInCommandBuffer(launch.call);
    if (!launch.launch)
        return buffered.empty() ? "clEnqueueCommandBufferKHR" : readableKernelName(buffered);
    return std::get<StepLaunch>(launch.commands.front()).shape.name();
}

} // namespace cldeck
