// How a verdict looks, and the field for the tolerance behind it.
#pragma once

#include "core/data/verdict.h"
#include "ui/widgets/banner.h"

#include <QIcon>

class QBoxLayout;
class QLineEdit;

namespace cldeck {

/// Only a match is green.
QIcon iconFor(Agreement agreement);
Banner::Tone toneFor(Agreement agreement);

/// Adds a label and the tolerance field to a bar.
QLineEdit* addToleranceField(QBoxLayout& bar, const char* objectName);

} // namespace cldeck
