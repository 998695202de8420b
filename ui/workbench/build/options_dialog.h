// The build options as a form, and the project's named sets of them.
#pragma once

#include "core/compiler/option_set.h"
#include "core/model/project.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace cldeck {

class Banner;

class OptionsDialog : public QDialog {
    Q_OBJECT
public:
    OptionsDialog(const Project& project, const OptionSet& options, QWidget* parent);

    void applyTo(Project& project) const;

private:
    QLayout* makeConfigurationRow();
    QWidget* makeSwitches();
    QWidget* makeRowTable();
    void load(const OptionSet& options);
    void addRow(const OptionRow& row);
    [[nodiscard]] OptionSet current() const;
    void refreshPreview();
    void paste();
    void chooseConfiguration();
    void saveConfiguration();
    void listConfigurations(const QString& shown);

    std::vector<Configuration> m_configurations;
    std::string m_typed; // The project's options, which stay as they were typed unless the form changes them.
    std::string m_typedAsForm;
    QComboBox* m_name;
    QComboBox* m_language;
    QList<QCheckBox*> m_switches;
    QTreeWidget* m_rows;
    QLineEdit* m_commandLine;
    QLineEdit* m_others;
    QLabel* m_preview;
    Banner* m_banner;
};

} // namespace cldeck
