#include "ui/widgets/verdict_controls.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace cldeck {

QIcon iconFor(Agreement agreement)
{
    if (isMatch(agreement))
        return themeIcon("data-success");
    return themeIcon(agreement == Agreement::Different ? "data-error" : "data-warning");
}

Banner::Tone toneFor(Agreement agreement)
{
    if (isMatch(agreement))
        return Banner::Tone::Notice;
    return agreement == Agreement::Different ? Banner::Tone::Error : Banner::Tone::Warning;
}

QLineEdit* addToleranceField(QBoxLayout& bar, const char* objectName)
{
    const LiveText name = live(Message::tr("Tolerance"));
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setMaximumWidth(characterWidth(*field) * 28);
    setLiveName(field, name);
    onLanguage(field, [field] {
        field->setPlaceholderText(translated(Message::tr("Automatic")));
        field->setToolTip(
            translated(Message::tr("For floats, such as %1. Without one, it follows their type and magnitude.")
                           .with("ulp 4, rel 1e-5")));
    });
    bar.addWidget(mutedLabel(name));
    bar.addWidget(field);
    return field;
}

} // namespace cldeck
