// Times as horizontal bars, with a titled axis in a fitting unit.
#pragma once

#include <QChartView>

namespace cldeck {

class BarChart : public QChartView {
    Q_OBJECT
public:
    struct Bar {
        QString name;
        double nanoseconds = 0;
    };

    explicit BarChart(const char* objectName);

    /// The first bar is on top. Call it again after a change of theme or language.
    void display(const QString& nameTitle, const QList<Bar>& bars);

signals:
    void barClicked(std::size_t index);
};

} // namespace cldeck
