#include "core/trace/calls/call_text.h"

#include "core/api/constants.h"
#include "core/api/properties.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/devices/decode.h"
#include "core/model/kernel_names.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::none;

constexpr std::size_t itemsShown = 32;

ValueText quotedText(std::string_view bytes)
{
    constexpr std::size_t shown = 100;
    std::string whole = validUtf8(bytes.substr(0, bytes.find('\0')));
    std::string start = abbreviated(whole, shown);
    const bool all = start == whole && !contains(whole, "\n");
    start = replaced(replaced(std::move(start), "\r", ""), "\n", "\\n");
    std::ranges::replace_if(start, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return {'"' + start + '"', {}, all ? "" : std::move(whole)};
}

std::string bytesText(std::string_view bytes)
{
    const std::vector<std::uint8_t> start(bytes.begin(),
                                          bytes.begin() + std::min<std::ptrdiff_t>(std::ssize(bytes), itemsShown));
    return fmt::format("<{:02x}{}>", fmt::join(start, " "),
                       bytes.size() > itemsShown ? fmt::format(" … {} B", bytes.size()) : "");
}

std::vector<std::uint64_t> numbersIn(std::string_view bytes, std::size_t each)
{
    std::vector<std::uint64_t> numbers(bytes.size() / each);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        std::memcpy(&numbers[index], &bytes[index * each], each);
    return numbers;
}

/// Shortens a parameter's name for the one-line form of the arguments.
std::string_view shortName(std::string_view parameter)
{
    static const std::map<std::string_view, std::string_view> names = {
        {"global_work_size", "global"}, {"local_work_size", "local"}, {"global_work_offset", "offset"},
        {"event_wait_list", "after"},   {"param_value", "value"},     {"param_value_size_ret", "size"}};
    const auto found = names.find(parameter);
    if (found != names.end())
        return found->second;
    return parameter.starts_with("blocking") ? "blocking" : parameter;
}

std::string declaration(const Parameter& parameter)
{
    const char* space = std::array{"", "global ", "constant ", "local "}.at(
        parameter.isPointer() ? static_cast<std::size_t>(parameter.space) : 0);
    return fmt::format(
        "{}{}{} {}", space,
        parameter.isConst && parameter.isPointer() && parameter.space != AddressSpace::Constant ? "const " : "",
        parameter.type, parameter.name);
}

} // namespace

std::string nameOfObject(const trace::Trace& trace, trace::ObjectIndex object)
{
    constexpr std::array<const char*, trace::objectKindCount> kinds = {
        "platform", "device", "context",        "queue",     "buffer", "sampler", "program",
        "kernel",   "event",  "command-buffer", "semaphore", "image",  "pipe"};
    const trace::Object& found = trace.objects()[object];
    std::string name(trace.givenName(object));
    if (const Kernel* kernel = trace.signatureOf(object); kernel != nullptr && name.empty())
        name = readableKernelName(kernel->name);
    return fmt::format("{}#{}{}", kinds.at(static_cast<std::size_t>(found.kind)), found.ordinal,
                       name.empty() ? "" : "(" + abbreviated(name) + ")");
}

std::string threadName(const trace::Trace& trace, std::uint32_t thread)
{
    const std::string number = std::to_string(thread + 1);
    return trace.records().header().processes > 1
               ? fmt::format("{} (pid {})", number, trace.threads()[thread].process->id)
               : number;
}

CallText::CallText(const trace::Trace& trace, trace::CallIndex call, Radix radix)
    : m_trace(trace), m_call(call), m_radix(radix), m_values(trace, call)
{
}

trace::ObjectIndex CallText::objectOf(std::uint64_t handle, bool output) const
{
    const trace::HandleSpace& handles = m_trace.processOf(m_call).handles;
    return output ? handles.findNew(handle, m_call, m_trace.objects()) : handles.find(handle, m_call);
}

void CallText::addNumber(ValueText& into, Meaning meaning, std::uint64_t number, bool output) const
{
    if (const auto object = isHandle(meaning) && number != 0 ? objectOf(number, output) : none; object != none) {
        into.text += nameOfObject(m_trace, object);
        into.objects.push_back(object);
    } else if (isHandle(meaning) || meaning == Meaning::Pointer) {
        into.text += number == 0 ? "NULL" : fmt::format("{:#x}", number);
    } else if (const std::string name = namedValue(meaning, number); !name.empty()) {
        into.text += name;
    } else {
        into.text += m_radix == Radix::Decimal ? std::to_string(number) : fmt::format("{:#x}", number);
    }
}

