// Any of the tree's devices side by side, from this machine or from reports.
#pragma once

#include "ui/devices/device_page.h"
#include "ui/shell/actions.h"

#include <set>

class QCheckBox;
class QMenu;

namespace cldeck {

class Placeholder;
class Table;

class ComparePage : public DevicePage {
    Q_OBJECT
public:
    ComparePage(const PlatformTree& tree, const ActionRegistry& actions);
    void display(const PlatformTree::Subject&) override { rebuild(); }

    /// Returns the comparison of the ticked devices, as the page shows it.
    [[nodiscard]] std::string inMarkdown() const;

private:
    [[nodiscard]] std::vector<const Device*> chosen() const;
    void listDevices();
    void rebuild();

    const PlatformTree& m_tree;
    QAction* m_open;
    QMenu* m_devices;
    QCheckBox* m_differences;
    Table* m_table;
    Placeholder* m_placeholder;
    std::set<std::string> m_leftOut;
};

} // namespace cldeck
