// A figure in a frame, with its label above it and a remark below.
#pragma once

#include "ui/widgets/theme.h"

#include <QFrame>

class QLabel;

namespace cldeck {

class FigureTile : public QFrame {
public:
    FigureTile();

    /// Call it again after a change of language or theme.
    void display(const QString& label, const QString& value, const QString& remark = {}, Role role = Role::Text);

private:
    QLabel* m_label;
    QLabel* m_value;
    QLabel* m_remark;
};

} // namespace cldeck
