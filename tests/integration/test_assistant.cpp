// What libclang tells an editor, through the real cldeck-lsp.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/dialect.h"
#include "core/devices/scan.h"
#include "core/editor_support/assistant.h"
#include "core/editor_support/builtin_notes.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>

#include <random>

namespace cldeck::test {
namespace {

constexpr std::string_view sample = R"(#include "sub folder/h.h"
typedef struct { float mass; int4 cell; } Body;
#define FILL(T) kernel void fill_##T(global T* o) { o[0] = 1; }
FILL(float)
#ifdef cl_khr_fp64
double wide(void) { return 1; }
#else
float narrow(void) { return 1; }
#endif
kernel void k(global float4* out, global Body* bodies, int count)
{
    /* 日本語 */ size_t index = get_global_id(0);
    uchar8 bytes = 0;
    out[index].xy = SQUARE(TWO + count) + twice(1, 2) + sin(bodies->mass);
    @
}
)";

/// A file that exists only in the editor, with a header on disk.
class Editing {
public:
    Editing()
    {
        QDir(m_box.path()).mkdir("sub folder");
        m_box.write("sub folder/h.h",
                    "#ifndef H\n#define H\n#define SQUARE(x) ((x) * (x))\n#define TWO 2\n/// Doubles it.\n"
                    "inline float twice(float v, int u) { return v * TWO; }\n#endif\n");
        type("");
    }

    void type(const std::string& code) { text = replaced(std::string(sample), "@", code + "/*@*/"); }
    [[nodiscard]] fs::path file() const { return m_box.path("k.cl").toStdString(); }

    Result<Analysis> analyse(Assistant* other = nullptr)
    {
        return (other != nullptr ? *other : m_assistant).analyse(bundle(), dialect, file(), {});
    }

    /// About the place where `mark` starts, or so many bytes further.
    CodeAnswer ask(Question question, std::string_view mark = "/*@*/", std::size_t further = 0)
    {
        const QString before = textOf(text.substr(0, text.find(mark) + further));
        const Location place{file(), static_cast<int>(before.count('\n')) + 1,
                             static_cast<int>(before.size() - before.lastIndexOf('\n'))};
        return m_assistant.ask(question, bundle(), dialect, place, {}).value();
    }

    std::string text;
    std::string options;
    Dialect dialect = {64, {"cl_khr_byte_addressable_store"}};

private:
    [[nodiscard]] Bundle bundle() const { return makeBundle({{file()}}, options, {}, {{file(), text}}).value(); }

    Sandbox m_box;
    Assistant m_assistant;
};

QStringList linesOf(const std::vector<Diagnostic>& diagnostics)
{
    QStringList lines;
    for (const auto& [severity, place, message, notes, origins, hasFix] : diagnostics)
        lines << QString("%1:%2 %3").arg(place.line).arg(place.column).arg(textOf(message.text)) << linesOf(notes);
    return lines;
}

QString someCompletions(const CodeAnswer& answer, std::string_view prefix, qsizetype count)
{
    QStringList names;
    for (const Completion& completion : matchingCompletions(answer.completions, prefix))
        names << textOf(completion.name + ":" + completion.detail);
    return names.mid(0, count).join(' ');
}

} // namespace

class AssistantTest : public QObject {
    Q_OBJECT
private slots:
    void theDeviceAndTheOptionsDecide()
    {
        Editing editing;
        editing.type("/* é */ double d = get_global_linear_id();");
        Analysis found = editing.analyse().value();
        QCOMPARE(found.diagnostics.size(), 2);
        QCOMPARE(found.diagnostics[0].location.line, 15);
        VERIFY_CONTAINS(found.diagnostics[0].message.text, "requires cl_khr_fp64");
        QCOMPARE(found.diagnostics[1].location, (Location{editing.file(), 15, 24}));
        QCOMPARE(found.inactive.size(), 1);
        QCOMPARE(std::pair(found.inactive[0].start.line, found.inactive[0].end.line), std::pair(5, 7));
        QCOMPARE(findNamed(found.symbols, "fill_float")->kind, SymbolKind::Kernel);
        QCOMPARE(findNamed(found.symbols, "fill_float")->location.line, 4);
        QCOMPARE(findNamed(found.symbols, "narrow")->kind, SymbolKind::Function);

        editing.dialect.extensions.emplace_back("cl_khr_fp64");
        editing.options = "-cl-std=CL2.0 -cl-nv-verbose";
        found = editing.analyse().value();
        QCOMPARE(linesOf(found.diagnostics), QStringList());
        QCOMPARE(found.inactive.at(0).start.line, 7);

        editing.text = "template <class T> T id(T t) { return t; }\nkernel void k(global int* o) { *o = id(1); }";
        QVERIFY(!editing.analyse()->diagnostics.empty());
        editing.options = "-cl-std=CLC++";
        QCOMPARE(linesOf(editing.analyse()->diagnostics), QStringList());
    }

