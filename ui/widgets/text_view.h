// Read-only text in the code font: logs, output and sources.
#pragma once

#include "ui/widgets/text.h"

class QPlainTextEdit;

namespace cldeck {

QPlainTextEdit* makeTextView(const char* objectName, const LiveText& name);

} // namespace cldeck
