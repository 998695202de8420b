#include "ui/shell/settings_dialog.h"

#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace cldeck {
namespace {

QComboBox* chooser(QList<Preferences::Option> (*options)(), const QString& current,
                   const std::function<void(const QString&)>& choose)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto& option : options())
        box->addItem(option.name, option.value);
    box->setCurrentIndex(box->findData(current));
    onLanguage(box, [box, options] {
        for (const auto& option : options())
            box->setItemText(box->findData(option.value), option.name);
    });
    QObject::connect(box, &QComboBox::activated, box, [box, choose] { choose(box->currentData().toString()); });
    return box;
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto* fontSize = new QSpinBox;
    fontSize->setRange(6, 40);
    fontSize->setValue(preferences.codePointSize());
    connect(fontSize, &QSpinBox::valueChanged, &preferences, &Preferences::setCodePointSize);
    auto* timeout = new QSpinBox;
    timeout->setRange(0, 86400);
    timeout->setValue(static_cast<int>(preferences.timeout().count()));
    connect(timeout, &QSpinBox::valueChanged, this,
            [&preferences](int seconds) { preferences.setTimeout(std::chrono::seconds(seconds)); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto addRow = [form](const LiveText& name, QWidget* field) {
        setLiveName(field, name);
        form->addRow(liveLabel(name), field);
    };
    addRow([] { return tr("Language"); }, chooser(Preferences::languages, preferences.language(),
                                                  std::bind_front(&Preferences::setLanguage, &preferences)));
    addRow([] { return tr("Theme"); },
           chooser(Preferences::themes, preferences.theme(), std::bind_front(&Preferences::setTheme, &preferences)));
    addRow([] { return tr("Size of the code font"); }, fontSize);
    addRow([] { return tr("Driver time-out in seconds"); }, timeout);
    form->addRow(buttons);
    onLanguage(this, [this, timeout] {
        setWindowTitle(tr("Settings"));
        timeout->setSpecialValueText(tr("No limit"));
    });
}

} // namespace cldeck
