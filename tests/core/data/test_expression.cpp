// The evaluator of sizes, fills and expectations.
#include "core/data/expression.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace cldeck::test {
namespace {

std::vector<Constant> constants()
{
    return {{"N", std::int64_t{1000}}, {"A", 2.5}};
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT
private slots:
    void evaluatesIntegersAsC()
    {
        const std::initializer_list<std::pair<const char*, std::int64_t>> cases = {
            {"round_up(N, 64)", 1024},
            {"round_up(1024, 64)", 1024},
            {"1 + 2 * 3 - 4 / 3", 6},
            {"1 << 2 + 1", 8},
            {"-7 / 2", -3},
            {"-7 % 4", -3},
            {"min(N, 3) * max(2, -N)", 6},
            {"N > 5 ? 1 : 1 / 0", 1},
            {"0 && 1 / 0", 0},
            {"1 || 1 / 0", 1},
            {"0x10 | 3 & ~1", 18},
            {"!N == 0", 1},
            {"1e3 + 24u", 1024},
            {"9007199254740993 - 1", 9007199254740992},
            {"10 - 3 - 2", 5}};
        for (const auto& [text, value] : cases)
            QVERIFY2(evaluateInteger(text, constants()) == value, text);
    }

    void namesTheFault()
    {
        const std::initializer_list<std::pair<std::string, const char*>> cases = {
            {"N / 0", "divides by zero"},
            {"1 << 63", "overflows"},
            {"9223372036854775807 + 1", "overflows"},
            {"(-9223372036854775807 - 1) / -1", "overflows"},
            {"n", "Did you mean \"N\"?"},
            {"A", "2.5 is not a 64-bit integer"},
            {"(N", "ends too early"},
            {"N N", "from \"N\" on"},
            {"sqrt(4)", "sqrt() cannot be used"},
            {"i", "unknown"},
            {" ", "value is needed"},
            {std::string(20000, '!') + "1", "64 levels"},
            {std::string(20000, '('), "64 levels"},
            {QString("1+").repeated(20000).toStdString() + "1", "more terms"}};
        for (const auto& [text, complaint] : cases)
            VERIFY_ERROR(evaluateInteger(text, constants()), complaint);
    }

    void realsSeeTheIndexAndOtherBuffers()
    {
        const Layout layout = vectorLayout(Scalar::Float, 3);
        const Bytes bytes = packNumbers(layout, std::vector<Number>{1.0, 2.0, 3.0, 4.0, 5.0, 6.0}).value();
        const std::vector<NamedBuffer> buffers = {{"x", &layout, bytes}};
        std::vector<double> results(4);
        Expression::parse("A * x[i] + i / 2", {constants(), buffers, true})->reals(3, results);
        QCOMPARE(results[0], 11.5);
        QCOMPARE(results[2], 17.5);
        QVERIFY(std::isnan(results[3]));
    }

    void bothEvaluatorsAgreeOnSmallIntegers()
    {
        QVERIFY(rc::check([](std::int16_t a, std::int16_t b, std::int16_t c) {
            const auto pick = [] {
                return *rc::gen::element<std::string>("+", "-", "*", "<", "==", "&", "|", "^", "&&");
            };
            const std::string text =
                std::to_string(a) + pick() + " " + std::to_string(b) + pick() + " " + std::to_string(c);
            RC_ASSERT(static_cast<double>(evaluateInteger(text, {}).value()) == evaluateReal(text, {}).value());
        }));
    }
};

CLDECK_SUITE(ExpressionTest)

} // namespace cldeck::test

#include "test_expression.moc"
