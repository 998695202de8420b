// The image formats of a device as a matrix. They are queried when the page is first shown.
#pragma once

#include "core/devices/measure.h"
#include "ui/devices/device_page.h"

class QComboBox;
class QLabel;

namespace cldeck {

class Placeholder;
class Table;

class FormatsPage : public DevicePage {
    Q_OBJECT
public:
    explicit FormatsPage(Preferences& preferences);
    void display(const PlatformTree::Subject& subject) override;

private:
    void rebuild();

    Preferences& m_preferences;
    QComboBox* m_type;
    Table* m_table;
    Placeholder* m_placeholder;
    QLabel* m_multiple;
    std::string m_shown;
    std::map<std::string, std::optional<Result<DeviceExtras>>> m_extras; // By device; empty while its query runs.
    std::map<std::string, Task> m_tasks; // One for each device, so that a driver that hangs holds up no other.
};

} // namespace cldeck
