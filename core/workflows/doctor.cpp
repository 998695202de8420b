#include "core/workflows/doctor.h"

#include "core/workflows/report_json.h"

namespace cldeck::workflows {

DoctorReport examineMachine(const DoctorRequest& request, const Supervision& supervision)
{
    return makeReport<DoctorReport>([&](DoctorReport& report) {
        supervision.announce(Message::tr("Asking the drivers…"));
        return examineInstallation(supervision, request.subject.connection, request.subject.text,
                                   [&](const Finding& finding) {
                                       report.findings.push_back(finding);
                                       if (!finding.ok)
                                           report.verdict.blame(Fault::Driver);
                                       if (request.onFinding)
                                           request.onFinding(finding);
                                   });
    });
}

std::string formatJson(const DoctorReport& report)
{
    Json document = {{"checks", Json::array()}};
    for (const Finding& finding : report.findings)
        document["checks"].push_back({{"name", finding.name},
                                      {"ok", finding.ok},
                                      {"message", finding.message.render()},
                                      {"advice", finding.advice.render()}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
