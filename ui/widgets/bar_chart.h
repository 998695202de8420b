// Times as horizontal bars, with a titled axis in a fitting unit.
#pragma once

#include "ui/widgets/text.h"

#include <QChartView>

namespace cldeck {

class BarChart : public QChartView {
    Q_OBJECT
public:
    struct Bar {
        QString name;
        double value = 0;
        QString text = {}; // The value with its unit.
    };

    /// The axis title has %1 for the unit. Without one, the times are medians.
    explicit BarChart(const char* objectName, LiveText axisTitle = {});

    /// For values that are no times.
    void displayValues(const QString& nameTitle, const QString& valueTitle, const QList<Bar>& bars);
    /// Of nanoseconds. The first bar is on top. Call either again after a change of theme or language.
    void display(const QString& nameTitle, QList<Bar> bars);

signals:
    void barClicked(std::size_t index);

private:
    LiveText m_axisTitle;
};

} // namespace cldeck
