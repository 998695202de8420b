#include "core/trace/ledger/argument_checks.h"

#include "core/base/lookup.h"
#include "core/model/kernel_names.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/format/call_fields.h"

#include <CL/cl.h>

namespace cldeck {

using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;

std::string nameOfParameter(const Kernel& kernel, std::size_t position)
{
    const std::string& name = kernel.parameters[position].name;
    return name.empty() ? std::to_string(position) : '"' + name + '"';
}

Message describeValueSize(const Kernel& kernel, std::size_t position, std::uint64_t given, std::uint64_t wanted)
{
    return Message::tr("Argument %1 of %2 is given %3 bytes, but its type %4 has %5.")
        .with(nameOfParameter(kernel, position), readableKernelName(kernel.name), given,
              kernel.parameters[position].type, wanted);
}

void ArgumentChecks::suspect(Suspicion::Kind kind, ObjectIndex kernel, ObjectIndex program, std::size_t position,
                             Suspicion::Instance instance)
{
    constexpr std::size_t suspicionLimit = 1024;
    constexpr std::size_t instanceLimit = 4;
    const bool bySize = kind <= Suspicion::Kind::ElementSize;
    const std::uint64_t key = keyOf(kind, program, m_trace.signatureOf(kernel), position, bySize ? instance.bytes : 0);
    if (m_suspicions.size() == suspicionLimit && !m_suspicions.contains(key))
        return;
    Suspicion& suspicion = m_suspicions.try_emplace(key, Suspicion{kind, kernel, position}).first->second;
    if (++suspicion.count <= instanceLimit)
        suspicion.instances.push_back(instance);
}

void ArgumentChecks::checkValue(CallIndex call, ObjectIndex kernel, ObjectIndex program, std::size_t position,
                                std::uint64_t size)
{
    const Kernel& signature = *m_trace.signatureOf(kernel);
    if (const auto& layout = signature.parameters[position].layout; !layout) {
        suspect(Suspicion::Kind::ValueSize, kernel, program, position, {call, none, size});
    } else if (layout->size != size) {
        m_problems.add(ProblemKind::ArgumentSize, {0, keyOf(&signature, position), size}, [&] {
            return Problem{{}, Severity::Error, describeValueSize(signature, position, size, layout->size), call,
                           {}, kernel};
        });
    }
}

void ArgumentChecks::checkLaunch(CallIndex call, ObjectIndex kernel, ObjectIndex program,
                                 std::span<const MemoryIndex> memories, bool isOrdered)
{
    using enum Suspicion::Kind;
    const auto& all = m_memory.all();
    for (std::size_t position = 0; position < memories.size(); ++position) {
        const Parameter& parameter = m_trace.signatureOf(kernel)->parameters[position];
        if (memories[position] == none || all[memories[position]].object == none || parameter.isPipe())
            continue;
        const Memory& memory = all[memories[position]];
        const auto note = [&](Suspicion::Kind kind, std::uint64_t bytes) {
            suspect(kind, kernel, program, position, {call, memories[position], bytes});
        };
        const auto sharesItsMemory = [&](MemoryIndex other) { return other != none && all[other].root == memory.root; };
        const std::uint64_t written = std::max(all[memory.root].writtenEnd, memory.offset) - memory.offset;
        if (written < memory.size && isOrdered && std::ranges::count_if(memories, sharesItsMemory) == 1 &&
            !m_trace.hasGaps() && !m_trace.records().damage())
            note(ReadsUnwritten, written);
        if (!parameter.imageType().empty()) {
            checkImage(call, kernel, memories, position);
            continue;
        }
        if ((memory.flags & CL_MEM_WRITE_ONLY) != 0)
            note(ReadsWriteOnly, 0);
        if ((memory.flags & CL_MEM_READ_ONLY) != 0 && !parameter.isConst)
            note(WritesReadOnly, 0);
        if (parameter.isBuffer() && !parameter.layout && memory.size > 0 && parameter.elementType() != "void")
            note(ElementSize, memory.size);
    }
}

void ArgumentChecks::checkImage(CallIndex call, ObjectIndex kernel, std::span<const MemoryIndex> memories,
                                std::size_t position)
{
    const Kernel& signature = *m_trace.signatureOf(kernel);
    const Memory& image = m_memory.all()[memories[position]];
    const bool isRead = signature.parameters[position].isConst;
    const auto report = [&](ProblemKind kind, Severity severity, const Message& text, const std::string& detail) {
        m_problems.add(kind, {0, keyOf(&signature, position)}, [&] {
            return Problem{{},
                           severity,
                           text.with(readableKernelName(signature.name), m_memory.name(memories[position]),
                                     nameOfParameter(signature, position), detail),
                           call,
                           {},
                           image.object};
        });
    };
    if ((image.flags & (isRead ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY)) != 0)
        report(ProblemKind::ConflictingFlags, Severity::Error,
               isRead ? Message::tr("%1 reads %2 as its argument %3, but that memory is %4.")
                      : Message::tr("%1 writes %2 as its argument %3, but that memory is %4."),
               isRead ? "CL_MEM_WRITE_ONLY" : "CL_MEM_READ_ONLY");
    for (std::size_t other = 0; isRead && other < memories.size(); ++other) {
        if (memories[other] == memories[position] && !signature.parameters[other].isConst)
            report(
                ProblemKind::AliasedImage, Severity::Warning,
                Message::tr("%1 gets %2 both as %3, to read, and as %4, to write. OpenCL leaves the result undefined."),
                nameOfParameter(signature, other));
    }
}

void ArgumentChecks::replace(CallIndex call, ObjectIndex kernel, std::size_t position, const Binding& earlier)
{
    if (m_trace.threads().size() < 2 || earlier.setting == none)
        return;
    auto& replacements = m_threads[kernel].replacements;
    std::erase_if(replacements, [&](const Replacement& one) {
        return one.launch == none && one.position == position && threadOf(one.own) == threadOf(call);
    });
    if (!earlier.launched && threadOf(earlier.setting) != threadOf(call) && replacements.size() < 64)
        replacements.push_back({position, earlier.setting});
}

void ArgumentChecks::checkThreads(CallIndex call, ObjectIndex kernel, std::span<const Binding> bindings)
{
    if (m_trace.threads().size() < 2)
        return;
    KernelThreads& threads = m_threads[kernel];
    if (!holds(threads.launchers, threadOf(call)) && threads.launchers.size() < 256)
        threads.launchers.push_back(threadOf(call));
    const auto isSame = [this](CallIndex first, CallIndex second) {
        const trace::CallFields one(m_trace, first);
        const trace::CallFields other(m_trace, second);
        return one.id == other.id && one.at(2) == other.at(2) &&
               (one.id != FunctionId::clSetKernelArg || one.blob(3) == other.blob(3));
    };
    const Kernel& signature = *m_trace.signatureOf(kernel);
    for (Replacement& one : threads.replacements) {
        if (one.launch == none && threadOf(one.own) == threadOf(call))
            std::tie(one.other, one.launch) = std::pair(bindings[one.position].setting, call);
    }
    std::erase_if(threads.replacements, [&](const Replacement& one) {
        if (one.launch == none || one.position >= signature.parameters.size() || isSame(one.own, one.other))
            return one.launch != none;
        // A thread that never launches the kernel sets its arguments for the others.
        if (!holds(threads.launchers, threadOf(one.other)))
            return false;
        m_problems.add(ProblemKind::ReplacedArgument, {0, keyOf(&signature)}, [&] {
            return Problem{
                {},
                Severity::Warning,
                Message::tr(
                    "Thread %1 set argument %2 of %3 at call %4, and thread %5 replaced it before the launch. Unless that is meant, give each thread a kernel of its own.")
                    .with(threadName(m_trace, threadOf(one.own)), nameOfParameter(signature, one.position),
                          nameOfObject(m_trace, kernel), one.own, threadName(m_trace, threadOf(one.other))),
                one.launch,
                {one.own, one.other},
                kernel};
        });
        return true;
    });
}

} // namespace cldeck
