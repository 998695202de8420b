// One platform or device: a summary card, then its searchable properties.
#pragma once

#include "ui/devices/device_page.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace cldeck {

class Banner;
class Table;

class PropertyView : public DevicePage {
    Q_OBJECT
public:
    /// `use` is shown beside the title.
    explicit PropertyView(QAction* use);

    void display(const PlatformTree::Subject& subject) override;

private:
    void fillCard(const Properties& properties);
    void fillTable(const Properties& properties);
    void applyFilter();

    QLabel* m_title;
    QLabel* m_subtitle;
    Banner* m_remark;
    QGridLayout* m_card;
    QLineEdit* m_filter;
    Table* m_table;
};

} // namespace cldeck
