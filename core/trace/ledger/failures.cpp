#include "core/trace/ledger/failures.h"

#include "core/api/constants.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/compiler/log_lines.h"
#include "core/trace/calls/call_details.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;

Message aboveLimit(const std::string& subject, std::uint64_t value, std::string_view limit, std::uint64_t most)
{
    return most != 0 && value > most ? Message::tr("%1 is %2, and %3 is %4.").with(subject, value, limit, most)
                                     : Message();
}

/// Each rule gives a cause, or nothing.
class FailureRules {
public:
    FailureRules(const Ledger& ledger, CallIndex call)
        : m_ledger(ledger), m_trace(ledger.trace()), m_call(m_trace, call), m_text(m_trace, call)
    {
    }

    [[nodiscard]] Message cause() const
    {
        for (const auto rule :
             {&FailureRules::handles, &FailureRules::arguments, &FailureRules::sizes, &FailureRules::localMemory,
              &FailureRules::setting, &FailureRules::ranges, &FailureRules::allocation, &FailureRules::program}) {
            if (Message found = (this->*rule)(); !found.empty())
                return found;
        }
        return {};
    }

private:
    [[nodiscard]] ObjectIndex object(std::string_view parameter) const { return m_text.objectOf(m_call(parameter)); }
    [[nodiscard]] const Kernel* kernel() const { return m_trace.signatureOf(object("kernel")); }

    /// Returns a property of the queue's device or, if that is unknown, the largest value of any device.
    [[nodiscard]] std::uint64_t fact(std::uint64_t name, std::size_t item = 0) const
    {
        const ObjectIndex queue = object("command_queue");
        const ObjectIndex device = queue != none && m_trace.objects()[queue].kind == trace::ObjectKind::Queue
                                       ? m_trace.objects()[queue].detail
                                       : none;
        std::uint64_t most = 0;
        for (const auto& [key, bytes] : m_trace.processOf(m_call.index).facts) {
            std::uint64_t value = 0;
            if (key.second == name && (device == none || key.first == m_trace.objects()[device].handle) &&
                8 * item < bytes.size())
                std::memcpy(&value, &bytes[8 * item], std::min<std::size_t>(bytes.size() - (8 * item), 8));
            most = std::max(most, value);
        }
        return most;
    }

    [[nodiscard]] Message aboveFact(const std::string& subject, std::uint64_t value, std::uint64_t name,
                                    std::size_t item = 0) const
    {
        return aboveLimit(subject, value, constantName(name), fact(name, item));
    }

    [[nodiscard]] Message handles() const
    {
        Message found;
        ObjectIndex first = none;
        for (int position = 0; const ApiParameter& parameter : m_call.function.parameters()) {
            const bool optional = parameter.meaning <= Meaning::DeviceHandle;
            m_call.forEach(isHandle(parameter.meaning) && !parameter.isOutput && !optional ? position : -1,
                           [&](std::uint64_t handle) {
                               const ObjectIndex given = m_text.objectOf(handle);
                               const ObjectState state = m_ledger.stateOf(given);
                               first = first == none && state.context != none ? given : first;
                               if (given == none && (handle == 0 || !m_trace.hasGaps()))
                                   found =
                                       Message::tr("%1 is %2, which is not a valid object.")
                                           .with(parameter.name, handle == 0 ? "NULL" : fmt::format("{:#x}", handle));
                               else if (state.released != none && state.dependants == 0)
                                   found = Message::tr("%1 is %2, which has been released.")
                                               .with(parameter.name, nameOfObject(m_trace, given));
                               else if (state.context != none && state.context != m_ledger.stateOf(first).context)
                                   found = Message::tr("%1 and %2 belong to different contexts.")
                                               .with(nameOfObject(m_trace, first), nameOfObject(m_trace, given));
                           });
            ++position;
        }
        return found;
    }

    [[nodiscard]] Message arguments() const
    {
        const auto settings = argumentsOfLaunch(m_trace, m_call.index);
        const auto unset = std::ranges::find(settings, none);
        return unset == settings.end() || m_call.status != CL_INVALID_KERNEL_ARGS
                   ? Message()
                   : describeUnset(m_trace, object("kernel"), static_cast<std::size_t>(unset - settings.begin()));
    }