    void aHeaderThatIsIncludedTwiceIsNotDimmed()
    {
        Editing editing;
        editing.text = "int f(void);\n#include \"sub folder/h.h\"\n#include \"sub folder/h.h\"\n";
        QCOMPARE(editing.analyse()->inactive.size(), 0);
    }

    void completes()
    {
        Editing editing;
        const auto offered = [&editing](const std::string& before, const std::string& prefix, int count) {
            editing.type(before + prefix);
            return someCompletions(editing.ask(Question::Complete), prefix, count);
        };
        QCOMPARE(offered("int n = ", "cou", 1), "count:int");
        QCOMPARE(offered("float f = ", "sq", 2), "sqrt:float sqrt(float) SQUARE:SQUARE(x)");
        QCOMPARE(offered("bodies->", "", 9), "cell:int4 mass:float");
        QCOMPARE(offered("bodies[1].cell.", "", 5), "x:int y:int z:int w:int xy:int2");
        QCOMPARE(offered("twice(1, bytes.", "l", 9), "lo:uchar4");
        QCOMPARE(offered("count.", "", 9), "");
        QCOMPARE(offered("", "work_group_reduce_a", 1), "");
        editing.options = "-cl-std=CL2.0";
        VERIFY_CONTAINS(offered("", "work_group_reduce_a", 1), "work_group_reduce_add");
    }

    void everyStandardBuiltinHasANote()
    {
        Editing editing;
        editing.options = "-cl-std=CL2.0";
        editing.dialect.extensions = words("cl_khr_fp64 cl_khr_fp16 cl_khr_subgroups cl_khr_int64_base_atomics");
        QStringList bare;
        int builtins = 0;
        for (const auto& [name, kind, detail] : matchingCompletions(editing.ask(Question::Complete).completions, "")) {
            builtins += kind == SymbolKind::Builtin ? 1 : 0;
            if (kind == SymbolKind::Builtin && noteOnBuiltin(name).empty())
                bare << textOf(name);
        }
        QVERIFY(builtins > 500);
        QCOMPARE(bare.join(' '), "");
    }

    void helpsWithACall()
    {
        Editing editing;
        editing.type("twice(dot((float2)(1, 2), 3), (1");
        CodeAnswer help = editing.ask(Question::SignatureHelp);
        QCOMPARE(help.signatures.at(0).text(), "float twice(float v, int u)");
        QCOMPARE(help.argument, 1);
        editing.type("clamp(");
        help = editing.ask(Question::SignatureHelp);
        QCOMPARE(help.signatures.at(0).text(), "float clamp(float, float, float)");
        QCOMPARE(help.remark.render(), "Limits x to a range.");
        editing.type("if (");
        QVERIFY(editing.ask(Question::SignatureHelp).signatures.empty());
    }

    void tellsWhatANameIsAndWhere()
    {
        Editing editing;
        QCOMPARE(editing.ask(Question::Hover, "index =").declaration, "size_t index");
        QCOMPARE(editing.ask(Question::Hover, "SQUARE").expansion, "((2 + count) * (2 + count))");
        QCOMPARE(editing.ask(Question::Hover, "twice").remark.text, "Doubles it.");
        VERIFY_CONTAINS(editing.ask(Question::Hover, "Body*").declaration, "int4 cell;");
        const CodeAnswer sine = editing.ask(Question::Hover, "sin(");
        VERIFY_CONTAINS(hoverCode(sine), "float4 sin(float4)");
        VERIFY_CONTAINS(sine.remark.text, "sine");
        QVERIFY(!editing.ask(Question::Definition, "sin(").definition);

        const std::string header = editing.file().parent_path() / "sub folder/h.h";
        QCOMPARE(editing.ask(Question::Definition, "twice", 5).definition, (Location{header, 6, 14}));
        QCOMPARE(editing.ask(Question::Definition, "TWO").definition, (Location{header, 4, 9}));
        QCOMPARE(editing.ask(Question::Definition, "sub folder").definition, (Location{header, 1, 1}));
        QCOMPARE(editing.ask(Question::Definition, "index]").definition, (Location{editing.file(), 12, 22}));
    }

