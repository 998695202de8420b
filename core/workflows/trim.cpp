#include "core/workflows/trim.h"

#include "core/base/units.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

TrimReport trimTrace(const TrimRequest& request, const Supervision& supervision)
{
    return makeReport<TrimReport>([&](TrimReport& report) -> Result<> {
        CLDECK_TRY(const auto trace, trace::Trace::read(request.trace, supervision.stop));
        supervision.announce(Message::tr("Writing %1…").with(request.output.string()));
        CLDECK_TRY(report.trimmed, trim(*trace, request.options, request.output, supervision.stop));
        return {};
    });
}

Message describeTrimmed(const Trimmed& trimmed, const fs::path& output)
{
    Message text = Message::tr("Wrote %1: %2 in place of %3.")
                       .with(output.string(), formatBytes(trimmed.bytesAfter), formatBytes(trimmed.bytesBefore));
    for (const Message& remark : trimmed.remarks)
        text = joined(text, " ", remark);
    text = joined(text, " ", Message::tr("Whoever gets it can read:"));
    for (const PrivateItem& item : trimmed.privateItems)
        text = joined(text, "\n- ", item.description);
    return text;
}

std::string formatJson(const TrimReport& report)
{
    Json document = Json::object();
    if (const auto& trimmed = report.trimmed) {
        document = {{"calls", trimmed->calls},
                    {"bytes_before", trimmed->bytesBefore},
                    {"bytes", trimmed->bytesAfter},
                    {"private", Json::array()},
                    {"remarks", messagesInJson(trimmed->remarks)}};
        for (const auto& [kind, description] : trimmed->privateItems)
            document["private"].push_back({{"kind", kind}, {"message", description.render()}});
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
