#include "ui/widgets/figure_tile.h"

#include "ui/widgets/controls.h"

#include <QLabel>
#include <QVBoxLayout>

namespace cldeck {

FigureTile::FigureTile() : m_label(mutedLabel()), m_value(headingLabel({}, 1.2)), m_remark(mutedLabel())
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(1);
    for (QLabel* line : {m_label, m_value, m_remark}) {
        line->setWordWrap(true);
        column->addWidget(line);
    }
    column->addStretch();
}

void FigureTile::display(const QString& label, const QString& value, const QString& remark, Role role)
{
    m_label->setText(label);
    m_value->setText(value);
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
    tint(m_value, role);
    setAccessibleName(label);
    setAccessibleDescription((value + "\n" + remark).trimmed());
}

} // namespace cldeck
