// Messages, suggestions and units.
#include "core/base/strings.h"
#include "core/base/units.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("translates patterns but never names")
{
    const Message message = Message::tr("%1 has %2").with("%2 <b>", formatBytes(2048));
    REQUIRE_EQ(message.render(), "%2 <b> has 2.00 KiB");
    REQUIRE_EQ(message.render([](const std::string& source, int) { return source == "%1 KiB" ? "%1 КиБ" : "%2 у %1"; }),
               "2.00 КиБ у %2 <b>");
}

TEST_CASE("a count picks the form")
{
    const auto calls = [](std::uint64_t count) {
        return Message::tr("%1 {call is|calls are} in %2", nullptr, count, "{a|b}");
    };
    REQUIRE_EQ(calls(1).render(), "1 call is in {a|b}");
    REQUIRE_EQ(calls(0).render(), "0 calls are in {a|b}");
    const auto echo = [](const std::string&, int count) { return std::to_string(count); };
    REQUIRE_EQ(calls(21).render(echo), "21");
    REQUIRE_EQ(calls(5'000'000'001).render(echo), "1000001");
    REQUIRE_EQ(Message::tr("%1").with(3).render(echo), "-1");
}

TEST_CASE("units have three digits")
{
    REQUIRE_EQ(formatBytes(1023).render(), "1023 B");
    REQUIRE_EQ(formatBytes(49152).render(), "48.0 KiB");
    REQUIRE_EQ(formatBytes(150109880320).render(), "140 GiB");
    REQUIRE_EQ(formatDuration(7.0).render(), "7 ns");
    REQUIRE_EQ(formatDuration(999600.0).render(), "1.00 ms");
    REQUIRE_EQ(formatDuration(9996.0).render(), "10.0 µs");
}

TEST_CASE("suggests only what is near")
{
    REQUIRE_EQ(withSuggestion({}, "globl", {"kernel", "global", "local"}).render(), "Did you mean \"global\"?");
    REQUIRE_EQ(withSuggestion({}, "zzzzzz", {"kernel", "global"}).render(), "The choices are: kernel, global.");
}

} // namespace cldeck::test
