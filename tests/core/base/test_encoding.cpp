// Text in the encodings that people save, and files that are saved whole or not at all.
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace cldeck::test {

class EncodingTest : public QObject {
    Q_OBJECT
private slots:
    void convertsOnlyWhatIsNamed()
    {
        const std::initializer_list<std::array<const char*, 3>> cases = {
            {"big5", "\xA6\xA8\xA5\x5C", "成功"},   {"GBK", "\xD5\x5C", "誠"},
            {"CP1251", "\xFF\xE4\xF0\xEE", "ядро"}, {"Shift_JIS", "\x95\x5C\\n~", "表\\n~"},
            {"utf8", "é \xE9", "é \xE9"},           {"", "é \xE9", "é \xE9"}};
        for (const auto& [name, bytes, text] : cases) {
            QCOMPARE(decodeText(bytes, name).value().text, text);
            QCOMPARE(encodeText(text, {name}).value(), bytes);
            QCOMPARE(decodeText(bytes).value().text, bytes);
        }
        QCOMPARE(decodeText("\xEF\xBB\xBFé \xE9", "CP1251").value().text, "é \xE9");
    }

    void asksAboutABackslashThatMayBeHalfACharacter()
    {
        VERIFY_ERROR(checkBackslashes({"\xE9\n// \xD5\x5C\n", {}}), "Line 1 is not UTF-8, so a backslash on line 2");
        VERIFY_OK(checkBackslashes({"// \xD5\x5C\n", {utf8Name}}));
        VERIFY_OK(checkBackslashes({"\"é\\n\"", {}}));
        VERIFY_OK(checkBackslashes({"\"\xE9 \\n\"", {}}));
    }

    void anEditKeepsTheCodesOfUntouchedCharacters()
    {
        // CP932 has both 87 90 and 81 E0 for U+2252, and both ED 40 and FA 5C for U+7E8A.
        const std::string before = "\x87\x90 x \x81\xE0\r\n\x81\xE0\n\xED\x40";
        const std::string text = decodeText(before, "CP932").value().text;
        QCOMPARE(encodeText(text, {"CP932"}, before).value(), before);
        QCOMPARE(encodeText("new\n" + replaced(text, "x", "表"), {"CP932"}, before).value(),
                 "new\n" + replaced(before, "x", "\x95\x5C"));
    }

    void aStrayByteIsOneCharacter()
    {
        const std::string bytes = "é\xA9\xE8\xA1x表y";
        QCOMPARE(validUtf8(bytes), "é\uFFFD\uFFFD\uFFFDx表y");
        QCOMPARE(countCharacters(bytes), 7U);
        QCOMPARE(offsetOfCharacter(bytes, 6), bytes.size() - 1);
        for (const char* wrong : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE8\xA1"})
            QVERIFY(!isUtf8(wrong));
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
        VERIFY_ERROR(encodeText("a\nb 表", {"CP1251"}), "CP1251 has no character \"表\", which is on line 2");
        VERIFY_ERROR(encodeText("表 ¥", {"CP932"}), "no character \"¥\"");
        VERIFY_ERROR(decodeText(std::string("some longer text\nwith a \0 in it", 31)), "Line 2 holds a zero byte");
        VERIFY_ERROR(decodeText("ok\n\x95", "CP932"), "Line 2 is not valid CP932");
        for (const char* name : {"klingon", "CP932//IGNORE", " "})
            VERIFY_ERROR(checkEncoding(name), "is unknown");
        VERIFY_ERROR(checkEncoding("JOHAB"), "has no backslash");
    }

    void anyBytesBecomeValidText()
    {
        QVERIFY(rc::check([](const std::string& bytes) {
            const std::string valid = validUtf8(bytes);
            RC_ASSERT(QString::fromStdString(valid).toStdString() == valid);
            if (const auto decoded = decodeText(bytes, "GBK"); decoded && !decoded->encoding.byteOrderMark)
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

        VERIFY_ERROR(writeFileAtomically(real.parent_path() / "absent/x.cl", ""), "no such file or folder");
        VERIFY_ERROR(readFile(real, 2), "the limit is 2 B");
        VERIFY_ERROR(readFile("/dev/zero", 2), "not a plain file");
    }
};

CLDECK_SUITE(EncodingTest)

} // namespace cldeck::test

#include "test_encoding.moc"
