#include "core/protocol/frames.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/protocol/common_fields.h"

namespace cldeck::protocol {

CLDECK_FIELDS(Constant, name, number);
CLDECK_FIELDS(Tolerance, ulp, absolute, relative, floatsOnly, scaled, packsIntegers);
CLDECK_FIELDS(Comparison, mismatches, firstIndex, worstUlp, worstError);
CLDECK_FIELDS(MemoryPlan, kind, flags, imageType, order, channelType, normalized, addressing, filter, parent, offset,
              packets);
CLDECK_FIELDS(CopyPart, from, to, bytes, rows, fromPitch, toPitch);
CLDECK_FIELDS(PlannedLaunch, launch);
CLDECK_FIELDS(PlannedCopy, source, destination, part);
CLDECK_FIELDS(PlannedFill, buffer, element);
CLDECK_FIELDS(PlannedSwap, buffer, other);
CLDECK_FIELDS(PlannedLoop, iterations);
CLDECK_FIELDS(Transfers, bytes, uploadNanoseconds, downloadNanoseconds);
/// The target and the connection are not sent: a worker does not know how its machine is reached.
template <>
struct Fields<Driver> {
    static auto of(auto& driver) { return std::tie(driver.library, driver.origin, driver.file); }
};
CLDECK_FIELDS(DriverFailure, driver, message);
CLDECK_FIELDS(DeviceSlot, platform, device);
CLDECK_FIELDS(OfferedFormat, imageType, order, channelType, access);
CLDECK_FIELDS(DeviceExtras, imageFormats, preferredGroupMultiple);
CLDECK_FIELDS(Header, name, text);
CLDECK_FIELDS(ProgramText, units, headers, folders, options, form, apart);
CLDECK_FIELDS(PointerUse, types, mayWrite, isExchanged);
CLDECK_FIELDS(Parameter, name, type, space, isConst, layout, use);
CLDECK_FIELDS(Kernel, name, parameters, requiredLocal, maxWorkGroup, localBytes, privateBytes, preferredMultiple);
CLDECK_FIELDS(Dialect, addressBits, extensions, openClVersion, images);
CLDECK_FIELDS(Location, file, line, column);
CLDECK_FIELDS(Diagnostic, severity, location, message, notes, origins, hasFix);
CLDECK_FIELDS(SourceRange, start, end);
CLDECK_FIELDS(Symbol, name, kind, location);
CLDECK_FIELDS(Analysis, diagnostics, inactive, symbols);
CLDECK_FIELDS(Completion, name, kind, detail);
CLDECK_FIELDS(Signature, result, name, parameters);
CLDECK_FIELDS(TextEdit, range, text);
CLDECK_FIELDS(Fix, title, edits);
CLDECK_FIELDS(CodeAnswer, completions, signatures, argument, declaration, expansion, remark, builtin, definition, name,
              uses, taken, fixes);
CLDECK_FIELDS(Origin, fill, seed, bytes, variable, file, shared);
/// A pointer means nothing to another process.
template <>
struct Fields<std::shared_ptr<const SharedMemory>> {
    static std::tuple<> of(auto& /*value*/) { return {}; }
};
CLDECK_FIELDS(BufferPlan, name, layout, count, shape, contents, expected, tolerance, writable, guardBytes, memory);
CLDECK_FIELDS(ArgumentPlan, kind, bytes, number);
CLDECK_FIELDS(LaunchPlan, kernel, global, local, offset, arguments);
CLDECK_FIELDS(RunPlan, constants, buffers, launches, steps, deviceQueue, stepLimit);
CLDECK_FIELDS(Refusal, call, code, launch, item);
CLDECK_FIELDS(Overrun, launch, buffer, element);
CLDECK_FIELDS(Check, variable, comparison, actual, expected, vacuous, expectsNan);
CLDECK_FIELDS(Sample, queued, submitted, started, ended, hostNanoseconds);
CLDECK_FIELDS(IncludedFile, name, path, text, macro);
CLDECK_FIELDS(DriverMacro, name, expansion);
CLDECK_FIELDS(SourceUnit, source, options, headers, macros);
CLDECK_FIELDS(ProbePoint, line, expression, visit);
CLDECK_FIELDS(InstrumentRequest, units, folders, dialect, kernel, kind, probe);
CLDECK_FIELDS(MacroQuestion, unit, names, options);
CLDECK_FIELDS(CheckSite, kind, use, line, macro, macroLine, operation, detail, inner);
CLDECK_FIELDS(CheckedObject, name, type, elementSize, kind);
CLDECK_FIELDS(CheckGap, kind, line, name);
CLDECK_FIELDS(Instrumented, questions, units, sites, objects, parameters, gaps, hidesWrites, findsPointers, legend);
CLDECK_FIELDS(DeviceFinding, found, line, macro, macroLine);
CLDECK_FIELDS(LaunchCheck, findings, gaps, obstacle);

CLDECK_FIELDS(Drivers, drivers, unreadable, loader, cpuinfo);
CLDECK_FIELDS(ListExtras, slot);
CLDECK_FIELDS(Measure, slot, peak, brief);
CLDECK_FIELDS(Measured, number);
CLDECK_FIELDS(RawProperty, name, status, size, bytes);
CLDECK_FIELDS(RawPlatform, properties, deviceStatus, devices);
CLDECK_FIELDS(Platforms, platforms, file, loadError);
CLDECK_FIELDS(Build, slot, program);
CLDECK_FIELDS(Built, status, logs, kernels, nanoseconds);
CLDECK_FIELDS(Run, plan, sources);
CLDECK_FIELDS(CheckedLaunch::Moment, stepsBefore, iteration);
CLDECK_FIELDS(CheckedLaunch, check, moments, iterations);
CLDECK_FIELDS(Ran, refusal, overrun, samples, transfers, checks, changed, checkedLaunches);
CLDECK_FIELDS(Repeat, least, most, budgetNanoseconds);
CLDECK_FIELDS(Repeated, refusal, samples);
CLDECK_FIELDS(Read, buffer, offset, size, file);
CLDECK_FIELDS(TryVariant, variant, inputs, plan, keep);
CLDECK_FIELDS(TimeVariant, variant, repeats);
CLDECK_FIELDS(Chunk, bytes);
CLDECK_FIELDS(TellPlugin, bytes);
CLDECK_FIELDS(LocalSize, sides);
CLDECK_FIELDS(Inspect, buffer, moment, query);
CLDECK_FIELDS(Describe, program, dialect, types, withFunctions);
CLDECK_FIELDS(Described, kernels, layouts, functions, hasErrors);
CLDECK_FIELDS(SourceView, program, dialect, unit);
CLDECK_FIELDS(Analyse, view);
CLDECK_FIELDS(AskAboutCode, view, question, header, offset);
CLDECK_FIELDS(Instrument, request);
CLDECK_FIELDS(InstrumentAnswer, answer);
CLDECK_FIELDS(InstrumentForDevice, slot, request);
CLDECK_FIELDS(Activity, call, kernel, groups);
CLDECK_FIELDS(Printed, text);

CLDECK_FIELDS(replay::NewProgram, id, text, unitOptions, sources);
CLDECK_FIELDS(replay::NewMemory, id, size, flags, address, image, parent, offset, rowPitch, filling, mayBePointedTo,
              watchesReads);
CLDECK_FIELDS(replay::FreeMemory, id);
CLDECK_FIELDS(replay::Rows, memory, offset, width, rows, slices, rowPitch, slicePitch);
CLDECK_FIELDS(replay::Upload, to, bytes);
CLDECK_FIELDS(replay::Download, from);
CLDECK_FIELDS(replay::Copy, from, to);
CLDECK_FIELDS(replay::Fill, to, pattern);
CLDECK_FIELDS(replay::Argument, kind, bytes, part, sampler);
CLDECK_FIELDS(replay::Launch, program, kernel, global, local, offset, arguments, needsDeviceQueue, isChecked);
CLDECK_FIELDS(replay::TypedRows, part, layout, isNormalized);
CLDECK_FIELDS(replay::Keep, parts);
CLDECK_FIELDS(Nudging, seed, reach, sparesExact);
CLDECK_FIELDS(replay::Nudge, data, how);
CLDECK_FIELDS(replay::Launched, refusal, nanoseconds, check);
CLDECK_FIELDS(replay::Change, digest, changed, nan, infinity, hadNan, hadInfinity);
CLDECK_FIELDS(replay::Replayed, launches, contents, changes);
CLDECK_FIELDS(Replay, slot, operations);

namespace {

constexpr std::string_view magic = "CLDK";
constexpr std::size_t lengthOffset = 8;
constexpr std::uint64_t payloadLimit = std::uint64_t{1} << 36U;

template <typename T>
Bytes encodeFrame(const T& message)
{
    Bytes frame(magic);
    Writer writer(frame);
    writer.put(version);
    writer.put(std::uint64_t{0});
    writer.put(message);
    storeAs<std::uint64_t>(&frame[lengthOffset], frame.size() - headerSize);
    return frame;
}

} // namespace

tl::unexpected<Error> damaged()
{
    return fail(Fault::Driver, Message::tr("A message from a helper process is damaged."));
}

Bytes encode(const Request& request)
{
    return encodeFrame(request);
}

Bytes encode(const Response& response)
{
    return encodeFrame(response);
}

Result<std::uint64_t> payloadSize(std::string_view header)
{
    if (header.size() < headerSize || !header.starts_with(magic)) {
        return fail(Fault::Driver, Message::tr("A helper process sent \"%1\" instead of a message.")
                                       .with(validUtf8(abbreviated(trimmed(header)))));
    }
    if (const auto theirs = loadAs<std::uint32_t>(&header[magic.size()]); theirs != version) {
        return fail(Fault::Driver,
                    Message::tr("A helper process speaks protocol %1 instead of %2. Install cldeck again.")
                        .with(theirs, version));
    }
    const auto size = loadAs<std::uint64_t>(&header[lengthOffset]);
    if (size > payloadLimit)
        return damaged();
    return size;
}

std::optional<Bytes> readPayload(const Descriptor& stream)
{
    Bytes bytes(headerSize, '\0');
    const auto size = stream.readExactly(bytes.data(), bytes.size()) ? payloadSize(bytes) : damaged();
    bytes.resize(size.value_or(0));
    return size && stream.readExactly(bytes.data(), bytes.size()) ? std::optional(std::move(bytes)) : std::nullopt;
}

Result<Request> decodeRequest(std::string_view payload)
{
    return decodePayload<Request>(payload);
}

Result<Response> decodeResponse(std::string_view payload)
{
    return decodePayload<Response>(payload);
}

} // namespace cldeck::protocol
