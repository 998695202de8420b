// The details of one bar of a timing chart: its samples, its options, and its source, which can be restored.
#pragma once

#include "core/compiler/build.h"
#include "core/model/timing.h"
#include "ui/shell/documents.h"

#include <QDialog>

namespace cldeck {

class RunDetails : public QDialog {
    Q_OBJECT
public:
    /// Shows itself, and deletes itself when it closes.
    RunDetails(const std::vector<Timing>& timings, const std::shared_ptr<const Build>& build, Documents& documents,
               QWidget* parent);
};

} // namespace cldeck
