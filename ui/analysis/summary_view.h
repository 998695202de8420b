// The main finding in a sentence, and where the time went as one bar.
#pragma once

#include "ui/analysis/analysis_document.h"

#include <QWidget>

class QLabel;

namespace cldeck {

class SummaryView : public QWidget {
    Q_OBJECT

public:
    explicit SummaryView(const AnalysisDocument& document);

private:
    void refresh();

    const AnalysisDocument& m_document;
    QLabel* m_finding;
    QWidget* m_bar;
    std::vector<std::pair<QLabel*, QLabel*>> m_legend; // A colour, and its text.
    QLabel* m_remarks;
};

} // namespace cldeck
