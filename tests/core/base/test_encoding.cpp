// Text in the encodings that people save, and files that are saved whole or not at all.
#include "core/base/encoding.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace cldeck::test {

class EncodingTest : public QObject {
    Q_OBJECT
private slots:
    void detectsShortTexts_data()
    {
        QTest::addColumn<int>("charset");
        QTest::addColumn<QString>("text");
        const std::initializer_list<std::pair<Charset, QStringList>> cases = {
            {Charset::ShiftJis,
             {"// 表\nint a;", "// 性能\n", "// カーネル", "// GPU用の行列積", "// 配列", "printf(\"結果 %d\\n\");",
              "// lookup表\n"}},
            {Charset::Windows1251,
             {"// ядро", "// Умножение матриц", "// ЯДРО", "// x и y", "printf(\"\\nПривет\");", "// шаг",
              "// размер блока"}},
            {Charset::Windows1252,
             {"// año", "// ¿qué tamaño?", "// it’s 5 µs", "// Größe", "// multiplicación", "// © 2026", "// índice"}},
            {Charset::Utf16LE, {"int a; // 表"}},
            {Charset::Utf16BE, {"int a; // ядро"}},
            {Charset::Utf8, {"// 表 ядро año 😀", ""}}};
        for (const auto& [charset, texts] : cases) {
            for (const QString& text : texts)
                QTest::newRow(qPrintable(text.simplified())) << static_cast<int>(charset) << text;
        }
    }

    void detectsShortTexts()
    {
        QFETCH(int, charset);
        QFETCH(QString, text);
        const auto bytes = encodeText(text.toStdString(), {static_cast<Charset>(charset)});
        VERIFY_OK(bytes);
        const auto decoded = decodeText(*bytes);
        VERIFY_OK(decoded);
        QCOMPARE(textOf(decoded->text), text);
        QCOMPARE(static_cast<int>(decoded->encoding.charset), charset);
    }

    void keepsTheByteOrderMark()
    {
        for (const std::string& bytes : {std::string("\xEF\xBB\xBFx\r\n"), std::string("\xFF\xFEx\0\r\0\n\0", 8),
                                         std::string("\xFE\xFF\0x\0\r\0\n", 8)}) {
            const auto decoded = decodeText(bytes);
            QCOMPARE(decoded->text, "x\r\n");
            QCOMPARE(encodeText(decoded->text, decoded->encoding).value(), bytes);
        }
    }

    void namesWhatItCannotConvert()
    {
        VERIFY_ERROR(encodeText("a\nb 表", {Charset::Windows1251}),
                     "CP1251 has no character \"表\", which is on line 2");
        VERIFY_ERROR(decodeText(std::string("some longer text\nwith a \0 in it", 31)), "line 2 holds a zero byte");
        VERIFY_ERROR(decodeText("\xEF\xBB\xBFok\n\xFF"), "Line 2 is not valid UTF-8");
    }

    void anyBytesBecomeValidText()
    {
        QVERIFY(rc::check([](const std::string& bytes) {
            const std::string valid = validUtf8(bytes);
            RC_ASSERT(QString::fromStdString(valid).toStdString() == valid);
            if (const auto decoded = decodeText(bytes))
                RC_ASSERT(validUtf8(decoded->text) == decoded->text);
        }));
    }

    void savingKeepsLinksAndPermissions()
    {
        const Sandbox box;
        const fs::path real = box.write("real.cl", "old").toStdString();
        const fs::path link = box.path("link.cl").toStdString();
        constexpr auto mode = fs::perms::owner_all | fs::perms::group_read;
        fs::permissions(real, mode);
        fs::create_symlink(real, link);
        VERIFY_OK(writeFileAtomically(link, "new"));
        QCOMPARE(box.read("real.cl"), "new");
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(fs::status(real).permissions(), mode);

        VERIFY_ERROR(writeTextFile(real, "表", {Charset::Windows1252}), "no character");
        QCOMPARE(box.read("real.cl"), "new");
        VERIFY_ERROR(writeFileAtomically(real.parent_path() / "absent/x.cl", ""), "no such file or folder");
        VERIFY_ERROR(readFile(real, 2), "the limit is 2 B");
        VERIFY_ERROR(readFile("/dev/zero", 2), "not a plain file");
    }
};

CLDECK_SUITE(EncodingTest)

} // namespace cldeck::test

#include "test_encoding.moc"
