#include "ui/devices/property_view.h"

#include "core/api/properties.h"
#include "core/devices/decode.h"
#include "core/devices/report.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_tile.h"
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
        Table::cell(translated(spec.help)), Table::cell(qs(property.name))};
    for (QStandardItem* cell : row.mid(2))
        cell->setForeground(colour(Role::Muted));
    row[0]->setToolTip(plainTip(qs(property.name)));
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
          [] { return QStringList{tr("Property"), tr("Value"), tr("Meaning"), tr("OpenCL name")}; }))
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
    m_table->setColumnWidth(0, characterWidth(*this) * 42);
    m_table->setColumnWidth(1, characterWidth(*this) * 36);
    m_table->setColumnWidth(2, characterWidth(*this) * 60);
    m_table->setColumnWidth(3, characterWidth(*this) * 56);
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
    constexpr int columns = 6;
    clearLayout(m_card);
    int count = 0;
    const auto addTile = [&](const Message& label, const Message& value) {
        auto* tile = new FigureTile;
        const auto fill = [=] { tile->display(translated(label), translated(value)); };
        onLanguage(tile, fill);
        onTheme(tile, fill);
        m_card->addWidget(tile, count / columns, count % columns);
        m_card->setColumnStretch(count++ % columns, 1);
    };
    for (const auto& [label, value] : summaryOf(properties))
        addTile(label, value);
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
