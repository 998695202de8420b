// The reports as one page of HTML. Every name goes through escaped().
#include "core/base/markup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/performance/exports.h"
#include "core/trace/performance/report_tables.h"

#include <fmt/format.h>

namespace cldeck {

namespace {

constexpr const char* pageStyle = R"(
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 1200px; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.2em; overflow-wrap: anywhere; } h2 { font-size: 1.1em; margin-top: 1.8em; }
table { border-collapse: collapse; width: 100%; } td, th { padding: .25em .6em; text-align: left; vertical-align: top; }
tr { border-bottom: 1px solid #8884; } .n { text-align: right; white-space: nowrap; } .d1 td:first-child { padding-left: 2em; }
.d2 td:first-child { padding-left: 4em; } .bar { display: flex; height: 1.6em; margin: .6em 0; }
i { display: inline-block; width: .8em; height: .8em; margin: 0 .3em 0 0; } span { margin-right: 1.2em; white-space: nowrap; }
svg { width: 100%; font-size: 12px; } text { fill: currentColor; } .on { fill: #fff; } line { stroke: #8884; }
)";

const char* hueOf(std::optional<Work> work)
{
    return work ? std::array{"#7b838f", "#a56d00", "#9aa1ab", "#8b30b8", "#1667c9",
                             "#19753a", "#0a7080", "#ab4e00", "#7b838f", "#4b5563"}
                      .at(static_cast<std::size_t>(*work))
                : "#aab0b9";
}

class Page {
public:
    Page(const Hotspots& hotspots, const Period& period, const Message::Translator& translate)
        : m_hotspots(hotspots), m_period(period), m_translate(translate)
    {
    }

    std::string write()
    {
        const Timeline& timeline = m_hotspots.timeline;
        m_text = fmt::format(
            "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>{0}</title><style>{1}</style></head>\n<body><h1>{0}</h1>\n",
            escaped(Message::verbatim(m_hotspots.title)), pageStyle);
        for (const Message& remark : m_hotspots.remarks)
            m_text += fmt::format("<p><em>{}</em></p>\n", escaped(remark));
        addSummary(summaryOf(timeline, m_period));
        addTimeline();
        addTable(adviceTable(m_hotspots, adviceFor(m_hotspots, m_period, {})));
        addTable(rangesTable(timeline, rangeTotalsOf(m_hotspots, m_period)));
        for (const Family family : {Family::Kernels, Family::Memory, Family::Calls})
            addTable(totalsTable(timeline, family, totalsOf(timeline, m_period, family)));
        addTable(devicesTable(m_hotspots, m_period));
        addTable(linesTable(m_hotspots));
        return m_text + "</body></html>\n";
    }

private:
    [[nodiscard]] std::string escaped(const Message& message) const { return xmlEscaped(message.render(m_translate)); }

    void addSummary(const TimeSummary& summary)
    {
        std::string legend;
        m_text += fmt::format("<p><b>{}</b></p>\n<div class=\"bar\">", escaped(summary.finding));
        for (const TimeShare& share : summary.shares) {
            m_text +=
                fmt::format(R"(<div style="flex: {}; background: {}"></div>)", share.nanoseconds, hueOf(share.work));
            legend += fmt::format(R"(<span><i style="background: {}"></i>{}: {}</span> )", hueOf(share.work),
                                  escaped(share.label), escaped(formatDuration(share.nanoseconds)));
        }
        m_text += fmt::format("</div>\n<p>{}<span>{}: {}</span></p>\n", legend, escaped(Message::tr("Device idle")),
                              escaped(formatDuration(summary.deviceIdle)));
    }

    void addTimeline()
    {
        constexpr double width = 1200;
        constexpr std::size_t rowHeight = 40;
        const Timeline& timeline = m_hotspots.timeline;
        const double scale = width / static_cast<double>(std::max<std::uint64_t>(m_period.length(), 1));
        const std::size_t height = 20 + (rowHeight * timeline.rows.size());
        m_text += fmt::format("<h2>{}</h2>\n<svg viewBox=\"0 0 {} {}\" role=\"img\">\n",
                              escaped(Message::tr("Timeline")), width, height);
        for (std::uint64_t tick = 0; tick < 8; ++tick)
            m_text += fmt::format(R"(<line x1="{0}" x2="{0}" y1="0" y2="{1}"/><text x="{0}" dx="3" y="12">{2}</text>)"
                                  "\n",
                                  tick * 150, height,
                                  escaped(formatDuration(m_period.start + (m_period.length() / 8 * tick))));
        for (std::size_t top = 20; const TimelineRow& row : timeline.rows) {
            m_text += fmt::format("<text x=\"3\" y=\"{}\">{}</text>\n", top + 12, escaped(row.title));
            std::vector<Block> blocks;
            foldRow(row, m_period, static_cast<std::uint64_t>(3 / scale), blocks);
            for (const Block& block : blocks) {
                const Group& group = timeline.groups[block.first[block.count / 2].group];
                const Message name = block.count > 1 ? Message::tr("%1 {event|events}", nullptr, block.count)
                                                     : Message::verbatim(group.name);
                const double left = static_cast<double>(block.within(m_period).start - m_period.start) * scale;
                const double room = std::max(1.0, static_cast<double>(block.within(m_period).length()) * scale);
                m_text += fmt::format(
                    R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="18" fill="{}"><title>{}, {}</title></rect>)"
                    "\n",
                    left, top + 17, room, hueOf(group.work), escaped(name), escaped(formatDuration(block.length())));
                if (room > 8.0 * static_cast<double>(name.render(m_translate).size()))
                    m_text += fmt::format(R"(<text class="on" x="{:.1f}" y="{}">{}</text>)"
                                          "\n",
                                          left + 3, top + 30, escaped(name));
            }
            top += rowHeight;
        }
        m_text += "</svg>\n";
    }

    void addRows(const std::vector<ReportRow>& rows, int depth)
    {
        for (const ReportRow& row : rows) {
            m_text += fmt::format("<tr class=\"d{}\">", depth);
            for (const ReportCell& cell : row.cells)
                m_text += fmt::format("<td{}>{}</td>", cell.number ? " class=\"n\"" : "", escaped(cell.text));
            m_text += "</tr>\n";
            addRows(row.children, depth + 1);
        }
    }

    void addTable(const ReportTable& table)
    {
        if (table.rows.empty())
            return;
        m_text += fmt::format("<h2>{}</h2>\n<table><tr>", escaped(table.title));
        for (std::size_t column = 0; const Message& header : table.headers)
            m_text += fmt::format("<th{}>{}</th>", table.rows.front().cells[column++].number ? " class=\"n\"" : "",
                                  escaped(header));
        m_text += "</tr>\n";
        addRows(table.rows, 0);
        m_text += "</table>\n";
    }

    const Hotspots& m_hotspots;
    Period m_period;
    const Message::Translator& m_translate;
    std::string m_text;
};

} // namespace

std::string htmlReport(const Hotspots& hotspots, const Period& period, const Message::Translator& translate)
{
    return Page(hotspots, period, translate).write();
}

} // namespace cldeck
