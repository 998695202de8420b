// The whole window. This is the one place that knows every feature; they know only the shell.
#pragma once

#include "ui/shell/shell.h"

namespace cldeck {

class Desktop {
public:
    Desktop();

    [[nodiscard]] Shell& window() { return m_shell; }

private:
    Preferences m_preferences;
    Shell m_shell;
};

} // namespace cldeck
