#include "core/trace/format/notes.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/format/block_store.h"
#include "core/trace/format/writer.h"

#include <CL/cl.h>

namespace cldeck::trace {
namespace {

template <typename Write>
Result<> append(const fs::path& path, Write write)
{
    Destination destination(path, false);
    Stream stream;
    stream.open(&destination, 0);
    write(stream);
    stream.seal();
    if (destination.error() != 0)
        return badInput(Message::tr("Cannot write %1: %2.").with(path.string(), systemError(destination.error())));
    return {};
}

/// Stamps the record with the trace's start time, so that a reader sees it before any call.
template <typename... Values>
void writeFirst(Stream& stream, Code code, const Values&... values)
{
    stream.writeAt(stream.lastTicks(), bitsOf(code), values...);
}

Packed packSignature(const Kernel& kernel)
{
    constexpr std::array<std::uint64_t, 4> spaces = {CL_KERNEL_ARG_ADDRESS_PRIVATE, CL_KERNEL_ARG_ADDRESS_GLOBAL,
                                                     CL_KERNEL_ARG_ADDRESS_CONSTANT, CL_KERNEL_ARG_ADDRESS_LOCAL};
    Packed packed;
    packed.add(blobOf(kernel.name), kernel.parameters.size());
    for (const Parameter& parameter : kernel.parameters)
        packed.add(blobOf(parameter.name), blobOf(parameter.type), spaces.at(bitsOf(parameter.space)), 0U,
                   parameter.isConst ? CL_KERNEL_ARG_TYPE_CONST + 0U : 0U);
    return packed;
}

Result<> readBlocks(const RecordReader& reader, std::span<const std::uint64_t> blocks, std::span<char> into)
{
    std::vector<std::string_view> packed(blocks.size());
    std::ranges::transform(blocks, packed.begin(), [&reader](std::uint64_t block) {
        auto record = reader.at(block);
        return record && record->is(Code::Block) ? record->fields.blob() : std::string_view();
    });
    if (const auto damaged = unpackBlocks(packed, into))
        return badInput(Message::tr("The trace is damaged or cut off at byte %1.").with(blocks[*damaged]));
    for (std::size_t index = 0; index < blocks.size(); ++index)
        reader.release(blocks[index], packed[index].size());
    return {};
}

} // namespace

Kernel readSignature(Fields fields)
{
    Kernel kernel{validUtf8(fields.blob()), {}};
    for (std::uint64_t count = fields.number(); count > 0 && !fields.isBroken(); --count) {
        Parameter& parameter = kernel.parameters.emplace_back();
        parameter.name = validUtf8(fields.blob());
        parameter.type = validUtf8(fields.blob());
        const std::uint64_t space = fields.number();
        if (space >= CL_KERNEL_ARG_ADDRESS_GLOBAL && space <= CL_KERNEL_ARG_ADDRESS_CONSTANT)
            parameter.space = std::array{AddressSpace::Global, AddressSpace::Local, AddressSpace::Constant}.at(
                space - CL_KERNEL_ARG_ADDRESS_GLOBAL);
        const bool readOnly = fields.number() == CL_KERNEL_ARG_ACCESS_READ_ONLY;
        const std::uint64_t qualifiers = fields.number();
        parameter.isConst = readOnly || (qualifiers & CL_KERNEL_ARG_TYPE_CONST) != 0;
        if ((qualifiers & CL_KERNEL_ARG_TYPE_PIPE) != 0 && !parameter.isPipe())
            parameter.type.insert(0, "pipe ");
        parameter.layout = builtinLayout(parameter.elementType());
    }
    kernel.maxWorkGroup = fields.number();
    kernel.localBytes = fields.number();
    kernel.requiredLocal = fields.list();
    kernel.preferredMultiple = fields.number();
    return kernel;
}

std::vector<Frame> readFrames(Fields fields)
{
    std::vector<Frame> frames;
    while (!fields.rest().empty())
        frames.push_back({std::string(fields.blob()), fields.number()});
    return frames;
}

Invocation readInvocation(Fields fields)
{
    Invocation invocation;
    for (const std::string_view word : split(fields.blob(), '\0'))
        invocation.command.emplace_back(word);
    invocation.command.pop_back();
    invocation.folder = fields.blob();
    for (std::uint64_t count = fields.number(); count > 0 && !fields.isBroken(); --count) {
        const std::string name(fields.blob());
        invocation.environment[name] = fields.blob();
    }
    return invocation;
}

Snapshot readSnapshot(Fields fields)
{
    return {fields.number() != 0, fields.number(), fields.number(), fields.number(), fields.list(), fields.list()};
}

Result<Bytes> readContents(const RecordReader& reader, const Snapshot& snapshot)
{
    constexpr std::uint64_t limit = 4096 * mebibyte;
    if (snapshot.blocks.empty())
        return badInput(
            Message::tr("These contents were not recorded: the budget was spent, or the copy could not be made."));
    if (snapshot.size > limit)
        return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(limit)));
    // It grows piece by piece, so that a false size costs nothing.
    Bytes bytes;
    bytes.reserve(std::min(snapshot.size, snapshot.blocks.size() * blockSize));
    for (std::span rest(snapshot.blocks); !rest.empty();) {
        const auto piece = rest.first(std::min(rest.size(), blocksInPiece));
        const std::uint64_t size = std::min(piece.size() * blockSize, snapshot.size - bytes.size());
        bytes.resize(bytes.size() + size);
        CLDECK_CHECK(readBlocks(reader, piece, std::span(bytes).last(size)));
        rest = rest.subspan(piece.size());
    }
    if (bytes.size() != snapshot.size)
        return badInput(Message::tr("The trace is damaged or cut off at byte %1.").with(snapshot.blocks.back()));
    return bytes;
}

