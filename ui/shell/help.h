// F1: which part of the manual explains which view.
#pragma once

#include <QString>

class QWidget;

namespace cldeck {

class Shell;

/// The topic of the view itself, by its object's name or its class. Empty if it has none of its own.
QString topicOf(const QWidget& view);
/// Adds the manual and the quick start to the Help menu, and makes F1 work in dialogs too.
void addHelpActions(Shell& shell);

} // namespace cldeck
