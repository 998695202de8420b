#include "ui/analysis/summary_view.h"

#include "core/base/units.h"
#include "core/trace/capture/recording.h"
#include "ui/analysis/timeline_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace cldeck {

namespace {

class ShareBar : public QWidget {
public:
    explicit ShareBar(const AnalysisDocument& document) : m_document(document)
    {
        setFixedHeight(fontMetrics().height() * 3 / 4);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (m_document.reports() == nullptr)
            return;
        QPainter painter(this);
        const TimeSummary& summary = m_document.reports()->summary;
        double left = 0;
        for (const TimeShare& share : summary.shares) {
            const double room = width() * static_cast<double>(share.nanoseconds) /
                                static_cast<double>(std::max<std::uint64_t>(summary.period.length(), 1));
            painter.fillRect(QRectF(std::exchange(left, left + room), 0, room, height()), colourOf(share.work));
        }
    }

private:
    const AnalysisDocument& m_document;
};

} // namespace

SummaryView::SummaryView(const AnalysisDocument& document)
    : m_document(document), m_finding(headingLabel({}, 1.05)), m_bar(new ShareBar(document)), m_remarks(mutedLabel())
{
    m_finding->setObjectName("finding");
    m_remarks->setObjectName("analysisRemarks");
    for (QLabel* label : {m_finding, m_remarks}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto* legend = new QGridLayout;
    legend->setVerticalSpacing(1);
    for (int index = 0; index < 7; ++index) {
        m_legend.emplace_back(new QLabel, plainLabel());
        legend->addWidget(m_legend.back().first, index / 4, 2 * (index % 4));
        legend->addWidget(m_legend.back().second, index / 4, (2 * (index % 4)) + 1);
        legend->setColumnStretch((2 * (index % 4)) + 1, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 6);
    column->setSpacing(4);
    column->addWidget(m_finding);
    column->addWidget(m_bar);
    column->addLayout(legend);
    column->addWidget(m_remarks);
    connect(&document, &AnalysisDocument::reportsChanged, this, &SummaryView::refresh);
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

void SummaryView::refresh()
{
    m_bar->update();
    if (m_document.reports() == nullptr) {
        m_finding->clear();
        return;
    }
    const TimeSummary& summary = m_document.reports()->summary;
    m_finding->setText((m_document.range() ? tr("In the selected range:") + " " : QString()) +
                       translated(summary.finding));
    const bool empty = m_document.hotspots()->timeline.rows.empty();
    for (std::size_t index = 0; const auto& [mark, text] : m_legend) {
        const bool isShare = index < summary.shares.size();
        const TimeShare share =
            isShare ? summary.shares[index++] : TimeShare{"", Message::tr("Device idle"), {}, summary.deviceIdle};
        QPixmap square(10, 10);
        square.fill(isShare ? colourOf(share.work) : Qt::transparent);
        mark->setPixmap(square);
        mark->setVisible(!empty);
        text->setVisible(!empty);
        const QString percentage = qs(summary.percentageOf(share));
        text->setText(QString(percentage.isEmpty() ? "%1: %2%3" : "%1: %2 (%3)")
                          .arg(translated(share.label), translated(formatDuration(share.nanoseconds)), percentage));
    }

    const Hotspots& hotspots = *m_document.hotspots();
    QStringList remarks;
    for (const Message& remark : hotspots.remarks)
        remarks << translated(remark);
    if (const trace::FileHeader header = hotspots.trace ? hotspots.trace->records().header() : trace::FileHeader();
        header.exitCode != 0 && header.signal == 0)
        remarks << translated(describeEnd({header.exitCode, 0}));
    else if ((header.options & trace::withData) != 0)
        remarks << tr("Data was recorded, so the recorder waited for each launch, and nothing overlaps.");
    m_remarks->setText(remarks.join(' '));
    m_remarks->setVisible(!remarks.isEmpty());
}

} // namespace cldeck
