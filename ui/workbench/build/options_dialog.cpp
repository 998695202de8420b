#include "ui/workbench/build/options_dialog.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cldeck {
namespace {

QPushButton* plainButton(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [act] { act(); });
    return button;
}

} // namespace

OptionsDialog::OptionsDialog(const Project& project, const OptionSet& options, QWidget* parent)
    : QDialog(parent), m_configurations(project.configurations), m_typed(project.options), m_name(new QComboBox),
      m_language(new QComboBox), m_rows(new QTreeWidget),
      m_commandLine(filterEdit([] { return tr("Paste a compiler's command line"); })), m_others(new QLineEdit),
      m_preview(mutedLabel()), m_banner(new Banner("optionsBanner"))
{
    setWindowTitle(tr("Build Options"));
    m_language->setObjectName("language");
    m_others->setObjectName("others");
    m_preview->setObjectName("preview");
    for (const StandardOption& version : languageVersions())
        m_language->addItem(translated(version.meaning), qs(version.name));
    m_preview->setWordWrap(true);
    m_preview->setFont(codeFont());
    m_preview->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_preview->setMinimumHeight(2 * m_preview->fontMetrics().height());
    auto* middle = new QHBoxLayout;
    middle->addWidget(makeSwitches());
    middle->addWidget(makeRowTable(), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Configuration"), makeConfigurationRow());
    form->addRow(tr("Language"), m_language);
    form->addRow(middle);
    form->addRow(tr("Other options"), m_others);
    form->addRow(m_banner);
    form->addRow(m_preview);
    form->addRow(buttons);

    load(options);
    m_typedAsForm = current().options();
    const auto inUse = std::ranges::find(m_configurations, project.options, &Configuration::options);
    listConfigurations(inUse != m_configurations.end() ? qs(inUse->name) : QString());
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        // Enter after pasting a command line takes its options, and does not close the dialog.
        if (!m_commandLine->text().isEmpty())
            paste();
        else if (const auto checked = parseOptions(current().options()); !checked)
            m_banner->say(Banner::Tone::Error, live(checked.error().message));
        else
            accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_language, &QComboBox::currentIndexChanged, this, &OptionsDialog::refreshPreview);
    connect(m_others, &QLineEdit::textChanged, this, &OptionsDialog::refreshPreview);
    connect(m_rows, &QTreeWidget::itemChanged, this, &OptionsDialog::refreshPreview);
}

QLayout* OptionsDialog::makeConfigurationRow()
{
    m_name->setObjectName("configuration");
    m_name->setAccessibleName(tr("Configuration"));
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setCompleter(nullptr);
    m_name->lineEdit()->setPlaceholderText(tr("Choose one, or type a name and save"));
    connect(m_name, &QComboBox::activated, this, &OptionsDialog::chooseConfiguration);
    auto* row = new QHBoxLayout;
    row->addWidget(m_name, 1);
    row->addWidget(plainButton(tr("Save"), [this] { saveConfiguration(); }));
    row->addWidget(plainButton(tr("Delete"), [this] {
        std::erase_if(m_configurations,
                      [this](const Configuration& one) { return qs(one.name) == m_name->currentText(); });
        listConfigurations({});
    }));
    return row;
}

QWidget* OptionsDialog::makeSwitches()
{
    auto* group = new QGroupBox(tr("Standard options"));
    auto* grid = new QGridLayout(group);
    grid->setVerticalSpacing(2);
    for (const auto& [name, meaning] : standardOptions()) {
        auto* box = new QCheckBox(qs(name));
        box->setObjectName(qs(name));
        box->setAccessibleDescription(translated(meaning));
        connect(box, &QCheckBox::toggled, this, &OptionsDialog::refreshPreview);
        grid->addWidget(box, static_cast<int>(m_switches.size()), 0);
        grid->addWidget(mutedLabel(live(meaning)), static_cast<int>(m_switches.size()), 1);
        m_switches << box;
    }
    return group;
}

