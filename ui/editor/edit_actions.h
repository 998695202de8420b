// The Edit menu's actions on text and on code.
#pragma once

#include "ui/editor/assistance.h"

namespace cldeck {

class Document;
class FindBar;

/// Returns the actions that need a document, which `current` gives.
QList<QAction*> addEditActions(ActionRegistry& actions, const std::function<Document*()>& current, FindBar& findBar,
                               Assistance& assistance);

} // namespace cldeck
