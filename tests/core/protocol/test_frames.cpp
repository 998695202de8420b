// Messages as bytes, whole and damaged.
#include "core/protocol/frames.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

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

class FramesTest : public QObject {
    Q_OBJECT
private slots:
    void aRequestSurvivesTheTrip()
    {
        const Bytes frame = sampleFrame();
        QCOMPARE(protocol::payloadSize(frame), frame.size() - protocol::headerSize);
        const auto request = protocol::decodeRequest(frame.substr(protocol::headerSize));
        VERIFY_OK(request);
        const RunPlan& plan = std::get<protocol::Run>(*request).plan;
        QCOMPARE(plan.buffers.at(0).layout, vectorLayout(Scalar::Half, 3));
        QCOMPARE(plan.launches.at(0).global, (Sizes{8, 4}));
        QCOMPARE(protocol::encode(*request), frame);
    }

    void aForeignHeaderIsNamed()
    {
        Bytes frame = sampleFrame();
        VERIFY_ERROR(protocol::payloadSize("Welcome to this machine"),
                     "\"Welcome to this machine\" instead of a message");
        frame[15] = 1;
        VERIFY_ERROR(protocol::payloadSize(frame), "damaged");
        frame[4] = 99;
        VERIFY_ERROR(protocol::payloadSize(frame), "protocol 99");
    }

    void everyTruncationIsRefused()
    {
        for (Bytes payload = sampleFrame().substr(protocol::headerSize); !payload.empty();) {
            payload.pop_back();
            QVERIFY(!protocol::decodeRequest(payload));
        }
    }

    void damageNeverAllocatesMoreThanWasSent()
    {
        QVERIFY(rc::check([](char byte) {
            Bytes payload = sampleFrame().substr(protocol::headerSize);
            payload[*rc::gen::inRange<std::size_t>(0, payload.size())] = byte;
            if (const auto request = protocol::decodeRequest(payload))
                RC_ASSERT(protocol::encode(*request).size() == protocol::headerSize + payload.size());
        }));
    }
};

CLDECK_SUITE(FramesTest)

} // namespace cldeck::test

#include "test_frames.moc"
