// The actions that belong to no feature, and the menu bar that is made from the registry.
#pragma once

namespace cldeck {

class Shell;

void addShellActions(Shell& shell);
void buildMenus(Shell& shell);

} // namespace cldeck
