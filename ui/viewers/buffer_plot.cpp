#include "ui/viewers/buffer_plot.h"

#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QToolTip>

namespace cldeck {

BufferPlot::BufferPlot()
{
    setObjectName("bufferPlot");
    prepareChart(*this);
    setLiveName(this, [] { return tr("Plot of the buffer"); });
    onLanguage(this, [this] { redraw(); });
    onTheme(this, [this] { redraw(); });
}

void BufferPlot::display(const ViewedBuffer& buffer, Query::Kind kind, const QString& valueTitle)
{
    m_valueTitle = valueTitle;
    m_queries.forget();
    m_answer.reset();
    m_count = buffer.count();
    redraw();
    m_queries.ask(buffer.source,
                  {.kind = kind, .layout = buffer.layout, .count = kind == Query::Kind::Histogram ? 64U : 1024U},
                  [this](const Result<Answer>& answer) {
                      if (answer)
                          m_answer = *answer;
                      redraw();
                  });
}

void BufferPlot::redraw()
{
    clearChart(*chart());
    if (!m_answer || m_answer->statistics.empty())
        return;
    QList<QPointF> upper;
    QList<QPointF> lower;
    if (const auto& counts = m_answer->counts; !counts.empty()) {
        const Statistics& range = m_answer->statistics.front();
        const double width =
            (range.maximum > range.minimum ? range.maximum - range.minimum : 1) / static_cast<double>(counts.size());
        for (std::size_t edge = 0; edge < 2 * counts.size(); ++edge) {
            const std::size_t boundary = (edge + 1) / 2;
            upper << QPointF(range.minimum + (width * static_cast<double>(boundary)),
                             static_cast<double>(counts[edge / 2]));
            lower << QPointF(upper.back().x(), 0);
        }
        plot(upper, lower, m_valueTitle.isEmpty() ? tr("Value") : m_valueTitle, tr("Count"));
        return;
    }
    // Draw a band from each range's minimum to its maximum, so that no spike is lost between two pixels.
    const auto& parts = m_answer->statistics;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::uint64_t first = m_count * part / parts.size();
        if (parts[part].finite > 0) {
            upper << QPointF(static_cast<double>(first), parts[part].maximum);
            lower << QPointF(static_cast<double>(first), parts[part].minimum);
        }
    }
    plot(upper, lower, tr("Index"), tr("Value"));
}

void BufferPlot::plot(const QList<QPointF>& upper, const QList<QPointF>& lower, const QString& xTitle,
                      const QString& yTitle)
{
    if (upper.isEmpty())
        return;
    auto* band = new QAreaSeries;
    band->setUpperSeries(new QLineSeries(band));
    band->setLowerSeries(new QLineSeries(band));
    band->upperSeries()->replace(upper);
    band->lowerSeries()->replace(lower);
    chart()->addSeries(band);
    QColor fill = colour(Role::Accent);
    band->setPen(QPen(fill, 1.2));
    fill.setAlpha(110);
    band->setBrush(fill);
    connect(band, &QAreaSeries::hovered, this, [xTitle, yTitle](const QPointF& point, bool over) {
        QToolTip::showText(
            QCursor::pos(),
            over ? QString("%1: %2\n%3: %4").arg(xTitle).arg(point.x(), 0, 'g', 4).arg(yTitle).arg(point.y(), 0, 'g', 4)
                 : QString());
    });
    addValueAxis(*band, Qt::AlignBottom, xTitle, upper.front().x(), upper.back().x());
    addValueAxis(*band, Qt::AlignLeft, yTitle, std::ranges::min(lower, {}, &QPointF::y).y(),
                 std::ranges::max(upper, {}, &QPointF::y).y());
}

} // namespace cldeck
