#include "core/helpers/worker/instrumenting.h"

#include "core/protocol/frames.h"

namespace cldeck {
namespace {

Result<Instrumented> askCore(protocol::Server& server, const InstrumentRequest& request)
{
    server.send(protocol::Instrument{request});
    CLDECK_TRY(protocol::Request reply, server.receive());
    auto* given = std::get_if<protocol::InstrumentAnswer>(&reply);
    if (given == nullptr)
        return protocol::unexpectedRequest();
    if (const auto* error = std::get_if<Error>(&given->answer))
        return fail(*error);
    return std::get<Instrumented>(std::move(given->answer));
}

} // namespace

const sanitizer::DriverCalls& linkedCalls()
{
#define CLDECK_LINKED(name) &::name,
    static constexpr sanitizer::DriverCalls calls = {CLDECK_DRIVER_CALLS(CLDECK_LINKED)};
#undef CLDECK_LINKED
    return calls;
}

std::unique_ptr<sanitizer::Sanitizer> makeSanitizer(protocol::Server& server)
{
    return std::make_unique<sanitizer::Sanitizer>(sanitizer::Host{
        linkedCalls(), std::bind_front(askCore, std::ref(server)),
        [&server](const char* call, const std::string& kernel) { server.send(protocol::Activity{call, kernel}); }});
}

LaunchCheck launchChecked(sanitizer::Sanitizer& sanitizer, sanitizer::CheckedProgram& program,
                          const sanitizer::Launch& launch, cl::Event& event)
{
    const auto enqueued = sanitizer.enqueue(program, launch);
    if (!enqueued)
        return {.obstacle = enqueued.error().message};
    event = cl::Event(*enqueued);
    auto ended = sanitizer.collect();
    return ended.empty() ? LaunchCheck{.obstacle = Message::tr("It failed on the device.")}
                         : std::move(ended.back().second);
}

Error relayInstrumenting(protocol::Server& server, Listener& listener)
{
    for (;;) {
        const auto client = listener.accept();
        if (!client)
            return client.error();
        const auto request = protocol::decodeRequest(protocol::readPayload(*client).value_or(""));
        // A client that has gone needs no answer.
        if (const auto* wanted = request ? std::get_if<protocol::Instrument>(&*request) : nullptr)
            (void)sendAll(*client, protocol::encode(protocol::respond(askCore(server, wanted->request))));
    }
}

} // namespace cldeck
