// Each file of tests registers its class, and its program runs it as in `cldeck-cli-tests NAME [QTEST_OPTIONS]`.
// moc does not know raw strings: inside a test class, keep each on one line.
#pragma once

#include "core/base/result.h"

#include <QTest>

#include <memory>

namespace cldeck::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// The suite is named after its file: "encoding" for test_encoding.cpp.
bool registerSuite(const char* file, MakeSuite make) noexcept;
/// The one that the command line names. Returns 0 if all of it passed, 1 for a failure, and else 77 if any test was
/// skipped.
int runSuite();

/// Empty if there is no error.
template <typename T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().message.render());
}

inline QString textOf(const QString& text)
{
    return text;
}

inline QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace cldeck::test

#define CLDECK_SUITE(Class)                                                                                            \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        cldeck::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_OK(result) QCOMPARE(cldeck::test::errorOf(result), QString())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = cldeck::test::textOf(text);                                                              \
        QVERIFY2(whole.contains(part), qPrintable("not in: " + whole));                                                \
    } while (false)

#define VERIFY_ERROR(result, part) VERIFY_CONTAINS(cldeck::test::errorOf(result), part)
