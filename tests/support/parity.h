// Compares the report of a workflow in the window with that of the same workflow on the command line.
#pragma once

#include "tests/support/sandbox.h"
#include "tests/support/window.h"

namespace cldeck::test {

/// Does something in the window, and waits for a report with this key. Returns its JSON; nothing if none has come.
QJsonObject reportAfter(Window& window, const char* key, const std::function<void()>& act);
QJsonObject reportAfter(Window& window, const char* key, const char* action);

/// A line for each value that differs, with its path. Times and rates only need to be numbers on both sides, and
/// likewise the keys in `varying` only need values of one type.
QStringList differences(const QJsonValue& window, const QJsonValue& cli, const QStringList& varying = {},
                        const QString& path = {});

} // namespace cldeck::test

#define VERIFY_PARITY(windowReport, cliResult, ...)                                                                    \
    do {                                                                                                               \
        const QJsonObject& fromWindow = (windowReport);                                                                \
        QVERIFY2(!fromWindow.isEmpty(), "The window gave no report.");                                                 \
        const QString unequal = cldeck::test::differences(fromWindow, (cliResult).json, {__VA_ARGS__}).join('\n');     \
        QVERIFY2(unequal.isEmpty(), qPrintable(unequal));                                                              \
    } while (false)
