// The preprocessor that the rewriter reads through: C's rules, the users' lines, and what only a driver can answer.
#include "core/preprocessor/preprocessor.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

Result<pp::Preprocessed> preprocessed(const SourceUnit& unit)
{
    return pp::preprocess(unit, {}, {});
}

/// The tokens with a space after each, or else the error.
QString expansionOf(const SourceUnit& unit)
{
    const auto result = preprocessed(unit);
    QStringList words;
    for (const pp::Token& token : result ? result->tokens : std::vector<pp::Token>())
        words << textOf(std::string(token.text));
    return result ? words.join(' ') : errorOf(result);
}

void addExpansion(const char* name, const char* source, const char* expansion)
{
    QTest::newRow(name) << QByteArray(source) << QString(expansion);
}

} // namespace

class PreprocessorTest : public QObject {
    Q_OBJECT
private slots:
    void followsTheRulesOfC_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expansion");
        addExpansion("pasting",
                     "#define G(a, b) a##b\n#define V(a, b) G(a, b)\n#define N 4\nG(x, N) V(x, N) G(, y) G(<, =)",
                     "xN x4 y <=");
        addExpansion("strings", "#define S(a) #a\nS(p  +\n\"q\\n\")", "\"p + \\\"q\\\\n\\\"\"");
        addExpansion("recursion", "#define a a b\n#define b a\n#define f(x) x f\na f(f)(1)", "a a f f ( 1 )");
        addExpansion("a name that comes later", "#define g f\n#define f(x) [x]\ng(1) g + 1", "[ 1 ] f + 1");
        addExpansion("variadic", "#define P(f, ...) p(f, ##__VA_ARGS__)\nP(1) P(1, (2, 3), 4)",
                     "p ( 1 ) p ( 1 , ( 2 , 3 ) , 4 )");
        addExpansion("splices and comments", "#define A 1 /*\n*/ + \\\r\n2\nA // \\\nB\n1e+5f '\"' __LINE__",
                     "1 + 2 1e+5f '\"' 6");
        addExpansion("conditions",
                     "#if -1 < 0u || (0 && 1 / 0)\na\n#elif 'a' == 0x61 ? 2 >> 1 : 0\nb\n#else\n#error no\n#endif",
                     "b");
        addExpansion("an error", "\n#error not  here", "line 2: #error not here");
        addExpansion("a missing header", "#include <gone.h>", "line 1: The header <gone.h> was not found.");
    }
    void followsTheRulesOfC()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, expansion);
        QCOMPARE(expansionOf({source.toStdString(), {}}), expansion);
    }

    void optionsAndHeadersCount()
    {
        const SourceUnit unit{"#define Q(x) #x\n#include Q(h.h)\n#include \"h.h\"\nB C",
                              "-DA=2 -D B -DC -UC -cl-mad-enable",
                              {{"h.h", {}, "#pragma once\nA"}}};
        QCOMPARE(expansionOf(unit), "2 1 C");
        QCOMPARE(preprocessed(unit)->options, "-cl-mad-enable");
    }

    void theDriverIsAskedAndKeepsItsMacros()
    {
        SourceUnit unit{"#if VENDOR > 1\nVENDOR FLT_MAX\n#endif", {}};
        QCOMPARE(preprocessed(unit)->questions, std::vector<std::string>{"VENDOR"});
        unit.macros = {{"VENDOR", "(1 + 1)"}};
        QVERIFY(preprocessed(unit)->questions.empty());
        QCOMPARE(expansionOf(unit), "VENDOR FLT_MAX");
    }

    void aTokenKnowsItsUseAndItsDefinition()
    {
        const auto result = preprocessed({"#define INNER(p) *p\n#define OUTER INNER(v)\n\nOUTER", {}});
        VERIFY_OK(result);
        const pp::Token& star = result->tokens.at(0);
        QVERIFY(star.at.line == 4 && star.macro == "INNER" && star.inMacro.line == 1);
    }

    void aSourceThatExplodesIsRefused()
    {
        std::string source = "#define M0 x x\n";
        for (int level = 1; level < 40; ++level)
            source += QString("#define M%1 M%2 M%2\n").arg(level).arg(level - 1).toStdString();
        QVERIFY(!preprocessed({source + "M39", {}}));
    }
};

CLDECK_SUITE(PreprocessorTest)

} // namespace cldeck::test

#include "test_preprocessor.moc"