bool isTraceFile(const fs::path& path)
{
    const auto file = MappedFile::open(path);
    return path.extension() == ".cltrace" || (file && hasMagic(file->bytes()));
}

Result<> copyTrace(const fs::path& from, const fs::path& to, const std::stop_token& stop)
{
    constexpr std::uint64_t piece = 16 * mebibyte;
    CLDECK_TRY(const auto source, MappedFile::open(from));
    std::uint64_t done = 0;
    const auto next = [&]() -> Result<std::string> {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        std::string bytes(source.bytes().substr(done, piece));
        source.release(done, piece);
        done += bytes.size();
        return bytes;
    };
    return writeFileInPieces(to, next, Privacy::OwnerOnly);
}

Result<> createTrace(const fs::path& path, FileHeader header, const Invocation& invocation)
{
    if (const auto earlier = MappedFile::open(path); earlier && earlier->isLocked())
        return badInput(Message::tr("%1 is still being recorded.").with(path.string()));
    header.end = chunkAlignment;
    Bytes start(chunkAlignment, '\0');
    std::memcpy(start.data(), &header, sizeof header);
    // Always a new file, since a window may have the earlier trace mapped.
    CLDECK_CHECK(writeFileInPieces(path, [&start] { return std::exchange(start, {}); }, Privacy::OwnerOnly));
    std::string words;
    for (const std::string& word : invocation.command)
        words += word + '\0';
    Packed variables;
    variables.add(invocation.environment.size());
    for (const auto& [name, value] : invocation.environment)
        variables.add(blobOf(name), blobOf(value));
    return append(path, [&](Stream& stream) {
        writeFirst(stream, Code::CommandLine, blobOf(words), blobOf(invocation.folder.native()), variables);
    });
}

Result<> appendSymbols(const fs::path& path, const std::map<Frame, Symbol>& symbols)
{
    return append(path, [&symbols](Stream& stream) {
        for (const auto& [frame, symbol] : symbols)
            writeFirst(stream, Code::Symbol, blobOf(frame.module), frame.address, blobOf(symbol.function),
                       blobOf(symbol.file), symbol.line);
    });
}

Result<> appendParameters(const fs::path& path, const std::map<std::uint64_t, std::vector<Kernel>>& builds)
{
    return append(path, [&builds](Stream& stream) {
        for (const auto& [build, kernels] : builds) {
            Packed all;
            for (const Kernel& kernel : kernels) {
                const Packed one = packSignature(kernel);
                all.add(boundOf(one) + 1, one);
            }
            writeFirst(stream, Code::Parameters, build, all);
        }
    });
}

Result<> appendBookmark(const fs::path& path, std::uint64_t call, bool set)
{
    return append(path, [&](Stream& stream) { writeFirst(stream, Code::Bookmark, call, set ? 1U : 0U); });
}

Result<> appendName(const fs::path& path, std::uint64_t call, std::uint64_t handle, const std::string& name)
{
    return append(path, [&](Stream& stream) { writeFirst(stream, Code::Name, call, handle, blobOf(name)); });
}

void sealTrace(const fs::path& path)
{
    const auto reader = RecordReader::open(path);
    if (!reader || reader->isLive())
        return;
    for (const auto& [offset, checksum] : reader->missingChecksums())
        (void)patchFile(path, offset, {reinterpret_cast<const char*>(&checksum), sizeof checksum});
}

} // namespace cldeck::trace
