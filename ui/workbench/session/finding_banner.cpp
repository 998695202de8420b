#include "ui/workbench/session/finding_banner.h"

#include "core/profiling/count_findings.h"
#include "ui/shell/shell.h"
#include "ui/widgets/banner.h"

#include <QLayout>

namespace cldeck {
namespace {

void sayFinding(Banner& banner, const PerformanceFinding& finding, Shell& shell)
{
    const Message title = joined(titleOf(finding.kind), ": ", Message::verbatim(finding.kernel));
    std::vector<Banner::Choice> choices;
    if (finding.place.line > 0)
        choices.push_back({live(Message::tr("Line %1").with(finding.place.line)), [&banner, finding, &shell] {
                               // A choice clears its banner.
                               QMetaObject::invokeMethod(
                                   &banner, [&banner, finding, &shell] { sayFinding(banner, finding, shell); },
                                   Qt::QueuedConnection);
                               emit shell.locationRequested(finding.place);
                           }});
    banner.say(finding.kind == PerformanceFinding::Kind::AtRoof ? Banner::Tone::Notice : Banner::Tone::Warning,
               live(joined(joined(title, "\n", finding.evidence), "\n", finding.action)), std::move(choices));
}

} // namespace

void addFindingBanner(QLayout& layout, const PerformanceFinding& finding, Shell& shell)
{
    auto* banner = new Banner("performanceFinding");
    banner->setClosable(false);
    layout.addWidget(banner);
    sayFinding(*banner, finding, shell);
}

} // namespace cldeck
