#include "core/tuning/sweep.h"

#include "core/base/strings.h"
#include "core/project/field_text.h"
#include "core/project/settings.h"
#include "core/run/failure_reasons.h"

namespace cldeck {
namespace {

Result<RunResult> measurePoint(Session& session, const Project& project, const Overlay& overlay,
                               const Supervision& supervision)
{
    CLDECK_TRY(RunResult run, buildAndMeasure(session, project, overlay, supervision));
    if (!run.ok())
        return fail(Fault::Code, whyWrong(run));
    return run;
}

} // namespace

Result<std::vector<std::int64_t>> parseSweepValues(std::string_view text)
{
    CLDECK_TRY(const auto terms, parseTerms(text));
    std::vector<std::int64_t> values;
    for (const std::string& term : terms) {
        const auto dots = term.find("..");
        CLDECK_TRY(std::int64_t value, evaluateInteger(term.substr(0, dots), {}));
        CLDECK_TRY(const std::int64_t last,
                   dots == std::string::npos ? value : evaluateInteger(term.substr(dots + 2), {}));
        if (value < 1 || last < value)
            return badInput(Message::tr("Write it as %1.").with("256, 512, 1000 / 256..4096"));
        for (values.push_back(value); value <= last / 2;)
            values.push_back(value *= 2);
    }
    if (values.empty())
        return badInput(Message::tr("The list is empty."));
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

Result<> runSweep(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                  const Sweep& sweep, const Supervision& supervision,
                  const std::function<void(const SweepPoint&)>& onPoint)
{
    Project sized = project;
    for (const Device& device : devices) {
        Session session(device);
        for (const std::int64_t value : sweep.values) {
            CLDECK_CHECK(overrideSetting(sized, sweep.parameter + "=" + std::to_string(value)));
            supervision.announce(Message::tr("Timing %1 = %2 on %3…").with(sweep.parameter, value, device.title()));
            const SweepPoint point{device.title(), value,
                                   measurePoint(session, sized, overlay, {supervision.stop, supervision.timeout})};
            if (!point.run && point.run.error().fault == Fault::Stopped)
                return fail(point.run.error());
            onPoint(point);
        }
    }
    return {};
}

} // namespace cldeck