void CallText::addProperties(ValueText& into, std::span<const std::uint64_t> list) const
{
    for (std::size_t index = 0; index < std::min(list.size(), itemsShown) && list[index] != 0; index += 2) {
        const ApiConstant* key = findConstant(list[index]);
        into.text += (index > 0 ? ", " : "") + constantName(list[index]) + ": ";
        // The counts of a partition are the one value that is a list.
        if (list[index] == CL_DEVICE_PARTITION_BY_COUNTS) {
            addNumbers(into, Meaning::Integer, list.subspan(index + 1), false);
            return;
        }
        addNumber(into, key != nullptr ? key->meaning : Meaning::Pointer, index + 1 < list.size() ? list[index + 1] : 0,
                  false);
    }
}

void CallText::addNumbers(ValueText& into, Meaning meaning, std::span<const std::uint64_t> numbers, bool output) const
{
    constexpr std::array imageMembers = {"image_type", "width",       "height",         "depth",       "array_size",
                                         "row_pitch",  "slice_pitch", "num_mip_levels", "num_samples", "buffer"};
    into.text += '{';
    if (meaning == Meaning::PropertyList)
        addProperties(into, std::exchange(numbers, {}));
    for (std::size_t index = 0; index < std::min(numbers.size(), itemsShown); ++index) {
        Meaning each = meaning == Meaning::ImageFormat ? Meaning::Constant : meaning;
        if (meaning == Meaning::ImageDescription && index > 0 && (numbers[index] == 0 || index >= imageMembers.size()))
            continue;
        into.text += index > 0 ? ", " : "";
        if (meaning == Meaning::ImageDescription && index == 0) {
            each = Meaning::Constant;
        } else if (meaning == Meaning::ImageDescription) {
            into.text += std::string(imageMembers.at(index)) + ": ";
            each = index + 1 == imageMembers.size() ? Meaning::MemoryHandle : Meaning::Integer;
        } else if (meaning == Meaning::BufferRegion) {
            into.text += index == 0 ? "origin: " : "size: ";
        }
        addNumber(into, each, numbers[index], output);
    }
    into.text += numbers.size() > itemsShown ? fmt::format(", … {}}}", numbers.size()) : "}";
}

const Parameter* CallText::parameter() const
{
    const Kernel* kernel = m_trace.signatureOf(objectOf(m_values["kernel"].number()));
    const std::uint64_t index = m_values["arg_index"].number();
    return kernel != nullptr && index < kernel->parameters.size() && !kernel->parameters[index].type.empty()
               ? &kernel->parameters[index]
               : nullptr;
}

std::string CallText::kernelParameter() const
{
    const Parameter* known = parameter();
    return known != nullptr ? declaration(*known) : fmt::format("arg {}", m_values["arg_index"].number());
}

ValueText CallText::kernelArgument(const trace::Values& given) const
{
    const Parameter* known = parameter();
    const std::string_view bytes = given.blob();
    if (given.isNull)
        return {known != nullptr && known->isBuffer() ? "NULL"
                                                      : fmt::format("local[{}]", m_values["arg_size"].number())};
    if (known != nullptr && !known->isPointer() && !known->isPipe() && known->layout &&
        known->layout->size == bytes.size())
        return {formatElement(*known->layout, bytes.data(), m_radix)};
    // If the type is unknown, eight bytes that equal a known handle are almost surely that handle.
    if (const auto handle = bytes.size() == 8 ? std::optional(loadAs<std::uint64_t>(bytes.data())) : std::nullopt;
        handle && ((known != nullptr && known->takesVariable()) || objectOf(*handle) != none)) {
        ValueText value;
        addNumber(value, Meaning::MemoryHandle, *handle, false);
        return value;
    }
    return {bytesText(bytes)};
}

ValueText CallText::answer(std::string_view bytes) const
{
    const std::uint64_t name = m_values["param_name"].number();
    const ApiConstant* query = findConstant(name);
    if (const PropertySpec* spec = query == nullptr ? findPropertySpec(constantName(name)) : nullptr) {
        if (spec->type == PropertyType::Text || spec->type == PropertyType::Words)
            return quotedText(bytes);
        const Property property =
            decodeProperties({{std::string(spec->name), 0, bytes.size(), std::string(bytes)}}).items.at(0);
        if (spec->type == PropertyType::Bool)
            return {namedValue(Meaning::Bool, property.value == PropertyValue(true) ? 1 : 0)};
        if (const auto* number = std::get_if<std::uint64_t>(&property.value))
            return {m_radix == Radix::Decimal ? std::to_string(*number) : fmt::format("{:#x}", *number)};
        if (property.error.empty())
            return {abbreviated(describeValueBriefly(property).render(), 200)};
    }
    if (query != nullptr && query->meaning == Meaning::Text)
        return quotedText(bytes);
    if (query == nullptr || query->meaning == Meaning::Binary || bytes.size() % query->size != 0)
        return {bytesText(bytes)};
    ValueText value;
    if (const auto numbers = numbersIn(bytes, query->size);
        numbers.size() == 1 && query->meaning != Meaning::PropertyList)
        addNumber(value, query->meaning, numbers.front(), false);
    else
        addNumbers(value, query->meaning, numbers, false);
    return value;
}

