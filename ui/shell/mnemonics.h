// Gives each item of a menu a letter, in whatever language it is shown.
#pragma once

#include <QMenu>

namespace cldeck {

/// The letters are in the actions' texts only while the menu is open, since buttons and the palette show those too.
void addMnemonics(QMenu& menu);

} // namespace cldeck
