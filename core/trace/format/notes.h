// The records other than calls: what the recorder found out alongside them, and what cldeck added afterwards.
#pragma once

#include "core/base/application.h"
#include "core/model/program.h"
#include "core/trace/format/records.h"

#include <stop_token>

namespace cldeck::trace {

/// A place in the application's code.
struct Frame {
    std::string module;
    std::uint64_t address = 0; // Relative to the module's load address.

    auto operator<=>(const Frame&) const = default;
};

struct Symbol {
    std::string function;
    std::string file = {};
    std::uint64_t line = 0;
};

/// What some memory held before or after a call.
struct Snapshot {
    bool after = false;
    std::uint64_t handle = 0; // A cl_mem, or the start of a shared allocation.
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::vector<std::uint64_t> image = {};  // Width, height, depth, channel order and channel type.
    std::vector<std::uint64_t> blocks = {}; // Empty if the contents could not be kept.
};

Kernel readSignature(Fields fields);
std::vector<Frame> readFrames(Fields fields);
Invocation readInvocation(Fields fields);
/// `fields` must start after the record's reference to its call.
Snapshot readSnapshot(Fields fields);
Result<Bytes> readContents(const RecordReader& reader, const Snapshot& snapshot);

/// How many blocks to unpack at a time.
constexpr std::size_t blocksInPiece = 8;

/// Recognises a trace by its extension, or else by its magic number.
bool isTraceFile(const fs::path& path);
Result<> copyTrace(const fs::path& from, const fs::path& to, const std::stop_token& stop);
/// Creates an empty trace. It replaces an earlier file at `path`, unless that is still being recorded.
Result<> createTrace(const fs::path& path, FileHeader header, const Invocation& invocation);
Result<> appendSymbols(const fs::path& path, const std::map<Frame, Symbol>& symbols);
/// Describes the kernels of builds, each of which is given by the offset of its entry record.
Result<> appendParameters(const fs::path& path, const std::map<std::uint64_t, std::vector<Kernel>>& builds);
/// `call` is the offset of the call's entry record.
Result<> appendBookmark(const fs::path& path, std::uint64_t call, bool set);
Result<> appendName(const fs::path& path, std::uint64_t call, std::uint64_t handle, const std::string& name);
/// Gives the last chunk of each thread its checksum, unless someone is still writing.
void sealTrace(const fs::path& path);

} // namespace cldeck::trace
