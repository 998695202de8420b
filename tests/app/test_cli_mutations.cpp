// The property that no mutation of a kernel that changes its result wins a tuning or passes a put-back.
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <random>

namespace cldeck::test {
namespace {

/// Each slot has its own text first. Some of the others are equivalent, and none leaves a buffer.
const QList<QByteArrayList>& bodySlots()
{
    static const QList<QByteArrayList> all = {
        {"", "if (i == 63) return;", "if (i == 17) return;", "if (i % 2) return;", "if (in[i] == 0) return;",
         "if (i > 63) return;"},
        {"for (int k = 0;", "for (int k = 1;", "for (uint k = 0;"},
        {"k < TAPS;", "k <= TAPS;", "k < TAPS - 1;", "k != TAPS && k < 9;", "k < 0;"},
        {"k += 1)", "k += 2)", "++k)"},
        {"sum +=", "sum =", "sum -=", "sum = sum +"},
        {"in[(i + k) & 63]", "in[(i - k) & 63]", "in[i]", "in[(i + k) & 31]", "in[(k + i) % 64]",
         "fabs(in[(i + k) & 63])", "in[min(i + k, 63)]"},
        {"* 0.3f;", "* 0.301f;", "* 3 / 10;", "/ 0.3f;"},
        {"scratch[i] = sum;"},
        {"out[i] =", "out[i] +=", "out[63 - i] =", "if (out[i] == 0) out[i] ="},
        {"sum - in[i] * 0.5f;", "sum + in[i] * 0.5f;", "sum;", "sum - in[i] / 2;", "max(sum - in[i] * 0.5f, 0.0f);"}};
    return all;
}

/// The first is the original, and each other has one or two slots changed.
QByteArrayList mutants(unsigned seed, int count)
{
    std::mt19937 random(seed);
    const auto below = [&random](qsizetype limit) {
        return static_cast<qsizetype>(random() % static_cast<unsigned>(limit));
    };
    QByteArrayList bodies;
    while (bodies.size() < count) {
        QByteArrayList parts;
        for (const QByteArrayList& slot : bodySlots())
            parts << slot.front();
        for (qsizetype changes = bodies.isEmpty() ? 0 : 1 + (below(4) / 3); changes > 0; --changes) {
            const qsizetype slot = below(parts.size());
            parts[slot] = bodySlots()[slot][below(bodySlots()[slot].size())];
        }
        if (const QByteArray body = parts.join(' ') + '\n'; !bodies.contains(body))
            bodies << body;
    }
    return bodies;
}

/// The oracle: what the application prints with this body, without any help from cldeck.
QList<double> printedWith(const Sandbox& box, const QByteArray& body)
{
    box.write("app.cl", filterSource(body));
    QList<double> values;
    for (const QString& word : box.run(hostCommand("filter")).out.simplified().split(' '))
        values << word.toDouble();
    return values;
}

/// The values are near 1e-7.
bool printsAlike(const QList<double>& one, const QList<double>& other)
{
    return std::ranges::equal(one, other, [](double a, double b) { return std::abs(a - b) < 1e-12; });
}

} // namespace

class CliMutationsTest : public QObject {
    Q_OBJECT
private slots:
    void noneThatChangesTheResultCanWinATuning_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<bool>("repeated");
        QTest::newRow("inputs of zero") << 1U << false;
        QTest::newRow("outputs that hold the answer") << 2U << true;
    }

    void noneThatChangesTheResultCanWinATuning()
    {
        QFETCH(const unsigned, seed);
        QFETCH(const bool, repeated);
        const Sandbox box({"oclgrind"});
        const QByteArrayList bodies = mutants(seed, 40);
        const QList<double> right = printedWith(box, bodies.front());
        QCOMPARE(right.size(), 64);
        const Recorded recorded(box, hostCommand("filter", repeated ? "" : "zeros"), {"--data"});
        VERIFY_STATUS(
            box.cli({"extract", "t.cltrace", "--launch", "2", "-o", "p", "--tolerance", "abs 1e-13, rel 1e-5"}), 0);
        QByteArray all;
        QByteArrayList numbers;
        for (const QByteArray& body : bodies) {
            numbers << QByteArray::number(numbers.size());
            all += "#if MUTANT == " + numbers.back() + "\n" + body + "#endif\n";
        }
        box.write("p/filter.cl", filterSource(all));
        QVERIFY(box.edit("p/launch.cldeck", "\"launches\"",
                         "\"tune\": {\"defines\": {\"MUTANT\": [" + numbers.join(',') + "]}}, \"launches\""));
        const CliResult tuning = box.cli({"tune", "p/launch.cldeck"});
        VERIFY_STATUS(tuning, 0);

        int changed = 0;
        int passed = 0;
        for (const QJsonValue candidate : tuning["results"].toArray()) {
            const QByteArray body = bodies.at(candidate["defines"]["MUTANT"].toInt());
            const bool changes = !printsAlike(printedWith(box, body), right);
            QVERIFY2(!changes || candidate["status"] == "wrong", body.constData());
            changed += changes ? 1 : 0;
            passed += candidate["status"] == "ok" ? 1 : 0;
        }
        QVERIFY2(changed >= 20 && passed >= 4, qPrintable(QString("%1 changed, %2 passed").arg(changed).arg(passed)));
    }

    void putBackFailsExactlyThoseThatChangeTheResult()
    {
        const Sandbox box({"oclgrind"});
        const QByteArrayList bodies = mutants(3, 40);
        const QList<double> right = printedWith(box, bodies.front());
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        int changed = 0;
        for (const QByteArray& body : bodies.sliced(1)) {
            const bool changes = !printsAlike(printedWith(box, body), right);
            box.write("app.cl", filterSource(bodies.front()));
            box.write("p/filter.cl", filterSource(body));
            const CliResult back = box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"});
            QVERIFY2(back.status == (changes ? 1 : 0) && back["agreement"] != "unverified", body + back.dump());
            changed += changes ? 1 : 0;
        }
        QVERIFY2(changed >= 20 && changed <= 35, qPrintable(QString::number(changed)));
    }
};

CLDECK_SUITE(CliMutationsTest)

} // namespace cldeck::test

#include "test_cli_mutations.moc"