    void editsGiveWhatAFreshParseGives()
    {
        const std::array<std::string, 9> statements = {"int a@ = unknown@;",
                                                       "o[0] = 1 / 0;",
                                                       "\n\n",
                                                       "o[1] = f0(o, 1);",
                                                       "if (o[0]) { o[2] = 3; }",
                                                       "int b@; int b@;",
                                                       "/* } */",
                                                       "\n#define unknown3 1\n",
                                                       "\n#pragma unroll\nfor (int i = 0; i < 2; ++i) o[i] = i;"};
        std::array<std::vector<std::string>, 4> bodies;
        Editing editing;
        std::minstd_rand random(6);
        qsizetype issues = 0;
        for (int turn = 0; turn < 40; ++turn) {
            auto& body = bodies.at(random() % bodies.size());
            if (body.size() > 2)
                body.erase(body.begin());
            else
                body.push_back(
                    replaced(statements.at(random() % statements.size()), "@", std::to_string(random() % 4)));
            editing.text.clear();
            for (int index = 0; const auto& lines : bodies)
                editing.text +=
                    "int f" + std::to_string(index++) + "(global int* o) {" + join(lines, " ") + " return 0; } ";
            Assistant fresh;
            const Analysis wanted = editing.analyse(&fresh).value();
            const Analysis found = editing.analyse().value();
            QCOMPARE(linesOf(found.diagnostics), linesOf(wanted.diagnostics));
            QVERIFY(found == wanted);
            // A question about another body must not disturb what is kept.
            VERIFY_CONTAINS(editing.ask(Question::Hover, "return 0; } int f1", 16).declaration, "int f1(");
            issues += std::ssize(found.diagnostics);
        }
        QVERIFY(issues > 40);
    }

    void anOpenBracketTroublesOnlyItsOwnFunction()
    {
        Editing editing;
        const auto typed = [&editing](const std::string& code) {
            editing.text = "void f(int a) {\n" + code + "\n}\nvoid g(void) { lost = 1; }\n";
            return editing.analyse().value();
        };
        QCOMPARE(typed("").diagnostics.size(), 1);
        const Analysis open = typed("min(a,");
        QCOMPARE(linesOf(open.diagnostics),
                 QStringList({"3:1 expected expression", "4:16 use of undeclared identifier 'lost'"}));
        QVERIFY(findNamed(open.symbols, "g") != nullptr);
        QCOMPARE(linesOf(typed("a = min(a, 1);").diagnostics), QStringList("4:16 use of undeclared identifier 'lost'"));
    }

    void aCrashOfLibclangPasses()
    {
        Editing editing;
        editing.type("count = " + std::string(200000, '!') + "1;");
        QVERIFY(!editing.analyse());
        editing.type("");
        QCOMPARE(linesOf(editing.analyse().value().diagnostics), QStringList());
    }

    void darktablesKernelsHaveNoFalseError()
    {
        const QFileInfoList files = QDir("/usr/share/darktable/kernels").entryInfoList({"*.cl", "*.h"});
        if (files.isEmpty())
            QSKIP("The package darktable is not installed.");
        const Sandbox box;
        const Dialect dialect = dialectOf(*scanDevices({}).value().devices().at(0));
        Assistant assistant;
        std::size_t symbols = 0;
        for (const QFileInfo& info : files) {
            const fs::path file = info.filePath().toStdString();
            Analysis found = assistant.analyse(bundleAround(file, {}, {}).value(), dialect, file, {}).value();
            std::erase_if(found.diagnostics, [](const Diagnostic& one) { return one.severity != Severity::Error; });
            QCOMPARE(linesOf(found.diagnostics) << info.fileName(), QStringList(info.fileName()));
            symbols += found.symbols.size();
        }
        QVERIFY(symbols > 1000);
    }
};

CLDECK_SUITE(AssistantTest)

} // namespace cldeck::test

#include "test_assistant.moc"
