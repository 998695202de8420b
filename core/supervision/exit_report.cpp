#include "core/supervision/exit_report.h"

#include "core/base/descriptor.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/remote/link.h"
#include "core/supervision/libclang.h"

namespace cldeck {
namespace {

Message howItEnded(const Message& subject, const protocol::Activity& activity, ExitStatus status)
{
    const std::string signal = signalName(status.signal);
    if (status.signal == 0 && activity.call.empty())
        return Message::tr("%1 exited with status %2.").with(subject, status.code);
    // Wine gives this status to a process that has crashed in a thread of the host's driver.
    if (status.signal == 0 && status.code == 0 && !activity.kernel.empty())
        return joined(Message::tr("%1 ended while it ran the kernel \"%2\".").with(subject, activity.kernel), " ",
                      Message::tr("The usual cause is an access outside a buffer."));
    if (status.signal == 0)
        return Message::tr("%1 exited with status %2 in %3.").with(subject, status.code, activity.call);
    if (signal == "SIGKILL")
        return Message::tr("%1 was killed (SIGKILL), perhaps because memory ran out.").with(subject);
    if (activity.call.empty())
        return Message::tr("%1 crashed (%2).").with(subject, signal);
    if (activity.kernel.empty())
        return Message::tr("%1 crashed (%2) in %3.").with(subject, signal, activity.call);
    Message crash =
        Message::tr("%1 crashed (%2) while it ran the kernel \"%3\".").with(subject, signal, activity.kernel);
    if (signal != "SIGSEGV" && signal != "SIGBUS")
        return crash;
    return joined(crash, " ", Message::tr("The usual cause is an access outside a buffer."));
}

} // namespace

Message describeExit(const Message& subject, const protocol::Activity& activity, ExitStatus status,
                     std::string_view errors)
{
    // The dynamic linker ends a helper before its first instruction, and says why.
    const bool neverRan = activity.call.empty() && status.signal == 0;
    const Message cause =
        neverRan && contains(errors, "shared libraries: libclang") ? libclangAdvice()
        : neverRan && contains(errors, "libOpenCL.so")
            ? Message::tr(
                  "The OpenCL loader, libOpenCL.so.1, is missing or unusable. Install it: on Debian and Ubuntu the package is ocl-icd-libopencl1, and pocl-opencl-icd adds a device.")
            : howItEnded(subject, activity, status);
    return joined(cause, "\n", Message::verbatim(lastLines(errors)));
}

Message describeTimeout(const Message& subject, const protocol::Activity& activity, std::chrono::milliseconds timeout)
{
    const Message time = formatDuration(static_cast<double>(std::chrono::nanoseconds(timeout).count()));
    if (!activity.kernel.empty()) {
        return Message::
            tr("%1 timed out: the kernel \"%2\" had not finished after %3. Look for an endless loop, or raise the time-out.")
                .with(subject, activity.kernel, time);
    }
    if (activity.call.empty())
        return Message::tr("%1 timed out: there was no answer after %2.").with(subject, time);
    return Message::tr("%1 timed out: %2 had not returned after %3.").with(subject, activity.call, time);
}

bool isDiskFull(const Error& error)
{
    const std::string text = error.message.render();
    return contains(text, systemError(ENOSPC).render()) || contains(text, "No space left on device");
}

} // namespace cldeck
