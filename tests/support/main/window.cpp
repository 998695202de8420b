#include "core/base/platform.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (!cldeck::platform::isWindows && !qEnvironmentVariableIsSet("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return cldeck::test::runSuite();
}