ValueText CallText::argument(std::size_t position) const
{
    const ApiParameter& slot = m_values.function.places.at(position);
    const trace::Values& given = m_values.arguments.at(position);
    if (slot.meaning == Meaning::ArgumentValue)
        return kernelArgument(given);
    if (given.isNull)
        return {"NULL"};
    if (slot.isOutput && (!m_values.returned || (m_values.status != 0 && slot.meaning != Meaning::Status)))
        return {"?"};
    ValueText value;
    if (slot.meaning == Meaning::Status) {
        value.text = errorName(m_values.status);
    } else if (slot.meaning == Meaning::QueryAnswer) {
        value = answer(given.blob());
    } else if (slot.meaning == Meaning::Text || slot.meaning == Meaning::Texts) {
        value = quotedText(fmt::to_string(fmt::join(given.blobs, slot.second >= 0 ? "" : ", ")));
    } else if (slot.wire() == Wire::Blob || slot.wire() == Wire::Blobs) {
        for (const std::string_view blob : std::span(given.blobs).first(std::min(given.blobs.size(), itemsShown)))
            value.text += (value.text.empty() ? "" : ", ") + bytesText(blob);
    } else if (slot.lengthKind == ApiParameter::Length::None && slot.meaning < Meaning::PropertyList) {
        addNumber(value, slot.meaning, given.number(), slot.isOutput);
    } else {
        addNumbers(value, slot.meaning, given.numbers, slot.isOutput);
    }
    return value;
}

ValueText CallText::result() const
{
    ValueText value;
    if (!m_values.returned || m_values.function.result == Meaning::Nothing)
        return value;
    if (m_values.status != 0 || m_values.function.result == Meaning::Status)
        value.text = m_values.status == 0 ? "CL_SUCCESS" : errorName(m_values.status);
    else
        addNumber(value, m_values.function.result, m_values.result, true);
    return value;
}

std::string CallText::arguments() const
{
    const auto parameters = m_values.function.parameters();
    if (setsArgument(m_trace.calls()[m_call].function)) {
        const std::string size = m_values.status != 0 && parameters.size() == 4 ? ", arg_size=" + argument(2).text : "";
        return fmt::format("{}, {} = {}{}", argument(0).text, kernelParameter(), argument(parameters.size() - 1).text,
                           size);
    }
    // The length of a list that is shown is redundant, unless it may be what the driver refused.
    std::array<bool, mostParameters> implied = {};
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const ApiParameter& slot = parameters[index];
        const bool shown = !m_values.arguments[index].isNull;
        if (slot.lengthKind != ApiParameter::Length::Given)
            continue;
        const auto length = static_cast<std::size_t>(slot.length);
        implied[length] = implied[length] || (shown ? m_values.status == 0 : m_values.arguments[length].number() == 0);
        if (slot.second >= 0 && shown)
            implied[static_cast<std::size_t>(slot.second)] = true;
    }
    std::string line;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const ApiParameter& slot = parameters[index];
        if (implied[index] || slot.meaning == Meaning::Status)
            continue;
        const std::string text = argument(index).text;
        const bool speaks =
            (isHandle(slot.meaning) && slot.wire() == Wire::Single) || slot.meaning == Meaning::Constant;
        if ((text == "NULL" && !speaks) || text == "?")
            continue;
        line += fmt::format("{}{}{}{}", line.empty() ? "" : ", ", speaks ? "" : shortName(slot.name), speaks ? "" : "=",
                            text);
    }
    return line;
}

bool CallText::touches(trace::ObjectIndex object) const
{
    // Most calls do not hold the handle at all, which is quick to see.
    const std::uint64_t handle = m_trace.objects()[object].handle;
    const std::string_view bytes(reinterpret_cast<const char*>(&handle), sizeof handle);
    for (std::size_t index = 0; index < m_values.function.count; ++index) {
        const trace::Values& given = m_values.arguments[index];
        if (std::ranges::count(given.numbers, handle) == 0 && !contains(given.blob(), bytes))
            continue;
        const ApiParameter& slot = m_values.function.places[index];
        if (isHandle(slot.meaning) ? objectOf(handle, slot.isOutput) == object
                                   : std::ranges::count(argument(index).objects, object) > 0)
            return true;
    }
    return m_values.result == handle && std::ranges::count(result().objects, object) > 0;
}

} // namespace cldeck
