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
    QString suffix = {}; // Such as ".cldeck". The suffix is added to a name that lacks it.
};

/// Returns "" if the user cancels. An existing file is returned only if the user agrees to replace it.
QString askForOutput(QWidget* parent, const OutputQuestion& question, QString* chosenFilter = nullptr);

/// For a path that did not come from askForOutput(). Asks the user only if checkOutput() objects.
bool mayWrite(QWidget* parent, const OutputPath& output);

} // namespace cldeck
