// Adds, changes, tests and removes targets.
#pragma once

#include "ui/shell/target_hub.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace cldeck {

struct Supervision;

class TargetsDialog : public QDialog {
    Q_OBJECT
public:
    TargetsDialog(TargetHub& hub, Preferences& preferences, QWidget* parent);

    void accept() override;

private:
    enum class Kind : std::uint8_t { Ssh, Slurm, Android };
    using Say = std::function<void(const Message&)>;

    QLayout* makeList();
    QWidget* makeForm();
    void showTarget();
    void takeTarget();
    /// In the background, on the target as it is typed.
    void ask(const std::function<Result<>(const Target&, const Supervision&, const Say&)>& work);
    void test();
    void lookUp();

    TargetHub& m_hub;
    Preferences& m_preferences;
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
    JobQueue m_jobs;
};

} // namespace cldeck