    [[nodiscard]] Message sizes() const
    {
        if (m_call.id != FunctionId::clEnqueueNDRangeKernel)
            return {};
        const std::uint64_t dimensions = m_call("work_dim");
        if (dimensions < 1 || dimensions > 3)
            return Message::tr("work_dim is %1, and must be 1, 2 or 3.").with(dimensions);
        const Kernel known = kernel() != nullptr ? *kernel() : Kernel();
        std::uint64_t items = 1;
        Message uneven;
        for (std::size_t axis = 0; axis < dimensions; ++axis) {
            const std::uint64_t global = m_call("global_work_size", axis);
            const std::uint64_t local = m_call("local_work_size", axis);
            const std::string subject = fmt::format("local_work_size[{}]", axis);
            if (global == 0)
                return Message::tr("%1 is 0.").with(fmt::format("global_work_size[{}]", axis));
            if (axis < known.requiredLocal.size() && local != known.requiredLocal[axis])
                return Message::tr("%1 is %2, and %3 is %4.")
                    .with(subject, local, "reqd_work_group_size", known.requiredLocal[axis]);
            if (Message found = aboveFact(subject, local, CL_DEVICE_MAX_WORK_ITEM_SIZES, axis); !found.empty())
                return found;
            if (local != 0 && global % local != 0)
                uneven =
                    Message::tr("%1 is %2, which does not divide the global size %3.").with(subject, local, global);
            items *= local;
        }
        const std::string product =
            dimensions == 1 ? "local_work_size[0]" : fmt::format("∏ local_work_size {}", m_text.argument(5).text);
        for (Message found :
             {items > known.maxWorkGroup ? aboveFact(product, items, CL_DEVICE_MAX_WORK_GROUP_SIZE) : Message(), uneven,
              aboveLimit(product, items, "CL_KERNEL_WORK_GROUP_SIZE", known.maxWorkGroup)}) {
            if (!found.empty())
                return found;
        }
        return {};
    }

    [[nodiscard]] Message localMemory() const
    {
        if (!isLaunch(m_call.id) || kernel() == nullptr)
            return {};
        std::uint64_t bytes = kernel()->localBytes;
        for (const CallIndex setting : argumentsOfLaunch(m_trace, m_call.index)) {
            if (setting != none && m_trace.calls()[setting].function == FunctionId::clSetKernelArg) {
                const trace::CallValues values(m_trace, setting);
                bytes += values["arg_value"].isNull ? values["arg_size"].number() : 0;
            }
        }
        const std::uint64_t most = fact(CL_DEVICE_LOCAL_MEM_SIZE);
        return most != 0 && bytes > most
                   ? Message::tr("The launch needs %1 bytes of local memory, and CL_DEVICE_LOCAL_MEM_SIZE is %2.")
                         .with(bytes, most)
                   : Message();
    }

    [[nodiscard]] Message setting() const
    {
        if (!setsArgument(m_call.id) || kernel() == nullptr)
            return {};
        const std::uint64_t position = m_call("arg_index");
        if (position >= kernel()->parameters.size())
            return Message::tr("arg_index is %1, and the number of parameters of %2 is %3.")
                .with(position, kernel()->name, kernel()->parameters.size());
        const Parameter& parameter = kernel()->parameters[position];
        const std::uint64_t wanted = parameter.takesVariable()                    ? sizeof(cl_mem)
                                     : parameter.layout && !parameter.isPointer() ? parameter.layout->size
                                                                                  : 0;
        if (m_call.id == FunctionId::clSetKernelArg && wanted != 0 && wanted != m_call("arg_size"))
            return Message::tr("arg_size is %1, and \"%2\" takes %3 bytes.")
                .with(m_call("arg_size"), m_text.kernelParameter(), wanted);
        return Message::tr("\"%1\" cannot be %2.")
            .with(m_text.kernelParameter(), m_text.argument(m_call.function.count - 1).text);
    }

