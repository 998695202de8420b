// The list of saved results, and the comparison of the open one with another.
#pragma once

#include "ui/analysis/analysis_document.h"

class QAction;
class QWidget;

namespace cldeck {

/// `open` is called for the result that the user picks.
QWidget* makeResultsPanel(AnalysisDocument& document, const QList<QAction*>& actions,
                          const std::function<void(const AnalysisResult&)>& open);
QWidget* makeComparisonPanel(AnalysisDocument& document);
/// What the application printed, if it was run from here.
QWidget* makeSavedOutputPanel(const AnalysisDocument& document);

} // namespace cldeck
