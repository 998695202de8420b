#include "ui/devices/property_view.h"

#include "core/api/properties.h"
#include "core/base/lookup.h"
#include "core/devices/decode.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace cldeck {
namespace {

Table::Row propertyRow(const Property& property, const PropertySpec& spec)
{
    const bool failed = !property.error.empty();
    const Table::Row row = {
        Table::cell(translated(spec.label)),
        Table::cell(translated(describeValueBriefly(property)), failed ? themeIcon("data-warning") : QIcon()),
        Table::cell(qs(property.name))};
    row[2]->setForeground(colour(Role::Muted));
    if (const auto* bytes = std::get_if<std::uint64_t>(&property.value);
        bytes != nullptr && spec.traits.unit == Unit::Byte)
        row[1]->setToolTip(translated(Message::tr("%1 B").with(*bytes)));
    if (const auto entries = describeValue(property); entries.size() > 1) {
        for (const Message& entry : entries)
            row[0]->appendRow({Table::cell({}), Table::cell(translated(entry)), Table::cell({})});
    }
    return row;
}

} // namespace

PropertyView::PropertyView(QAction* use)
    : m_title(headingLabel({}, 1.5)), m_subtitle(mutedLabel()), m_remark(new Banner("deviceRemark")),
      m_card(new QGridLayout), m_filter(filterEdit([] { return tr("Search by label, value or CL_ name"); })),
      m_table(new Table(
          "properties", [] { return tr("Properties"); },
          [] { return QStringList{tr("Property"), tr("Value"), tr("OpenCL name")}; }))
{
    auto* useButton = new QToolButton;
    useButton->setDefaultAction(use);
    useButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(use, &QAction::enabledChanged, useButton, &QWidget::setVisible);
    m_title->setWordWrap(true);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_subtitle->setWordWrap(true);
    m_remark->setClosable(false);
    m_filter->setObjectName("propertyFilter");
    m_table->setFrameShape(QFrame::StyledPanel);
    m_table->setColumnWidth(0, fontMetrics().averageCharWidth() * 46);
    m_table->setColumnWidth(1, fontMetrics().averageCharWidth() * 48);
    connect(m_filter, &QLineEdit::textChanged, this, &PropertyView::applyFilter);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(useButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 10, 6);
    layout->addLayout(heading);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_remark);
    layout->addLayout(m_card);
    layout->addWidget(m_filter);
    layout->addWidget(m_table, 1);
    layout->addStretch();
}

void PropertyView::display(const PlatformTree::Subject& subject)
{
    m_title->setText(subject.title);
    m_subtitle->setText(subject.subtitle);
    m_remark->say(subject.failed ? Banner::Tone::Error : Banner::Tone::Notice,
                  subject.remark.empty() ? LiveText() : live(subject.remark));
    fillCard(subject.properties);
    fillTable(subject.properties);
}

void PropertyView::fillCard(const Properties& properties)
{
    constexpr int columns = 4;
    clearLayout(m_card);
    int count = 0;
    const auto addTile = [&](const Message& label, const Message& value) {
        auto* tile = new QFrame;
        tile->setFrameShape(QFrame::StyledPanel);
        tile->setBackgroundRole(QPalette::Base);
        tile->setAutoFillBackground(true);
        auto* column = new QVBoxLayout(tile);
        column->setContentsMargins(10, 6, 10, 6);
        column->setSpacing(1);
        for (QLabel* line : {mutedLabel(live(label)), headingLabel(live(value), 1.2)}) {
            line->setWordWrap(true);
            column->addWidget(line);
        }
        m_card->addWidget(tile, count / columns, count % columns);
        m_card->setColumnStretch(count++ % columns, 1);
    };
    for (const char* name : {"CL_DEVICE_MAX_COMPUTE_UNITS", "CL_DEVICE_MAX_CLOCK_FREQUENCY",
                             "CL_DEVICE_MAX_WORK_GROUP_SIZE", "CL_DEVICE_OPENCL_C_VERSION", "CL_DEVICE_GLOBAL_MEM_SIZE",
                             "CL_DEVICE_MAX_MEM_ALLOC_SIZE", "CL_DEVICE_LOCAL_MEM_SIZE"}) {
        const Property* property = findNamed(properties.items, name);
        if (property == nullptr || !property->error.empty())
            continue;
        // The version string goes on with a vendor's own text.
        const int version = parseOpenClVersion(properties.text(name));
        const bool isVersion = std::holds_alternative<std::string>(property->value);
        addTile(findPropertySpec(name)->label, isVersion
                                                   ? Message::verbatim("%1.%2").with(version / 100, version % 100 / 10)
                                                   : describeValueBriefly(*property));
    }
    if (count > 0) {
        const bool doubles = holds(properties.list("CL_DEVICE_EXTENSIONS"), "cl_khr_fp64");
        addTile(findPropertySpec("CL_DEVICE_DOUBLE_FP_CONFIG")->label,
                doubles ? Message::tr("Yes") : Message::tr("No"));
    }
}

void PropertyView::fillTable(const Properties& properties)
{
    m_table->clearRows();
    std::map<PropertyGroup, QStandardItem*> groups;
    for (const Property& property : properties.items) {
        const PropertySpec& spec = *findPropertySpec(property.name);
        QStandardItem*& group = groups[spec.group];
        if (group == nullptr) {
            group = Table::cell(translated(groupTitle(spec.group)));
            QFont bold = font();
            bold.setBold(true);
            group->setFont(bold);
            m_table->items().appendRow({group, Table::cell({}), Table::cell({})});
        }
        group->appendRow(propertyRow(property, spec));
    }
    m_filter->setVisible(!groups.empty());
    m_table->setVisible(!groups.empty());
    applyFilter();
}

void PropertyView::applyFilter()
{
    m_table->setFilter(m_filter->text());
    m_table->expandToDepth(0);
}

} // namespace cldeck
