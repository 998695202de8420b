// Symbols from addr2line, which also finds separate debug information.
#include "core/base/strings.h"
#include "core/base/tool.h"
#include "core/trace/capture/module_symbols.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// Parses two lines from addr2line, such as "main" and "host.c:12 (discriminator 1)". Unknown parts are "??".
trace::Symbol readSymbol(std::string_view function, std::string_view place)
{
    place = place.substr(0, place.rfind(" (discriminator"));
    const std::size_t colon = std::min(place.rfind(':'), place.size());
    const auto line = parseWhole<std::uint64_t>(place.substr(std::min(colon + 1, place.size()))).value_or(0);
    return {std::string(function == "??" ? "" : function), std::string(line != 0 ? place.substr(0, colon) : ""), line};
}

/// The end of each function that the module has a symbol for, by its start.
std::map<std::uint64_t, std::uint64_t> functionRanges(const std::string& module)
{
    std::map<std::uint64_t, std::uint64_t> ranges;
    for (const char* table : {"--dynamic", "--no-sort"}) {
        const auto listed = runTool("/", {"nm", table, "--defined-only", "--portability", "--", module}, {});
        for (const std::string_view line : split(listed ? std::string_view(listed->output) : "", '\n')) {
            // A name, a type, an address and a size.
            if (const auto cells = words(line); cells.size() == 4) {
                const auto start = parseWhole<std::uint64_t>(cells[2], 16).value_or(0);
                ranges[start] = std::max(ranges[start], start + parseWhole<std::uint64_t>(cells[3], 16).value_or(0));
            }
        }
    }
    return ranges;
}

} // namespace

Result<> resolveModule(const std::string& module, const std::set<std::uint64_t>& addresses,
                       std::map<trace::Frame, trace::Symbol>& symbols)
{
    CLDECK_TRY(const auto tool,
               Process::start({"addr2line", "--functions", "--demangle", "--exe", module}, {{"LC_ALL", "C"}}));
    for (const std::uint64_t address : addresses)
        tool->send(fmt::format("{:#x}\n", address));
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (std::cmp_less(std::ranges::count(tool->output(), '\n'), 2 * addresses.size()) &&
           tool->wait(deadline, {}) == Process::Wake::Output) {
    }
    const auto lines = split(tool->output(), '\n');
    std::size_t line = 0;
    for (auto address = addresses.begin(); address != addresses.end() && line + 2 < lines.size(); ++address, line += 2)
        symbols[{module, *address}] = readSymbol(lines[line], lines[line + 1]);
    // Without debug information, addr2line gives the nearest symbol before an address, however far away it has ended.
    std::optional<std::map<std::uint64_t, std::uint64_t>> ranges;
    for (const std::uint64_t address : addresses) {
        trace::Symbol& symbol = symbols[{module, address}];
        if (symbol.line != 0 || symbol.function.empty())
            continue;
        if (!ranges)
            ranges = functionRanges(module);
        if (const auto behind = ranges->upper_bound(address);
            behind == ranges->begin() || std::prev(behind)->second <= address)
            symbol.function.clear();
    }
    return {};
}

} // namespace cldeck
