#include "core/compiler/listing.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

constexpr auto notFound = std::string_view::npos;

/// What follows a key, up to the next comma, bracket or space.
std::string_view valueAfter(std::string_view line, std::string_view key)
{
    const auto at = line.find(key);
    const std::string_view rest = at == notFound ? "" : line.substr(at + key.size());
    return rest.substr(0, rest.find_first_of(",) \t"));
}

int numberIn(std::string_view text)
{
    return parseWhole<int>(text).value_or(0);
}

/// The text in the n-th pair of quotes, or in the last if there are fewer.
std::string_view quotedPart(std::string_view line, std::size_t pair = 0)
{
    const auto parts = split(line, '"');
    return parts.size() < 3 ? "" : parts[std::min(2 * pair + 1, parts.size() - 2)];
}

/// Appends a line, but never a second empty line in a row.
void append(Listing& listing, std::string_view text, Location source = {})
{
    if (!trimmed(text).empty() || (!listing.empty() && !trimmed(listing.back().text).empty()))
        listing.push_back({validUtf8(text), std::move(source)});
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [text](std::string_view start) { return text.starts_with(start); });
}

} // namespace

Listing readAssembly(std::string_view text, const PlaceFinder& find)
{
    const auto lines = split(text, '\n');
    // PTX names its files at the end.
    std::map<std::string, std::string_view> files;
    for (const std::string_view line : lines) {
        if (trimmed(line).starts_with(".file") && words(line).size() > 2)
            files[words(line)[1]] = quotedPart(line, 1);
    }
    Listing listing;
    Location place;
    bool inDebugSection = false;
    for (const std::string_view line : lines) {
        const std::string_view code = trimmed(line);
        if (startsWithAny(code, {".section", ".text", ".amdgpu_metadata"}))
            inDebugSection = contains(code, ".debug_");
        if (startsWithAny(code, {".loc ", ".loc\t"})) {
            // Code of a built-in counts for the line that called it.
            auto parts = words(code);
            parts.resize(parts.size() + 3);
            place = find(files[parts[1]], numberIn(parts[2]));
            if (const auto caller = std::ranges::find(parts, "inlined_at"); place.line == 0 && caller != parts.end())
                place = find(files[caller[1]], numberIn(caller[2]));
        } else if (code.starts_with("//## File ")) { // NVIDIA's machine code.
            place = find(quotedPart(code), numberIn(valueAfter(code, ", line ")));
            continue;
        } else if (startsWithAny(code, {".Lfunc_end", "$L__func_end"}) || line == "}") {
            place = {};
        }
        if (inDebugSection ||
            startsWithAny(code, {".loc ", ".loc\t", ".file", ".cfi_", ".Ltmp", ".Lfunc_", "$L__tmp", "$L__func_"}))
            continue;
        const bool isInstruction =
            !code.empty() && !startsWithAny(code, {".", "#", ";", "//", "$", "{", "}"}) && isSpace(line.front());
        append(listing, line, isInstruction ? place : Location());
    }
    return listing;
}

Listing readLlvmIr(std::string_view text, const PlaceFinder& find)
{
    const auto lines = split(text, '\n');
    std::map<std::string_view, std::string_view> nodes;
    for (const std::string_view line : lines) {
        if (line.starts_with('!'))
            nodes[line.substr(0, line.find(' '))] = line;
    }
    const auto placeOf = [&](std::string_view id) {
        Location place;
        for (int depth = 0; depth < 64 && !id.empty() && place.line == 0; ++depth) {
            const std::string_view node = nodes[id];
            const std::string_view scope = contains(node, "!DILocation(") ? nodes[valueAfter(node, "scope: ")] : node;
            place = find(quotedPart(nodes[valueAfter(scope, "file: ")]), numberIn(valueAfter(node, "line: ")));
            id = valueAfter(node, "inlinedAt: ");
        }
        return place;
    };
    Listing listing;
    for (const std::string_view line : lines) {
        if (startsWithAny(line, {"!", "; ModuleID", "source_filename"}) || contains(line, "@llvm.dbg.") ||
            contains(line, "#dbg_"))
            continue;
        const std::string_view id = valueAfter(line, "!dbg "); // A view of the text, since `nodes` may keep it.
        const std::string mark = " !dbg " + std::string(id);
        const std::string plain = replaced(replaced(std::string(line), "," + mark, ""), mark, "");
        append(listing, plain, line.starts_with("declare") ? Location() : placeOf(id));
    }
    return listing;
}

Listing readSpirvDisassembly(std::string_view text, const PlaceFinder& find)
{
    std::map<std::string, std::string_view> strings;
    Listing listing;
    Location place;
    for (const std::string_view line : split(text, '\n')) {
        auto parts = words(line);
        parts.resize(parts.size() + 6);
        if (parts[0] == "OpNoLine" || parts[0] == "OpFunctionEnd" || parts[2] == "OpLabel")
            place = {};
        if (parts[2] == "OpString")
            strings[parts[0]] = quotedPart(line);
        else if (parts[0] == "OpLine")
            place = find(strings[parts[1]], numberIn(parts[2]));
        else if (parts[0] != "OpNoLine" && !contains(line, "OpenCL.DebugInfo") &&
                 !(parts[2] == "OpExtInst" && parts[5].starts_with("Debug")))
            append(listing, line, place);
    }
    return listing;
}

Listing readObjdump(std::string_view text, const PlaceFinder& find)
{
    Listing listing;
    Location place;
    for (std::string_view line : split(text, '\n')) {
        if (line.empty() || isSpace(line.front())) {
            append(listing, trimmed(line), line.empty() ? Location() : place);
        } else if (line.ends_with(">:")) {
            place = {};
            append(listing, line);
        } else if (!line.ends_with(':')) {
            // LLVM's objdump writes the place as a comment.
            line = line.substr(0, line.rfind(" (discriminator")).substr(line.starts_with("; ") ? 2 : 0);
            place = find(line.substr(0, line.rfind(':')), numberIn(line.substr(line.rfind(':') + 1)));
        }
    }
    return listing;
}

Listing readPreprocessed(std::string_view text, const PlaceFinder& find)
{
    Listing listing;
    std::string_view file;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("# ") && line.size() > 2 && isDigit(line[2])) {
            number = numberIn(valueAfter(line, "# "));
            file = quotedPart(line);
        } else if (const Location place = find(file, number++); place.line > 0) {
            append(listing, line, trimmed(line).empty() ? Location() : place);
        }
    }
    return listing;
}

Listing hexDump(std::string_view bytes)
{
    constexpr std::size_t limit = 65536;
    constexpr std::size_t width = 16;
    Listing listing;
    for (std::size_t at = 0; at < std::min(bytes.size(), limit); at += width) {
        std::string numbers;
        std::string characters;
        for (const char byte : bytes.substr(at, width)) {
            numbers += fmt::format("{:02x} ", static_cast<unsigned char>(byte));
            characters += byte >= ' ' && byte <= '~' ? byte : '.';
        }
        listing.push_back({fmt::format("{:06x}  {:48} {}", at, numbers, characters)});
    }
    if (bytes.size() > limit)
        listing.push_back({fmt::format("… {:06x}", bytes.size())});
    return listing;
}

std::string textOf(const Listing& listing)
{
    std::string text;
    for (const ListingLine& line : listing)
        text.append(line.text) += '\n';
    return text;
}

} // namespace cldeck
