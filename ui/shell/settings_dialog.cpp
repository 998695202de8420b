#include "ui/shell/settings_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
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

/// `least` is shown in place of the minimum, where that has a special meaning.
QSpinBox* counter(std::pair<int, int> range, int current, const std::function<void(int)>& choose,
                  const LiveText& least = {})
{
    auto* box = new QSpinBox;
    box->setRange(range.first, range.second);
    box->setValue(current);
    QObject::connect(box, &QSpinBox::valueChanged, box, choose);
    if (least)
        onLanguage(box, [box, least] { box->setSpecialValueText(least()); });
    return box;
}

QCheckBox* switchFor(bool current, const std::function<void(bool)>& choose)
{
    auto* box = new QCheckBox;
    box->setChecked(current);
    QObject::connect(box, &QCheckBox::toggled, box, choose);
    return box;
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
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
    auto* family = new QFontComboBox;
    family->setObjectName("codeFamily");
    family->setFontFilters(QFontComboBox::MonospacedFonts);
    family->setEditable(false);
    family->setCurrentFont(codeFont());
    connect(family, &QComboBox::textActivated, &preferences, &Preferences::setCodeFamily);
    addRow([] { return tr("Code font"); }, family);
    addRow(
        [] { return tr("Size of the code font"); },
        counter({6, 40}, preferences.codePointSize(), std::bind_front(&Preferences::setCodePointSize, &preferences)));
    addRow([] { return tr("Tab width"); },
           counter({1, 16}, preferences.tabWidth(), std::bind_front(&Preferences::setTabWidth, &preferences)));
    addRow([] { return tr("Indent with tabs"); },
           switchFor(preferences.indentsWithTabs(), std::bind_front(&Preferences::setIndentsWithTabs, &preferences)));
    addRow([] { return tr("Auto-close brackets"); },
           switchFor(preferences.closesBrackets(), std::bind_front(&Preferences::setClosesBrackets, &preferences)));
    addRow([] { return tr("Driver time-out in seconds"); },
           counter(
               {0, 86400}, static_cast<int>(preferences.timeout().count()),
               [&preferences](int seconds) { preferences.setTimeout(std::chrono::seconds(seconds)); },
               [] { return tr("No limit"); }));
    addRow([] { return tr("Timed repeats of a launch"); },
           counter({0, 1'000'000}, preferences.repeats(), std::bind_front(&Preferences::setRepeats, &preferences),
                   [] { return tr("Until stable"); }));
    addRow([] { return tr("Parallel builds while tuning"); },
           counter({0, 256}, preferences.tuningJobs(), std::bind_front(&Preferences::setTuningJobs, &preferences),
                   [] { return tr("One per core"); }));
    addRow([] { return tr("Seed of the tuner"); }, counter({0, 1'000'000}, preferences.tuningSeed(),
                                                           std::bind_front(&Preferences::setTuningSeed, &preferences)));
    form->addRow(buttons);
    onLanguage(this, [this] { setWindowTitle(tr("Settings")); });
}

} // namespace cldeck
