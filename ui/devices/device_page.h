// One of the tabs beside the tree of platforms, each of which shows something about the selected row.
#pragma once

#include "ui/devices/platform_tree.h"

namespace cldeck {

class DevicePage : public QWidget {
public:
    /// Called only while the page is on screen, also after a change of language or theme.
    virtual void display(const PlatformTree::Subject& subject) = 0;
};

} // namespace cldeck
