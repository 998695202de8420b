// cldeck-cli lsp: becomes the language server, on stdio.
#include "app/cli/command.h"

#include "core/base/encoding.h"
#include "core/compiler/dialect.h"
#include "core/editor_support/lsp_server.h"

namespace cldeck::cli {

Result<> serveLanguage(const Arguments& arguments, Report& report)
{
    CLDECK_CHECK(at("--encoding", checkEncoding(arguments.encoding)));
    const lsp::Stream stream(takeStandardStreams());
    const auto device = chooseDevice(arguments);
    if (!device && (!arguments.device.empty() || !arguments.target.empty()))
        return fail(device.error());
    if (!device)
        Report::note("warning: There is no device, so every extension is taken to be there.");
    CLDECK_TRY(const auto options, anchoredOptions(arguments));
    CLDECK_TRY(const bool orderly,
               lsp::serve(stream, {device ? dialectOf(*device) : Dialect(), options, supervisionFor(arguments),
                                   arguments.encoding, arguments.trust}));
    // The protocol asks for this status.
    if (!orderly)
        report.blame(Fault::Code);
    return {};
}

} // namespace cldeck::cli
