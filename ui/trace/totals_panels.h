// A trace's totals: by kernel, with a chart, and by function. A row leads to its calls.
#pragma once

#include "ui/trace/trace_document.h"

class QWidget;

namespace cldeck {

QWidget* makeKernelsPanel(TraceDocument& document);
QWidget* makeFunctionsPanel(TraceDocument& document);

} // namespace cldeck
