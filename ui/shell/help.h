// F1: which part of the manual explains which view.
#pragma once

#include <QString>

class QWidget;

namespace cldeck {

class Shell;

/// Returns the view's own topic, found by its object name or its class, or "" if it has none.
QString topicOf(const QWidget& view);
/// Adds the manual and the quick start to the Help menu, and makes F1 work in dialogs too.
void addHelpActions(Shell& shell);

} // namespace cldeck
