// Adds, changes, tests and removes targets.
#pragma once

#include "ui/shell/shell.h"
#include "ui/shell/target_hub.h"

#include <QDialog>

#include <set>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace cldeck {

class TargetsDialog : public QDialog {
    Q_OBJECT
public:
    explicit TargetsDialog(Shell& shell);

    void accept() override;

private:
    enum class Kind : std::uint8_t { Ssh, Slurm, Android };

    QLayout* makeList();
    QWidget* makeForm();
    void showTarget();
    void takeTarget();
    /// Runs a workflow on the selected target, as it is now typed into the form.
    template <typename Work, typename Done>
    void ask(Work work, Done done);
    void say(const Message& line);
    void test();
    void lookUp();

    Shell& m_shell;
    TargetHub& m_hub;
    std::vector<Target> m_targets;
    bool m_showing = false;
    QListWidget* m_list;
    QFormLayout* m_form;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QList<QWidget*> m_fields; // In the order of targetFields().
    QPushButton* m_test;
    QPushButton* m_lookUp;
    QPlainTextEdit* m_log;
    /// Kept open: a saved target takes over its login, so that no one-time code is asked for twice.
    std::set<std::shared_ptr<Link>> m_logins;
    Task m_task;
};

} // namespace cldeck
