// Messages as bytes, whole and damaged.
#include "core/protocol/frames.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Bytes sampleFrame()
{
    const Layout layout = vectorLayout(Scalar::Half, 3);
    const BufferPlan buffer{.name = "x",
                            .layout = layout,
                            .count = 5,
                            .expected = Origin{"", 0, Bytes("a\0b", 3)},
                            .tolerance = {2, {}, 0.5}};
    return protocol::encode(protocol::Request(protocol::Run{{{{"N", 2.5}}, {buffer}, {{"k", {8, 4}, {}, {}, {{}}}}}}));
}

} // namespace

TEST_CASE("a request survives the trip")
{
    const Bytes frame = sampleFrame();
    REQUIRE_EQ(protocol::payloadSize(frame), frame.size() - protocol::headerSize);
    const auto request = protocol::decodeRequest(frame.substr(protocol::headerSize));
    REQUIRE_OK(request);
    const RunPlan& plan = std::get<protocol::Run>(*request).plan;
    REQUIRE_EQ(plan.buffers.at(0).layout, vectorLayout(Scalar::Half, 3));
    REQUIRE_EQ(plan.launches.at(0).global, (Sizes{8, 4}));
    REQUIRE_EQ(protocol::encode(*request), frame);
}

TEST_CASE("a foreign header is named")
{
    Bytes frame = sampleFrame();
    REQUIRE_ERROR(protocol::payloadSize("Welcome to this machine"), "\"Welcome to this machine\" instead of a message");
    frame[15] = 1;
    REQUIRE_ERROR(protocol::payloadSize(frame), "damaged");
    frame[4] = 99;
    REQUIRE_ERROR(protocol::payloadSize(frame), "protocol 99");
}

TEST_CASE("every truncation is refused")
{
    for (Bytes payload = sampleFrame().substr(protocol::headerSize); !payload.empty();) {
        payload.pop_back();
        REQUIRE_UNARY(!protocol::decodeRequest(payload));
    }
}

TEST_CASE("damage never allocates more than was sent")
{
    forEachSeed([](Draw& draw) {
        Bytes payload = sampleFrame().substr(protocol::headerSize);
        payload[draw.below(payload.size())] = static_cast<char>(draw.bits());
        if (const auto request = protocol::decodeRequest(payload))
            REQUIRE_UNARY(protocol::encode(*request).size() == protocol::headerSize + payload.size());
    });
}

} // namespace cldeck::test
