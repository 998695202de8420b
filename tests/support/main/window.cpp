#include "core/base/platform.h"
#include "tests/support/suite.h"

#include <QApplication>

#ifdef __SANITIZE_THREAD__
#include <cstdarg>

#include <sys/syscall.h>
#include <unistd.h>

/// QProcess starts a child that shares our memory until its exec, after which ThreadSanitizer takes us for that child.
/// This gives it a plain fork, and the descriptor of the process that it asks for.
extern "C" int clone(int (*run)(void*), void* /*stack*/, int /*flags*/, void* argument, ...) noexcept
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(run(argument));
    std::va_list more;
    va_start(more, argument);
    *va_arg(more, int*) = static_cast<int>(::syscall(SYS_pidfd_open, child, 0));
    va_end(more);
    return child;
}
#endif

int main(int argc, char** argv)
{
    if (!cldeck::platform::isWindows && !qEnvironmentVariableIsSet("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return cldeck::test::runSuite();
}
