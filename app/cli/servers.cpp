// cldeck-cli lsp and dap: become the language server and the debug adapter, on stdio.
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/encoding.h"
#include "core/compiler/dialect.h"
#include "core/debug_adapter/adapter.h"
#include "core/editor_support/lsp_server.h"

namespace cldeck::cli {
namespace {

class LspCommand : public DeviceCommand {
public:
    explicit LspCommand(CLI::App& parent)
        : DeviceCommand(parent, "lsp", "Serve an editor through the Language Server Protocol, on stdio")
    {
        app().add_option("--options", m_options, "Compiler options, added to the project's")->type_name("TEXT");
        addEncodingOption(m_encoding);
        addTrustOption(m_trust);
        app().add_flag("--stdio")->description("Does nothing; some editors pass it");
    }

    int execute() override
    {
        workflows::Verdict verdict;
        if (const Result<> served = guarded([this] { return serve(); }); !served)
            verdict.add(served.error());
        return console().finish(verdict);
    }

private:
    Result<> serve()
    {
        CLDECK_CHECK(at("--encoding", checkEncoding(m_encoding)));
        const EditorStream stream(takeStandardStreams());
        const auto devices = chooseDevices();
        console().showProgress({});
        if (!devices && (!deviceText().empty() || !target().empty()))
            return fail(devices.error());
        if (!devices)
            console().note("warning: There is no device, so every extension is taken to be there.");
        CLDECK_TRY(const auto options, anchoredOptions(m_options));
        CLDECK_TRY(const bool orderly, lsp::serve(stream, {devices ? dialectOf(devices->front()) : Dialect(),
                                                           options,
                                                           {.timeout = supervision().timeout},
                                                           m_encoding,
                                                           m_trust}));
        // The protocol asks for status 1 after an exit without a shutdown.
        return orderly ? Result<>() : fail(Fault::Code, {});
    }

    std::string m_options;
    std::string m_encoding;
    bool m_trust = false;
};

class DapCommand : public Command {
public:
    explicit DapCommand(CLI::App& parent)
        : Command(parent, "dap", "Serve the kernel debugger through the Debug Adapter Protocol, on stdio")
    {
    }

    int execute() override
    {
        workflows::Verdict verdict;
        if (const Result<> served = guarded([] { return dap::serve(EditorStream(takeStandardStreams())); }); !served)
            verdict.add(served.error());
        return console().finish(verdict);
    }
};

} // namespace

void addServerCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<LspCommand>(app));
    commands.push_back(std::make_unique<DapCommand>(app));
}

} // namespace cldeck::cli
