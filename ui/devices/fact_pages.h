// The pages that only list what is known: a device's extensions, and advice on its processor.
#pragma once

#include "ui/devices/device_page.h"

class QFormLayout;

namespace cldeck {

class Placeholder;
class Table;

class ExtensionsPage : public DevicePage {
    Q_OBJECT
public:
    ExtensionsPage();
    void display(const PlatformTree::Subject& subject) override;

private:
    Table* m_table;
    Placeholder* m_placeholder;
};

class ProcessorPage : public DevicePage {
    Q_OBJECT
public:
    ProcessorPage();
    void display(const PlatformTree::Subject& subject) override;

private:
    QFormLayout* m_form;
    Placeholder* m_placeholder;
};

} // namespace cldeck