    [[nodiscard]] Message rangeIn(std::string_view parameter) const
    {
        const MemoryIndex index = m_ledger.memory().ofObject(object(parameter));
        if (index == none)
            return {};
        const Memory& memory = m_ledger.memory().all()[index];
        const std::string side(parameter.starts_with("src_") || parameter.starts_with("dst_") ? parameter.substr(0, 4)
                                                                                              : "");
        const Message beyond = Message::tr("%1 is %2 and %3 is %4, but %5 ends at %6.");
        for (std::size_t axis = 0; axis < 3 && !memory.image.empty(); ++axis) {
            const std::uint64_t origin = m_call(side + "origin", axis);
            if (const std::uint64_t extent = m_call("region", axis); origin + extent > memory.image[axis])
                return beyond.with(fmt::format("{}origin[{}]", side, axis), origin, fmt::format("region[{}]", axis),
                                   extent, m_ledger.memory().name(index), memory.image[axis]);
        }
        const bool isSub = m_call.id == FunctionId::clCreateSubBuffer;
        const std::uint64_t offset = isSub ? m_call("buffer_create_info") : m_call(side + "offset");
        const std::uint64_t size = isSub ? m_call("buffer_create_info", 1) : m_call("size");
        if (memory.image.empty() && (size > memory.size || offset > memory.size - size))
            return beyond.with(isSub ? "origin" : side + "offset", offset, "size", size, m_ledger.memory().name(index),
                               memory.size);
        if (const std::uint64_t unit = isSub ? fact(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8 : m_call("pattern_size");
            unit != 0 && offset % unit != 0)
            return Message::tr("%1 is %2, and must be a multiple of %3.")
                .with(isSub ? "origin" : "offset", offset, unit);
        constexpr std::uint64_t hostLimits = CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY;
        if (m_call.status == CL_INVALID_OPERATION && (memory.flags & hostLimits) != 0)
            return Message::tr("%1 was created with %2.")
                .with(m_ledger.memory().name(index), namedValue(Meaning::MemoryFlags, memory.flags & hostLimits));
        return {};
    }

    [[nodiscard]] Message ranges() const
    {
        for (const ApiParameter& parameter : m_call.function.parameters()) {
            if (Message found = parameter.meaning == Meaning::MemoryHandle ? rangeIn(parameter.name) : Message();
                !found.empty())
                return found;
            const bool needed = parameter.name == "size" || parameter.name == "ptr" || parameter.name == "region";
            if (needed && m_call(parameter.name) == 0)
                return Message::tr("%1 is 0.").with(parameter.name);
        }
        return {};
    }

    [[nodiscard]] Message allocation() const
    {
        if (m_call.function.result != Meaning::MemoryHandle)
            return {};
        const auto shown = [this](std::string_view name) {
            const int position = m_call.function.find(name);
            return position < 0 ? std::string() : m_text.argument(static_cast<std::size_t>(position)).text;
        };
        if (m_call.status == CL_INVALID_HOST_PTR)
            return Message::tr("%1 is %2, and %3 is %4.").with("host_ptr", shown("host_ptr"), "flags", shown("flags"));
        if (m_call.status == CL_IMAGE_FORMAT_NOT_SUPPORTED)
            return Message::tr("The device does not offer the format %1.").with(shown("image_format"));
        const bool isFlat = m_call.id == FunctionId::clCreateImage2D || m_call("image_desc") == CL_MEM_OBJECT_IMAGE2D;
        return joined(aboveFact("size", m_call("size"), CL_DEVICE_MAX_MEM_ALLOC_SIZE), " ",
                      isFlat ? joined(aboveFact("image_width", m_call("image_width") + m_call("image_desc", 1),
                                                CL_DEVICE_IMAGE2D_MAX_WIDTH),
                                      " ",
                                      aboveFact("image_height", m_call("image_height") + m_call("image_desc", 2),
                                                CL_DEVICE_IMAGE2D_MAX_HEIGHT))
                             : Message());
    }

    [[nodiscard]] Message program() const
    {
        if (m_call.status == CL_INVALID_KERNEL_NAME)
            return Message::tr("The program has no kernel %1.").with(m_text.argument(1).text);
        for (trace::Record note : m_trace.notesOf(m_call.index)) {
            note.fields.number();
            note.fields.number();
            const std::string log = note.is(trace::Code::BuildLog) ? validUtf8(note.fields.blob()) : "";
            for (const std::string_view line : split(log, '\n')) {
                if (const auto parsed = parseLogLine(line); parsed && parsed->severity == Severity::Error)
                    return parsed->place.line > 0 ? Message::tr("Line %1: %2").with(parsed->place.line, parsed->text)
                                                  : Message::verbatim(parsed->text);
            }
        }
        const int options = m_call.function.find("options");
        return m_call.blob(options).empty() ? Message()
                                            : Message::tr("The driver may not know one of these options: %1")
                                                  .with(validUtf8(m_call.blob(options)));
    }

    const Ledger& m_ledger;
    const trace::Trace& m_trace;
    trace::CallFields m_call;
    CallText m_text;
};

} // namespace

Message causeOfFailure(const Ledger& ledger, CallIndex call)
{
    return FailureRules(ledger, call).cause();
}

Message describeUnset(const trace::Trace& trace, ObjectIndex kernel, std::size_t position)
{
    const Parameter& parameter = trace.signatureOf(kernel)->parameters.at(position);
    const std::string name = parameter.name.empty() ? "" : " (" + parameter.type + " " + parameter.name + ")";
    return Message::tr("Argument %1 of %2 is not set.")
        .with(std::to_string(position) + name, nameOfObject(trace, kernel));
}

} // namespace cldeck
