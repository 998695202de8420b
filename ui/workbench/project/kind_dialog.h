// Chooses a variable's kind and that kind's options: an image's format, a sampler's modes, a sub-buffer's parent.
#pragma once

#include "core/model/project.h"

#include <QDialog>

class QFormLayout;

namespace cldeck {

class KindDialog : public QDialog {
    Q_OBJECT
public:
    KindDialog(Variable variable, QWidget* parent);

    [[nodiscard]] const Variable& variable() const { return m_variable; }

private:
    void showOptions();

    Variable m_variable;
    QFormLayout* m_form;
};

} // namespace cldeck
