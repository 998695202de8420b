// Generated kernels: instrumented ones compute what plain ones do, and the device finds what the simulator finds.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <random>

namespace cldeck::test {
namespace {

/// Writes statements without races or undefined arithmetic. No index depends on memory, so one fault causes no other.
class KernelWriter {
public:
    KernelWriter(unsigned seed, bool hasFaults) : m_random(seed), m_hasFaults(hasFaults) {}

    QByteArray source(int statements)
    {
        QString text =
            "#define AT(p, n) (p)[n]\ntypedef struct { global const int* p; uint before, row[4], after; } S;\n"
            "uint get(global const int* p, int n) { return p[n]; }\n"
            "kernel void k(global const int* in, global int* o, local int* t) {\n"
            "const int i = get_global_id(0); uint a = i, own[4] = {1, 2, 3, 4}; uint4 v = 5; float f = i; S s = {in, 0, {0}, 0};\n"
            "global const int* q = in + 8; t[i % 16] = i; barrier(CLK_LOCAL_MEM_FENCE);\n";
        for (int count = 0; count < statements; ++count)
            text += statement(2) + "\n";
        return (text + "o[i] = a + own[i % 4] + v.x + v.w + s.row[1] + as_uint(f); }\n").toUtf8();
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

    /// Fills each placeholder of one of the forms: $v a value, $s a statement, and $64 an index below 64.
    QString oneOf(const QStringList& forms, int depth)
    {
        QString text = forms[below(static_cast<int>(forms.size()))];
        static const QRegularExpression placeholder("\\$(v|s|\\d+)");
        for (auto found = placeholder.match(text); found.hasMatch(); found = placeholder.match(text)) {
            const QString kind = found.captured(1);
            text.replace(found.capturedStart(), found.capturedLength(),
                         kind == "v"   ? value(depth - 1)
                         : kind == "s" ? statement(depth - 1)
                                       : index(kind.toInt()));
        }
        return text;
    }

    QString index(int size)
    {
        const int factor = 1 + (2 * below(4));
        const int shift = m_hasFaults && below(5) == 0 ? (2 * below(2)) - 1 : 0;
        return QString("(i * %1 % %2 + %3)").arg(factor).arg(size).arg(shift);
    }

    QString value(int depth)
    {
        if (depth <= 0)
            return oneOf({"a", "7U", "v.y", "(uint)in[$64]", "(uint)*(q + $64 - 8)", "own[$4]", "(uint)t[$16]",
                          "(uint)AT(in, $64)", "get(in, $64)", "(uint)s.p[$64]", "s.row[$4]", "(uint)vload4($16, in).z",
                          "(uint)((global const short*)in)[$128]", "(uint)(i * i - 9 / (i + 1))"},
                         0);
        return oneOf({"($v + $v)", "($v * $v)", "($v ^ $v >> 3)", "(i & 1 ? $v : $v)", "(i > 9 && $v > 5)",
                      "min($v + 0U, $v + 0U)", "($v / ($v | 1))", "$v"},
                     depth);
    }

    QString statement(int depth)
    {
        const QStringList simple = {"a = $v;",
                                    "a += $v;",
                                    "own[$4] ^= $v;",
                                    "s.row[$4]++;",
                                    "v.wx = (uint2)($v, $v);",
                                    "v.odd += $v;",
                                    "f = f * 0.5f + (float)($v & 255);"};
        return oneOf(depth <= 0 || below(3) > 0 ? simple
                                                : QStringList{"if (i % 3) { $s } else { $s }",
                                                              "for (int n = 0; n < 3; ++n) { a += in[n + $62]; $s }"},
                     depth);
    }

    std::mt19937 m_random;
    bool m_hasFaults;
};

constexpr const char* generatedProject = R"({"format": 1, "sources": ["k.cl"],
    "variables": {"in": {"type": "int", "count": 64, "fill": "index"}, "o": {"type": "int", "count": 64}},
    "launches": [{"kernel": "k", "global": [64], "local": [16], "args": ["in", "o", {"local": 64}]}]})";

QString overrunsBy(const Sandbox& box, const char* engine)
{
    QStringList places;
    for (const QJsonValue finding : box.cli({"check", "p.cldeck", "--engine", engine})["findings"].toArray()) {
        if (finding["kind"] != "uninitialized") // The simulator's stray reads give no value.
            places << QString("%1 %2 %3")
                          .arg(finding["line"].toInt(), 2)
                          .arg(finding["kind"].toString(), finding["argument"].toString());
    }
    places.sort();
    places.removeDuplicates();
    return places.join('\n');
}

/// CLDECK_SEEDS asks for more.
unsigned seedCount()
{
    return static_cast<unsigned>(std::max(qEnvironmentVariableIntValue("CLDECK_SEEDS"), 1));
}

} // namespace

class CliSanitizeGeneratedTest : public QObject {
    Q_OBJECT
private slots:
    void theDeviceAgreesWithPlainRunsAndTheSimulator_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<unsigned>("first");
        QTest::addColumn<int>("statements");
        QTest::newRow("pocl") << "pocl" << 1000U << 24;
        QTest::newRow("rusticl") << "rusticl" << 2000U << 6; // llvmpipe takes a minute to compile 24.
        QTest::newRow("intel") << "intel" << 3000U << 24;
    }
    void theDeviceAgreesWithPlainRunsAndTheSimulator()
    {
        QFETCH(const QString, driver);
        QFETCH(const unsigned, first);
        QFETCH(const int, statements);
        if (driver == "intel")
            REQUIRE_INTEL();
        const Sandbox box({driver});
        box.write("p.cldeck", generatedProject);
        const QStringList command = Sandbox::withLibrariesOf(driver) + hostCommand("every-kernel", "k.cl");
        for (unsigned seed = first; seed < first + seedCount(); ++seed) {
            box.write("k.cl", KernelWriter(seed, false).source(statements));
            const CliResult checked = box.cli(QStringList{"sanitize", "-o", "t.cltrace", "--"} + command, false);
            QVERIFY2(checked.err.contains("Nothing was found. "), checked.dump() + box.read("k.cl"));
            QVERIFY2(checked.out == box.run(command).out, box.read("k.cl"));

            box.write("k.cl", KernelWriter(seed, true).source(statements));
            const QString found = overrunsBy(box, "device");
            const QString simulated = overrunsBy(box, "simulator");
            QVERIFY2(!found.isEmpty() && found == simulated,
                     (found + "\n\n" + simulated + "\n").toUtf8() + box.read("k.cl"));
        }
    }
};

CLDECK_SUITE(CliSanitizeGeneratedTest)

} // namespace cldeck::test

#include "test_cli_sanitize_generated.moc"
