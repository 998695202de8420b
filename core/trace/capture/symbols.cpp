#include "core/trace/capture/symbols.h"

#include "core/base/files.h"
#include "core/trace/capture/module_symbols.h"
#include "core/trace/format/script_frames.h"

namespace cldeck {
namespace {

/// A program may be installed with its source beside it, away from where it was compiled.
fs::path findSource(const fs::path& compiled, const fs::path& module)
{
    const fs::path beside = module.parent_path() / compiled.parent_path().filename() / compiled.filename();
    return !isFile(compiled) && isFile(beside) ? beside : compiled;
}

} // namespace

Result<std::map<trace::Frame, trace::Symbol>> resolveFrames(const std::vector<trace::Frame>& frames)
{
    std::map<std::string, std::set<std::uint64_t>> modules;
    std::map<trace::Frame, trace::Symbol> symbols;
    for (const trace::Frame& frame : frames) {
        if (auto symbol = trace::symbolOfScript(frame))
            symbols[frame] = std::move(*symbol);
        else
            modules[frame.module].insert(frame.address);
    }
    for (const auto& [module, addresses] : modules)
        CLDECK_CHECK(resolveModule(module, addresses, symbols));
    for (auto& [frame, symbol] : symbols) {
        if (modules.contains(frame.module) && !symbol.file.empty())
            symbol.file = findSource(symbol.file, frame.module);
    }
    return symbols;
}

Result<> resolveStacks(const fs::path& trace)
{
    CLDECK_TRY(auto reader, trace::RecordReader::open(trace));
    std::vector<trace::Frame> frames;
    while (const trace::Record* record = reader.next()) {
        if (trace::Fields fields = record->fields; record->is(trace::Code::Stack) && fields.number() == 0)
            std::ranges::move(trace::readFrames(fields), std::back_inserter(frames));
    }
    CLDECK_TRY(const auto symbols, resolveFrames(frames));
    return trace::appendSymbols(trace, symbols);
}

} // namespace cldeck
