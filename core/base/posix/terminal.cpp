#include "core/base/terminal.h"

#include "core/base/descriptor.h"

#include <csignal>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace cldeck {

std::size_t errorTerminalColumns()
{
    winsize size = {};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<std::string> askTerminal(std::string_view prompt, bool secret)
{
    const Descriptor terminal(::open("/dev/tty", O_RDWR | O_CLOEXEC));
    termios before = {};
    if (!terminal || ::tcgetattr(terminal.number(), &before) != 0)
        return std::nullopt;
    (void)std::signal(SIGTTOU, SIG_IGN);
    const pid_t foreground = ::tcgetpgrp(terminal.number());
    ::tcsetpgrp(terminal.number(), ::getpgrp());
    // Ctrl+C ends the line instead of this process, so that the terminal's settings are always restored.
    termios asking = before;
    asking.c_lflag &= ~static_cast<tcflag_t>(ISIG | (secret ? ECHO : 0));
    asking.c_cc[VEOL] = before.c_cc[VINTR];
    ::tcsetattr(terminal.number(), TCSANOW, &asking);

    std::string answer;
    char last = 0;
    for (bool open = terminal.writeAll(prompt);
         open && terminal.readExactly(&last, 1) && last != '\n' && last != static_cast<char>(before.c_cc[VINTR]);)
        answer += last;
    (void)terminal.writeAll(secret ? "\n" : "");
    ::tcsetattr(terminal.number(), TCSANOW, &before);
    ::tcsetpgrp(terminal.number(), foreground);
    return last == '\n' ? std::optional(answer) : std::nullopt;
}

} // namespace cldeck
