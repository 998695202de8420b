// Messages, suggestions and units.
#include "core/base/strings.h"
#include "core/base/units.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class MessagesTest : public QObject {
    Q_OBJECT
private slots:
    void translatesPatternsButNeverNames()
    {
        const Message message = Message::tr("%1 has %2").with("%2 <b>", formatBytes(2048));
        QCOMPARE(message.render(), "%2 <b> has 2.00 KiB");
        QCOMPARE(
            message.render([](const std::string& source, int) { return source == "%1 KiB" ? "%1 КиБ" : "%2 у %1"; }),
            "2.00 КиБ у %2 <b>");
    }

    void aCountPicksTheForm()
    {
        const auto calls = [](std::uint64_t count) {
            return Message::tr("%1 {call is|calls are} in %2", nullptr, count, "{a|b}");
        };
        QCOMPARE(calls(1).render(), "1 call is in {a|b}");
        QCOMPARE(calls(0).render(), "0 calls are in {a|b}");
        const auto echo = [](const std::string&, int count) { return std::to_string(count); };
        QCOMPARE(calls(21).render(echo), "21");
        QCOMPARE(calls(5'000'000'001).render(echo), "1000001");
        QCOMPARE(Message::tr("%1").with(3).render(echo), "-1");
    }

    void unitsHaveThreeDigits()
    {
        QCOMPARE(formatBytes(1023).render(), "1023 B");
        QCOMPARE(formatBytes(49152).render(), "48.0 KiB");
        QCOMPARE(formatBytes(150109880320).render(), "140 GiB");
        QCOMPARE(formatDuration(7.0).render(), "7 ns");
        QCOMPARE(formatDuration(999600.0).render(), "1.00 ms");
        QCOMPARE(formatDuration(9996.0).render(), "10.0 µs");
    }

    void suggestsOnlyWhatIsNear()
    {
        QCOMPARE(withSuggestion({}, "globl", {"kernel", "global", "local"}).render(), "Did you mean \"global\"?");
        QCOMPARE(withSuggestion({}, "zzzzzz", {"kernel", "global"}).render(), "The choices are: kernel, global.");
    }
};

CLDECK_SUITE(MessagesTest)

} // namespace cldeck::test

#include "test_messages.moc"
