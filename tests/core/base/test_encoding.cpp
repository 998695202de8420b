// Text in the encodings that people save.
#include "core/base/encoding.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "tests/support/unit/unit.h"

#include <nlohmann/json.hpp>

namespace cldeck::test {

TEST_CASE("converts only what is named")
{
    const std::initializer_list<std::array<const char*, 3>> cases = {
        {"big5", "\xA6\xA8\xA5\x5C", "成功"},    {"GBK", "\xD5\x5C", "誠"},    {"CP1251", "\xFF\xE4\xF0\xEE", "ядро"},
        {"Shift_JIS", "\x95\x5C\\n~", "表\\n~"}, {"utf8", "é \xE9", "é \xE9"}, {"", "é \xE9", "é \xE9"}};
    for (const auto& [name, bytes, text] : cases) {
        REQUIRE_EQ(decodeText(bytes, name).value().text, text);
        REQUIRE_EQ(encodeText(text, {name}).value(), bytes);
        REQUIRE_EQ(decodeText(bytes).value().text, bytes);
    }
    REQUIRE_EQ(decodeText("\xEF\xBB\xBFé \xE9", "CP1251").value().text, "é \xE9");
}

TEST_CASE("asks about a backslash that may be half a character")
{
    REQUIRE_ERROR(checkBackslashes({"\xE9\n// \xD5\x5C\n", {}}), "Line 1 is not UTF-8, so a backslash on line 2");
    REQUIRE_OK(checkBackslashes({"// \xD5\x5C\n", {utf8Name}}));
    REQUIRE_OK(checkBackslashes({"\"é\\n\"", {}}));
    REQUIRE_OK(checkBackslashes({"\"\xE9 \\n\"", {}}));
}

TEST_CASE("an edit keeps the codes of untouched characters")
{
    // CP932 has both 87 90 and 81 E0 for U+2252, and both ED 40 and FA 5C for U+7E8A.
    const std::string before = "\x87\x90 x \x81\xE0\r\n\x81\xE0\n\xED\x40";
    const std::string text = decodeText(before, "CP932").value().text;
    REQUIRE_EQ(encodeText(text, {"CP932"}, before).value(), before);
    REQUIRE_EQ(encodeText("new\n" + replaced(text, "x", "表"), {"CP932"}, before).value(),
               "new\n" + replaced(before, "x", "\x95\x5C"));
}

TEST_CASE("a stray byte is one character")
{
    const std::string bytes = "é\xA9\xE8\xA1x表y";
    REQUIRE_EQ(validUtf8(bytes), "é\uFFFD\uFFFD\uFFFDx表y");
    REQUIRE_EQ(countCharacters(bytes), 7U);
    REQUIRE_EQ(offsetOfCharacter(bytes, 6), bytes.size() - 1);
    for (const char* wrong : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE8\xA1"})
        REQUIRE_UNARY(!isUtf8(wrong));
}

TEST_CASE("keeps the byte order mark")
{
    for (const std::string& bytes : {std::string("\xEF\xBB\xBFx\r\n"), std::string("\xFF\xFEx\0\r\0\n\0", 8),
                                     std::string("\xFE\xFF\0x\0\r\0\n", 8)}) {
        const auto decoded = decodeText(bytes);
        REQUIRE_EQ(decoded->text, "x\r\n");
        REQUIRE_EQ(encodeText(decoded->text, decoded->encoding).value(), bytes);
    }
}

TEST_CASE("names what it cannot convert")
{
    REQUIRE_ERROR(encodeText("a\nb 表", {"CP1251"}), "CP1251 has no character \"表\", which is on line 2");
    REQUIRE_ERROR(encodeText("表 ¥", {"CP932"}), "no character \"¥\"");
    REQUIRE_ERROR(decodeText(std::string("some longer text\nwith a \0 in it", 31)), "Line 2 holds a zero byte");
    REQUIRE_ERROR(decodeText("ok\n\x95", "CP932"), "Line 2 is not valid CP932");
    for (const char* name : {"klingon", "CP932//IGNORE", " "})
        REQUIRE_ERROR(checkEncoding(name), "is unknown");
    REQUIRE_ERROR(checkEncoding("JOHAB"), platform::isWindows ? "is unknown" : "has no backslash");
}

TEST_CASE("any bytes become valid text")
{
    forEachSeed([](Draw& draw) {
        const std::string bytes = draw.bytes();
        const std::string valid = validUtf8(bytes);
        REQUIRE_UNARY(nlohmann::json::accept(
            nlohmann::json(valid).dump(-1, ' ', false, nlohmann::json::error_handler_t::strict)));
        if (const auto decoded = decodeText(bytes, "GBK"); decoded && !decoded->encoding.byteOrderMark)
            REQUIRE_UNARY(validUtf8(decoded->text) == decoded->text);
    });
}

} // namespace cldeck::test
