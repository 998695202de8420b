#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>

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

} // namespace cldeck::test

int main(int argc, char** argv)
{
    // The same cases every time, unless the caller asks for others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=300");
    if (!qEnvironmentVariableIsSet("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStringList arguments = QApplication::arguments();
    const auto make = cldeck::test::suites().value(arguments.size() > 1 ? arguments.takeAt(1) : "");
    if (make == nullptr) {
        std::cerr << "usage: cldeck-tests SUITE [QTEST_OPTIONS]\nsuites: "
                  << cldeck::test::suites().keys().join(' ').toStdString() << '\n';
        return 2;
    }
    return QTest::qExec(make().get(), arguments);
}
