#include "core/workflows/peaks.h"

#include "core/workflows/report_json.h"

namespace cldeck::workflows {

PeaksReport measureDevice(const PeaksRequest& request, const Supervision& supervision)
{
    return makeReport<PeaksReport>([&](PeaksReport& report) -> Result<> {
        report.device = request.device.name;
        const auto announce = [&, count = peaksOf(request.device).size()] {
            supervision.announce(Message::tr("Peaks measured: %1 of %2.").with(report.peaks.size(), count));
        };
        announce();
        Message failures;
        CLDECK_CHECK(measurePeaks(request.device, supervision, [&](const PeakSpec& spec, const Result<double>& value) {
            report.peaks.emplace(spec.peak, value);
            if (!value)
                failures = joined(failures, "\n", joined(spec.label, ": ", value.error().message));
            if (request.onPeak)
                request.onPeak(spec, value);
            announce();
        }));
        if (const Result<> saved = savePeaks(request.device, report.peaks); !saved)
            report.unsaved = saved.error().message;
        return failures.empty() ? Result<>() : fail(Fault::Driver, failures);
    });
}

std::string formatJson(const PeaksReport& report)
{
    Json document = Json::object();
    if (!report.device.empty()) {
        document["device"] = report.device;
        for (const PeakSpec& spec : peakSpecs()) {
            const auto found = report.peaks.find(spec.peak);
            document[spec.name] = found != report.peaks.end() && found->second ? Json(*found->second) : Json();
        }
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
