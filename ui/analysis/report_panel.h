// One of an analysis's tables, with a chart beside it if it has one.
#pragma once

#include "ui/analysis/analysis_document.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"

namespace cldeck {

class BarChart;

class ReportPanel : public Placeholder {
    Q_OBJECT

public:
    /// With a family, the rows expand to single calls and the panel has a chart.
    ReportPanel(const char* id, const LiveText& name, AnalysisDocument& document, std::optional<Family> family = {});

    /// Shows `why` instead if the table has no rows.
    void display(ReportTable table, const LiveText& why);
    [[nodiscard]] Table& table() { return *m_table; }
    /// Sets how many levels of the tree are expanded at first.
    void setOpenLevels(int levels) { m_openLevels = levels; }

signals:
    void chosen(cldeck::trace::CallIndex call);
    void activated(cldeck::trace::CallIndex call);

private:
    ReportPanel(QWidget* content, AnalysisDocument& document, std::optional<Family> family);
    void rebuild();
    void drawChart();
    void expand(const QModelIndex& index);

    AnalysisDocument& m_document;
    std::optional<Family> m_family;
    ReportTable m_report;
    Table* m_table = nullptr;
    BarChart* m_chart = nullptr;
    int m_openLevels = 0;
};

} // namespace cldeck
