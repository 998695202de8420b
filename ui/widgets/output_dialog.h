// Asks where an output goes, and whether it may replace what is there.
#pragma once

#include "core/project/output_rule.h"

#include <QString>

class QWidget;

namespace cldeck {

struct OutputQuestion {
    QString title;
    QString suggestion;
    QString filter = {};
    std::vector<fs::path> inputs = {};
    QString suffix = {}; // Such as ".cldeck". It is added to a name that does not end in it.
};

/// Empty if the user cancels. A file that exists is returned only after a yes.
QString askForOutput(QWidget* parent, const OutputQuestion& question, QString* chosenFilter = nullptr);

/// For a name that came from no such dialog. It asks only if the rule for outputs objects.
bool mayWrite(QWidget* parent, const OutputPath& output);

} // namespace cldeck