QWidget* OptionsDialog::makeRowTable()
{
    m_rows->setObjectName("optionRows");
    m_rows->setAccessibleName(tr("Defines and include paths"));
    m_rows->setHeaderLabels({tr("Use"), tr("Define or folder")});
    m_rows->setRootIsDecorated(false);
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_commandLine->setObjectName("commandLine");
    m_commandLine->setMaxLength(1 << 20);
    connect(m_rows, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { m_rows->editItem(item, 1); });
    const auto adder = [this](OptionRow::Kind kind) {
        return [this, kind] {
            addRow({kind, {}});
            m_rows->setCurrentItem(m_rows->topLevelItem(m_rows->topLevelItemCount() - 1));
            m_rows->editItem(m_rows->currentItem(), 1);
        };
    };
    auto* group = new QGroupBox(tr("Defines and include paths"));
    auto* grid = new QGridLayout(group);
    grid->addWidget(m_rows, 0, 0, 1, 3);
    grid->addWidget(plainButton(tr("Add Define"), adder(OptionRow::Kind::Define)), 1, 0);
    grid->addWidget(plainButton(tr("Add Folder"), adder(OptionRow::Kind::Include)), 1, 1);
    grid->addWidget(plainButton(tr("Remove"),
                                [this] {
                                    delete m_rows->currentItem();
                                    refreshPreview();
                                }),
                    1, 2);
    grid->addWidget(m_commandLine, 2, 0, 1, 2);
    grid->addWidget(plainButton(tr("Import Its Options"), [this] { paste(); }), 2, 2);
    return group;
}

void OptionsDialog::addRow(const OptionRow& row)
{
    auto* item = new QTreeWidgetItem({row.kind == OptionRow::Kind::Define ? "-D" : "-I", qs(row.text)});
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setCheckState(0, row.used ? Qt::Checked : Qt::Unchecked);
    m_rows->addTopLevelItem(item);
    m_rows->resizeColumnToContents(0);
}

void OptionsDialog::load(const OptionSet& options)
{
    m_banner->clear();
    m_language->setCurrentIndex(m_language->findData(qs(options.language)));
    for (QCheckBox* box : m_switches)
        box->setChecked(holds(options.switches, box->objectName().toStdString()));
    m_rows->clear();
    for (const OptionRow& row : options.rows)
        addRow(row);
    m_others->setText(qs(options.others));
    refreshPreview();
}

OptionSet OptionsDialog::current() const
{
    OptionSet options{m_language->currentData().toString().toStdString(), {}, {}, m_others->text().toStdString()};
    for (const QCheckBox* box : m_switches) {
        if (box->isChecked())
            options.switches.push_back(box->objectName().toStdString());
    }
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        const QTreeWidgetItem* item = m_rows->topLevelItem(index);
        options.rows.push_back({item->text(0) == "-D" ? OptionRow::Kind::Define : OptionRow::Kind::Include,
                                item->text(1).toStdString(), item->checkState(0) == Qt::Checked});
    }
    return options;
}

void OptionsDialog::refreshPreview()
{
    m_preview->setText(qs(abbreviated(current().options(), 300)));
}

void OptionsDialog::paste()
{
    OptionSet options = current();
    if (const auto taken = options.paste(m_commandLine->text().toStdString()); !taken) {
        m_banner->say(Banner::Tone::Error, live(taken.error().message));
        return;
    }
    m_commandLine->clear();
    load(options);
}

void OptionsDialog::listConfigurations(const QString& shown)
{
    m_name->clear();
    for (const Configuration& configuration : m_configurations)
        m_name->addItem(qs(configuration.name));
    m_name->setCurrentIndex(m_name->findText(shown));
}

void OptionsDialog::chooseConfiguration()
{
    const Configuration& chosen = m_configurations.at(static_cast<std::size_t>(m_name->currentIndex()));
    if (const auto options = OptionSet::parse(chosen.options, chosen.unusedOptions)) {
        load(*options);
        m_typed = chosen.options;
        m_typedAsForm = current().options();
    } else {
        m_banner->say(Banner::Tone::Error, live(options.error().message));
    }
}

void OptionsDialog::saveConfiguration()
{
    const std::string name = m_name->currentText().trimmed().toStdString();
    if (name.empty()) {
        m_banner->say(Banner::Tone::Error, [] { return tr("Type a name for the configuration first."); });
        return;
    }
    Project project;
    applyTo(project);
    Configuration* known = findNamed(m_configurations, name);
    (known != nullptr ? *known : m_configurations.emplace_back()) = {name, project.options, project.unusedOptions};
    m_banner->clear();
    listConfigurations(qs(name));
}

void OptionsDialog::applyTo(Project& project) const
{
    const OptionSet options = current();
    project.options = options.options() == m_typedAsForm ? m_typed : options.options();
    project.unusedOptions = options.unused();
    project.configurations = m_configurations;
}

} // namespace cldeck
