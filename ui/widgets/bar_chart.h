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

    /// `axisTitle` has %1 for the unit. The default title calls the times medians.
    explicit BarChart(const char* objectName, LiveText axisTitle = {});

    /// Shows values that are not times.
    void displayValues(const QString& nameTitle, const QString& valueTitle, const QList<Bar>& bars);
    /// Shows times in nanoseconds, the first bar on top. Call either function again after a theme or language change.
    void display(const QString& nameTitle, QList<Bar> bars);

signals:
    void barClicked(std::size_t index);

private:
    LiveText m_axisTitle;
};

} // namespace cldeck
