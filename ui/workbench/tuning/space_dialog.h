// Edits the space that the tuner searches, and says how large it is while it is typed.
#pragma once

#include "core/tuning/space.h"
#include "ui/workbench/session/bench.h"

#include <QDialog>
#include <QLabel>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace cldeck {

/// Shows "12 candidates", or what is wrong with the space. Counts in the background.
class SpaceSize : public QLabel {
    Q_OBJECT
public:
    explicit SpaceSize(Bench bench);

    void count(const Result<Project>& project);

private:
    void say(const Result<Message>& outcome);

    Bench m_bench;
    Message m_said;
    Task m_task;
};

class SpaceDialog : public QDialog {
    Q_OBJECT
public:
    SpaceDialog(const Bench& bench, QWidget* parent);

    /// Does nothing if the space has it already.
    void addDefine(const TunedDefine& define);
    [[nodiscard]] Result<TuningSpace> space() const;

private:
    void fill(const Project& project);

    QComboBox* m_kernel;
    QLineEdit* m_locals;
    QPlainTextEdit* m_defines;
    QPlainTextEdit* m_options;
    QPlainTextEdit* m_where;
    QLineEdit* m_tolerance;
    QLineEdit* m_scratch;
    QLineEdit* m_flops;
    std::vector<std::string> m_variables;
};

} // namespace cldeck
