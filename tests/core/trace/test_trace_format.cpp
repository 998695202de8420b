// The trace format: its fields, the sample that every version must open, and files that are cut off or damaged.
#include "core/base/digest.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/calls/condition.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

#include <regex>

namespace cldeck::test {
namespace {

using trace::Trace;

Bytes sample()
{
    return readFile(sourceFile("tests/data/format1.cltrace"), 1U << 20U).value();
}

Result<std::unique_ptr<Trace>> readBytes(const Folder& folder, const Bytes& bytes)
{
    return Trace::read(folder.write("t.cltrace", bytes));
}

/// Everything that a view could ask of each call.
std::vector<std::string> allText(const Trace& trace)
{
    std::vector<std::string> lines;
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        const CallText text(trace, call);
        lines.push_back(std::string(text.values().function.name) + "(" + text.arguments() + ")");
        (void)detailsOf(trace, call, Radix::Hexadecimal);
    }
    return lines;
}

} // namespace

TEST_CASE("fields survive the round trip")
{
    forEachSeed([](Draw& draw) {
        const auto anyNumber = [&draw] { return ~draw.bits() >> draw.below(64); };
        std::vector<std::uint64_t> list(draw.below(100));
        std::ranges::generate(list, anyNumber);
        const std::string text = draw.bytes();
        const std::uint64_t number = anyNumber();
        const trace::Packed packed =
            trace::Packed().add(number, trace::List<std::uint64_t>{list.data(), list.size()}, trace::blobOf(text));
        std::string bytes(boundOf(packed) + 8, '\0');
        put(bytes.data(), packed);
        trace::Fields fields(std::string_view(bytes).substr(0, boundOf(packed)));
        REQUIRE_UNARY(fields.number() == number && fields.list() == list && fields.blob() == text);
        REQUIRE_UNARY(!fields.isBroken() && fields.rest().empty());
    });
}

TEST_CASE("the released functions keep their places and fields")
{
    constexpr std::size_t inFormat1 = 146;
    std::string rows;
    for (const ApiFunction& function : apiFunctions().first(inFormat1)) {
        rows.append(function.name).append(function.result < Meaning::Status ? "=" : "");
        for (const ApiParameter& parameter : function.parameters())
            rows += (parameter.isOutput ? ">" : " ") + std::to_string(static_cast<int>(parameter.wire()));
    }
    REQUIRE_EQ(digestOf(rows), "d7b69639b40bce7d6aa6257fee755ba4");
}

TEST_CASE("every function of the header is in the table")
{
    const std::string header = readFile(CLDECK_OPENCL_HEADER, 1U << 20U).value();
    const std::regex declaration(R"(CL_API_CALL\s+(cl\w+) ?\()");
    int found = 0;
    for (std::sregex_iterator match(header.begin(), header.end(), declaration); match != std::sregex_iterator();
         ++match, ++found)
        CHECK_MESSAGE(std::ranges::count(apiFunctions(), match->str(1), &ApiFunction::name) == 1, match->str(1));
    REQUIRE_UNARY(found >= 114);
}

TEST_CASE("the sample of format 1 opens whole")
{
    const Folder folder;
    const auto read = readBytes(folder, sample());
    REQUIRE_OK(read);
    const Trace& trace = **read;
    REQUIRE_UNARY(conditionOf(trace).complete);
    REQUIRE_EQ(trace.calls().size(), 22U);
    REQUIRE_EQ(allText(trace).at(12), "clSetKernelArg(kernel#1(add), int by = -5)");
    REQUIRE_EQ(trace.kernels().at(0).nanoseconds, 798208U);
    REQUIRE_UNARY(trace.isBookmarked(10) && !trace.isBookmarked(11));
    REQUIRE_EQ(trace.symbols().at(trace.stackOf(10).at(0)).function.substr(0, 23), "cldeck::test::Host::add");
    const CallMemory after = memoryOf(trace, 10).at(1);
    REQUIRE_EQ(formatElement(after.layout, &trace::readContents(trace.records(), after.snapshot).value().at(12)),
               "259");
}

TEST_CASE("a cut off trace opens as far as it goes")
{
    const Folder folder;
    const Bytes bytes = sample();
    const std::vector<std::string> whole = allText(*readBytes(folder, bytes).value());
    std::size_t reached = 0;
    for (std::size_t size = 0; size < bytes.size(); size += 97) {
        const auto read = readBytes(folder, bytes.substr(0, size));
        REQUIRE_EQ(read.has_value(), size >= sizeof(trace::FileHeader));
        if (!read)
            continue;
        const std::vector<std::string> calls = allText(**read);
        REQUIRE_UNARY(!conditionOf(**read).complete && calls.size() >= reached);
        reached = calls.size();
        // The last may be in flight, and so without its outputs.
        REQUIRE_UNARY(calls.empty() || std::equal(calls.begin(), calls.end() - 1, whole.begin()));
    }
    REQUIRE_EQ(reached, whole.size());
}

TEST_CASE("a damaged record is never taken for a good one")
{
    const Folder folder;
    const Bytes bytes = sample();
    const std::vector<std::string> whole = allText(*readBytes(folder, bytes).value());
    Draw draw(4);
    int noticed = 0;
    for (int round = 0; round < 1500; ++round) {
        Bytes damaged = bytes;
        // Records are at the start of each 4 KiB, and the rest is empty.
        const std::uint64_t page = draw.below(bytes.size() / 4096);
        const std::uint64_t place = (page * 4096) + draw.below(round % 2 == 0 ? 96 : 1000);
        damaged[place] = static_cast<char>(damaged[place] ^ (1 << draw.below(8)));
        const auto read = readBytes(folder, damaged);
        const std::vector<std::string> calls = read ? allText(**read) : std::vector<std::string>();
        if (!read || !conditionOf(**read).complete)
            ++noticed;
        else
            CHECK_MESSAGE(calls == whole, place);
    }
    REQUIRE_UNARY(noticed > 500);
}

TEST_CASE("a trace that was followed while it grew ends whole")
{
    ScriptedTrace script;
    auto live = std::make_unique<trace::Destination>(script.folder() / "t.cltrace", true);
    trace::RecordReader reader = trace::RecordReader::open(script.folder() / "t.cltrace").value();
    REQUIRE_UNARY(reader.isLive());
    script.finish();
    live.reset();
    reader.refresh();
    REQUIRE_UNARY(!reader.isLive() && !reader.damage());
}

TEST_CASE("what is no trace is refused by name")
{
    const Folder folder;
    REQUIRE_ERROR(readBytes(folder, "kernel void k() {}"), "t.cltrace is not a trace.");
    REQUIRE_ERROR(readBytes(folder, sample().replace(8, 1, "\x02")), "has the trace format 2");
}

TEST_CASE("a damaged type has an element type too")
{
    for (const auto& [type, element] : {std::pair{"pipe ", ""}, {"pipe *", ""}, {"pipe int", "int"}, {"int *", "int"}})
        CHECK_EQ((Parameter{"p", type}.elementType()), element);
}

} // namespace cldeck::test
