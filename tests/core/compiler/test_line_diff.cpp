// Differences of lines, against seeded texts and the `patch` program.
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <random>

namespace cldeck::test {
namespace {

/// From so few different lines that many are equal. Some end in CRLF, and the last may have no end.
std::string randomLines(std::mt19937_64& random, std::uint64_t count)
{
    std::string text;
    for (; count > 0; --count)
        text += std::array{"a;\n", "b;\n", "}\n", "\n", "-- c\n", "d;\r\n"}.at(random() % 6);
    return text + (random() % 3 == 0 ? "end" : "");
}

std::string withRandomEdits(std::mt19937_64& random, std::string text)
{
    for (std::uint64_t edits = random() % 4; edits > 0; --edits) {
        const std::size_t at = random() % (text.size() + 1);
        const std::size_t length = random() % 8;
        text.replace(at, length, randomLines(random, random() % 3));
    }
    return text;
}

} // namespace

class LineDiffTest : public QObject {
    Q_OBJECT
private slots:
    void patchTakesEveryDifference()
    {
        const Sandbox box(QStringList{});
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            std::mt19937_64 random(seed);
            const std::string before = randomLines(random, random() % 40);
            const std::string after = withRandomEdits(random, before);
            const std::string patch = unifiedDiff("k.cl", before, after);
            QCOMPARE(patch.empty(), before == after);
            box.write("k.cl", before.c_str());
            box.write("edit.patch", patch.c_str());
            QVERIFY2(box.succeeds({}, {"patch", "-p1", "--binary", "--fuzz=0", "-i", "edit.patch"}), patch.c_str());
            QCOMPARE(box.read("k.cl").toStdString(), after);
        }
    }

    void longAndUnrelatedTextsStillGiveValidSteps()
    {
        std::mt19937_64 random(1); // NOLINT(cert-msc*): seeded on purpose
        const std::string first = randomLines(random, 20'000);
        const std::string second = randomLines(random, 15'000);
        const auto before = split(first, '\n');
        const auto after = split(second, '\n');
        std::size_t from = 0;
        std::size_t to = 0;
        for (const LineEdit edit : diffLines(before, after)) {
            QVERIFY(edit != LineEdit::Keep || before.at(from) == after.at(to));
            from += edit != LineEdit::Add ? 1 : 0;
            to += edit != LineEdit::Remove ? 1 : 0;
        }
        QCOMPARE(std::pair(from, to), std::pair(before.size(), after.size()));
    }
};

CLDECK_SUITE(LineDiffTest)

} // namespace cldeck::test

#include "test_line_diff.moc"
