// The .cldeck format: what it keeps, and what it says about a broken file.
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/field_text.h"
#include "core/project/project_store.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

constexpr const char* everyKey = R"x({
  "format": 1,
  "sources": ["a.cl", "日本/b.cl"],
  "link": ["c.cl"],
  "options": "-I inc -DN=${N}",
  "parameters": {"N": 8, "A": 0.1, "M": "2 * N"},
  "variables": {
    "z": {"type": "float", "count": "N", "fill": "random", "seed": 18446744073709551615},
    "y": {"type": "float", "file": "y.npy", "expect": {"file": "want.npy", "ulp": 2, "abs": 1e-06, "rel": 0.5}},
    "n": {"type": "long", "values": [-9223372036854775808, 9007199254740993], "expect": {"values": ["nan", "-inf"]}},
    "g": {"type": "float", "shape": ["N", 2], "fill": "i % 3", "expect": {"expression": "z[i]"}}
  },
  "launches": [
    {"kernel": "k", "global": ["round_up(N, 64)"], "local": [64], "offset": [1], "args": [2.5, "z", null, {"local": 256}, {"value": "N"}, {"value": {"p": [1, 2.0], "m": "A"}}]}
  ],
  "tune": {"local": "auto", "defines": {"UNROLL": [1, 2, 4]}, "where": ["UNROLL * local_x <= 512"]}
}
)x";

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT
private slots:
    void writesBackWhatItRead()
    {
        const auto project = parseProject(everyKey);
        VERIFY_OK(project);
        QCOMPARE(textOf(formatProject(*project)), everyKey);
    }

    void keepsTheKeysOnTextAndScratch()
    {
        const QString text = R"({
  "$schema": "cldeck.schema.json",
  "format": 1,
  "sources": ["k.cl"],
  "encoding": "CP932",
  "variables": {
    "x": {"type": "int", "file": "x.csv", "header": true, "expect": {"file": "y.csv", "header": false}}
  },
  "tune": {"scratch": ["x"]}
}
)";
        const Project project = parseProject(text.toStdString()).value();
        QCOMPARE(textOf(formatProject(project)), text);
        for (const Contents& contents :
             {project.variables[0].contents, project.variables[0].expect.value_or(Expectation()).contents})
            QVERIFY(parseContents(formatContents(contents)) == contents);
        const auto with = [&text](const char* from, const char* to) {
            return parseProject(replaced(text.toStdString(), from, to));
        };
        VERIFY_ERROR(with("[\"x\"]", "[\"z\"]"), "tune.scratch[0]: The name \"z\" is unknown");
        VERIFY_ERROR(with("\"file\": \"x.csv\"", "\"fill\": 1"), "variables.x.header: Only a CSV file");
        VERIFY_ERROR(with("k.cl", "\xE9.cl"), "JSON must be saved as UTF-8");
    }

    void theExamplesAreInTheWrittenForm()
    {
        const auto files = QDir(Sandbox::sourceFile("resources/examples")).entryInfoList({"*.cldeck"});
        QVERIFY(files.size() >= 4);
        for (const QFileInfo& file : files) {
            const std::string text = readFile(file.filePath().toStdString(), 1U << 20U).value();
            QCOMPARE(textOf(formatProject(parseProject(text).value())), textOf(text));
        }
    }

    void namesThePlaceAndTheCause()
    {
        const auto with = [](const char* from, const QString& to) {
            return parseProject(QString(everyKey).replace(from, to).toStdString());
        };
        VERIFY_ERROR(with("[\"c.cl\"]", "[\"c.cl\",]"), "line 4, column 19: a comma stands before");
        VERIFY_ERROR(with("\"link\":", "\"link\""), "line 4");
        VERIFY_ERROR(with("\"global\"", "\"globl\""),
                     "launches[0]: The key \"globl\" is unknown. Did you mean \"global\"?");
        VERIFY_ERROR(with("\"format\": 1", "\"format\": 2, \"novel\": 0"), "has format 2");
        VERIFY_ERROR(with("\"format\": 1,", ""), "\"format\" is missing");
        VERIFY_ERROR(with("\"ulp\": 2", "\"ulp\": -2"), "variables.y.expect.ulp: Expected a whole number");
        VERIFY_ERROR(with("\"-inf\"", "true"), "variables.n.expect.values[1]: Expected a number, but found true");
        VERIFY_ERROR(with("\"file\": \"y.npy\"", "\"file\": \"y.npy\", \"fill\": \"zero\""),
                     "variables.y: Give only one of");
        VERIFY_ERROR(with("\"g\":", "\"z\":"), "\"z\" appears twice");
        VERIFY_ERROR(with("[64]", "[1, 1, 1, 1]"), "launches[0].local: Give one, two or three");
        VERIFY_ERROR(with("null", "[1]"), "launches[0].args[2]: An argument is");
        VERIFY_ERROR(with("null", QString("[").repeated(100000)), "64 levels");
        VERIFY_ERROR(parseProject(""), "ends too early");
        VERIFY_ERROR(parseProject("[]"), "Expected an object");
    }

    void savingElsewhereKeepsThePaths()
    {
        const Sandbox box;
        box.write("other place/keep", "");
        const auto project =
            openProject(box.write("my work/p.cldeck", QByteArray("\xEF\xBB\xBF") + everyKey).toStdString());
        VERIFY_OK(project);
        VERIFY_OK(saveProject(*project, box.path("other place/q.cldeck").toStdString()));
        const Project moved = openProject(box.path("other place/q.cldeck").toStdString()).value();
        QCOMPARE(moved.sources.at(1), "../my work/日本/b.cl");
        QCOMPARE(moved.variables.at(1).contents.text, "../my work/y.npy");
        QCOMPARE(moved.options, "-DN=${N} -I \"../my work/inc\"");
    }
};

CLDECK_SUITE(ProjectFileTest)

} // namespace cldeck::test

#include "test_project_file.moc"
