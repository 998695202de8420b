// Wraps a view. While the view has nothing to show, it says why and offers the next step.
#pragma once

#include "ui/widgets/text.h"

#include <QStackedWidget>

class QHBoxLayout;

namespace cldeck {

class Placeholder : public QStackedWidget {
    Q_OBJECT
public:
    explicit Placeholder(QWidget* content, QWidget* parent = nullptr);

    void explain(LiveText why, const QList<QAction*>& nextSteps = {});
    void showContent();

private:
    LiveText m_why;
    QLabel* m_label;
    QHBoxLayout* m_steps;
};

} // namespace cldeck
