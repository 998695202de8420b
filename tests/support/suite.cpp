#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryFile>

#include <iostream>

namespace cldeck::test {
namespace {

QMap<QString, MakeSuite>& suites()
{
    static QMap<QString, MakeSuite> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, MakeSuite make) noexcept
{
    suites()[QFileInfo(file).baseName().remove(0, 5)] = make;
    return true;
}

int runSuite()
{
    QStringList arguments = QCoreApplication::arguments();
    const auto make = suites().value(arguments.size() > 1 ? arguments.takeAt(1) : "");
    if (make == nullptr) {
        std::cerr << "usage: " << qPrintable(arguments.front())
                  << " SUITE [QTEST_OPTIONS]\nsuites: " << qPrintable(suites().keys().join(' ')) << '\n';
        return 2;
    }
    // Qt Test's status counts only failures, so skips are read from a second log.
    QTemporaryFile log;
    if (!log.open())
        return 2;
    if (QTest::qExec(make().get(), arguments << "-o" << "-,txt" << "-o" << log.fileName() + ",tap") != 0)
        return 1;
    return log.readAll().contains("# SKIP") ? 77 : 0;
}

} // namespace cldeck::test
