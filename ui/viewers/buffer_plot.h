// A buffer as a histogram or as a line plot.
#pragma once

#include "ui/viewers/byte_source.h"

#include <QChartView>

namespace cldeck {

class BufferPlot : public QChartView {
    Q_OBJECT
public:
    BufferPlot();

    /// `kind` is Histogram or Envelope.
    void display(const ViewedBuffer& buffer, Query::Kind kind, const QString& valueTitle = {});

private:
    void redraw();
    void plot(const QList<QPointF>& upper, const QList<QPointF>& lower, const QString& xTitle, const QString& yTitle);

    QueryClient m_queries;
    std::optional<Answer> m_answer;
    std::uint64_t m_count = 0;
    QString m_valueTitle;
};

} // namespace cldeck
