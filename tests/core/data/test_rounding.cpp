// What rounding explains, and what it does not.
#include "core/data/rounding.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstring>

namespace cldeck::test {
namespace {

Bytes packed(const std::vector<float>& values)
{
    Bytes bytes(values.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return bytes;
}

} // namespace

class RoundingTest : public QObject {
    Q_OBJECT

private slots:
    void aNudgeStaysWithinItsReach()
    {
        const Layout floats = vectorLayout(Scalar::Float, 1);
        const Bytes plain = packed({0, INFINITY, 1.1F, -2.3F, 3.7e20F, 4.1e-20F, 5.3F, 6.7F});
        Bytes nudged = plain;
        nudge(floats, nudged, {1}, false);
        QVERIFY(nudged != plain && nudged.starts_with(plain.substr(0, 8)));
        QCOMPARE(compare(floats, nudged, plain, {4, {}, {}}).mismatches, 0);
    }

    void onlyWhatNudgingMovesIsExcused()
    {
        const Layout floats = vectorLayout(Scalar::Float, 1);
        const Bytes plain = packed({1, 1});
        const std::vector nudged = {packed({1.01F, 1})};
        const auto first = [&](const std::vector<float>& actual) {
            return firstBeyondRounding(floats, packed(actual), plain, {4, {}, {}}, plain, nudged);
        };
        QCOMPARE(first({1.1F, 1}), std::nullopt);
        QCOMPARE(first({2, 1}), 0);
        QCOMPARE(first({1, 1.1F}), 1);
    }

    void aNanThatWasThereIsNotNew()
    {
        const NonFinite found =
            findNonFinite(vectorLayout(Scalar::Float, 1), packed({NAN, -INFINITY, NAN}), packed({NAN, 1, 1}));
        QCOMPARE(found.nan, 2);
        QCOMPARE(found.infinity, 1);
    }
};

CLDECK_SUITE(RoundingTest)

} // namespace cldeck::test

#include "test_rounding.moc"
