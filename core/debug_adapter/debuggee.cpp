#include "core/debug_adapter/debuggee.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/run/failure_reasons.h"
#include "core/workflows/run.h"

namespace cldeck::dap {
namespace {

/// An editor may know a source by another path, through a link. Empty if the file is none of these.
std::string sameFileAmong(const std::vector<fs::path>& files, const fs::path& file)
{
    std::error_code ignored;
    const auto found =
        std::ranges::find_if(files, [&](const fs::path& one) { return fs::equivalent(one, file, ignored); });
    return found != files.end() ? found->string() : "";
}

} // namespace

void Debuggee::handle(const Request& request)
{
    std::unique_lock lock(m_mutex);
    const auto hasArrived = [this] { return !m_isRunning; };
    if (request.command == "threads" || request.command == "setBreakpoints")
        m_arrived.wait_for(lock, std::chrono::milliseconds(200), hasArrived);
    else
        m_arrived.wait(lock, hasArrived);
    m_client.respond(request, guarded([&]() -> Result<Json> {
                         try {
                             return answer(request);
                         } catch (const Json::exception& error) {
                             return badInput(
                                 Message::verbatim("The request's arguments are wrong: " + std::string(error.what())));
                         }
                     }));
    const auto next = std::exchange(m_next, nullptr);
    if (const auto done = next ? guarded([&next] { return next(), Result<>(); }) : Result<>(); !done)
        arrive(fail(done.error()), "");
}

Result<Json> Debuggee::answer(const Request& request)
{
    static const std::map<std::string, std::string> moves = {
        {"continue", "continue"}, {"next", "over"},          {"stepIn", "into"},
        {"stepOut", "out"},       {"stepBack", "back-over"}, {"reverseContinue", "back-continue"}};
    static const std::map<std::string, Result<Json> (HaltView::*)(const Json&)> questions = {
        {"threads", &HaltView::threads},   {"stackTrace", &HaltView::stackTrace},
        {"scopes", &HaltView::scopes},     {"variables", &HaltView::variables},
        {"evaluate", &HaltView::evaluate}, {"readMemory", &HaltView::readMemory}};
    const auto& [number, command, arguments] = request;
    if (command == "initialize")
        return initialize(arguments);
    if (command == "launch")
        return launch(arguments);
    if (command == "setBreakpoints")
        return setBreakpoints(arguments);
    if (command == "configurationDone") {
        m_isConfigured = true;
        m_next = [this] { startIfReady(); };
    } else if (command == "terminate") {
        m_next = [this] { finish(m_hasFault ? 1 : 0); };
    }
    if (m_next || command == "disconnect" || command == "setExceptionBreakpoints")
        return Json::object();
    if (!moves.contains(command) && !questions.contains(command))
        return badInput(Message::verbatim("The debug adapter has no request \"" + abbreviated(command) + "\"."));
    if (m_isRunning)
        return Json{{"threads", Json::array({{{"id", 1}, {"name", "The launch"}}})}};
    if (!isHalted())
        return command == "threads" ? Result<Json>(Json{{"threads", Json::array()}})
                                    : badInput(Message::tr("The debugger is not running."));
    if (moves.contains(command))
        return moveOn(moves.at(command), arguments);
    // The console also takes the moves that the protocol lacks.
    if (command == "evaluate" && arguments.value("context", "") == "repl" &&
        arguments.value("expression", "").starts_with(':'))
        return moveOn(arguments.value("expression", "").substr(1), arguments).map([](const Json&) {
            return Json{{"result", ""}, {"variablesReference", 0}};
        });
    return std::invoke(questions.at(command), *m_view, arguments);
}

Result<Json> Debuggee::initialize(const Json& arguments)
{
    CLDECK_CHECK(m_client.introduce(arguments));
    m_next = [this] { m_client.announce("initialized"); };
    return Json{{"supportsConfigurationDoneRequest", true}, {"supportsConditionalBreakpoints", true},
                {"supportsEvaluateForHovers", true},        {"supportsStepBack", true},
                {"supportsReadMemoryRequest", true},        {"supportsTerminateRequest", true}};
}

Supervision Debuggee::supervision() const
{
    Supervision supervision{m_stop, m_settings ? m_settings->timeout : Supervision().timeout};
    supervision.onPrinted = [this](const std::string& text) {
        m_client.announce("output", {{"category", "stdout"}, {"output", text}});
    };
    return supervision;
}

void Debuggee::printDiagnostics(const workflows::Preparation& prepared)
{
    for (const Diagnostic& diagnostic : prepared.build ? prepared.build->diagnostics : std::vector<Diagnostic>())
        m_client.print(
            diagnostic.severity == Severity::Error ? "stderr" : "console",
            joined(Message::verbatim(std::string(severityName(diagnostic.severity))), ": ", diagnostic.message),
            diagnostic.location);
    if (std::ranges::any_of(prepared.project.launches(), [](const Launch& one) { return one.globalGuessed; }))
        m_client.print("console", Message::verbatim(
                                      "The sizes and arguments are guessed, since no project launches this kernel."));
}

Result<Json> Debuggee::launch(const Json& arguments)
{
    if (m_settings)
        return badInput(Message::verbatim("This session has been launched already."));
    CLDECK_TRY(LaunchSettings settings, readLaunchSettings(arguments, m_connections, m_stop));
    const LaunchSettings& own = m_settings.emplace(std::move(settings));
    m_settings->input.onPrepared = std::bind_front(&Debuggee::printDiagnostics, this);
    if (!own.runsOnly) {
        workflows::Preparation prepared;
        auto opened = workflows::openDebugger(own.input, own.start, prepared, supervision());
        if (!opened) {
            m_settings.reset();
            return prepared.build && !prepared.build->ok ? fail(Fault::Code, whyNotBuilt(*prepared.build))
                                                         : fail(opened.error());
        }
        m_debugger = std::move(*opened);
        m_view = std::make_unique<HaltView>(*m_debugger, m_client, supervision());
    }
    m_next = [this] { startIfReady(); };
    return Json::object();
}

KernelDebugger::Breakpoints Debuggee::breakpoints() const
{
    const auto files = m_debugger->build().bundle.paths();
    KernelDebugger::Breakpoints own;
    for (const Breakpoint& breakpoint : m_breakpoints) {
        LineBreakpoint wanted = breakpoint.wanted;
        wanted.place.file = sameFileAmong(files, wanted.place.file);
        if (!wanted.place.file.empty())
            own.push_back(std::move(wanted));
    }
    return own;
}

/// Until the debugger halts, the lines that have code are not known.
Json Debuggee::describe(const Breakpoint& breakpoint) const
{
    LineBreakpoint wanted = breakpoint.wanted;
    std::optional<int> line = wanted.place.line;
    if (isHalted()) {
        wanted.place.file = sameFileAmong(m_debugger->build().bundle.paths(), wanted.place.file);
        line = wanted.place.file.empty() ? std::nullopt : m_debugger->haltingLineOf(wanted);
    }
    Json shown = m_client.describe({breakpoint.wanted.place.file, line.value_or(wanted.place.line)});
    shown.erase("column");
    shown.update({{"id", breakpoint.id}, {"verified", line.has_value()}});
    if (!line)
        shown["message"] = "The launch that is being debugged does not lead here.";
    return shown;
}

Result<Json> Debuggee::setBreakpoints(const Json& arguments)
{
    const auto file = arguments.at("source").at("path").get<std::string>();
    std::vector<Breakpoint> added;
    Json shown = Json::array();
    for (const Json& given : arguments.value("breakpoints", Json::array())) {
        const int line = m_client.ownLine(std::clamp(given.at("line").get<int>(), 0, INT32_MAX - 1));
        Breakpoint& breakpoint = added.emplace_back(
            Breakpoint{++m_breakpointIds, {{file, line}, std::string(trimmed(given.value("condition", "")))}});
        shown.push_back(breakpoint.shown = describe(breakpoint));
    }
    std::erase_if(m_breakpoints, [&file](const Breakpoint& old) { return old.wanted.place.file == file; });
    std::ranges::move(added, std::back_inserter(m_breakpoints));
    return Json{{"breakpoints", std::move(shown)}};
}

void Debuggee::startIfReady()
{
    if (!m_settings || !m_isConfigured || m_hasEnded || std::exchange(m_hasStarted, true))
        return;
    if (!m_debugger) {
        setInMotion([this, settings = &*m_settings] { return runOnly(*settings); }, "");
        return;
    }
    const bool isSimulated = m_debugger->engine() == Engine::Simulator;
    m_client.print("console", Message::verbatim(
                                  isSimulated ? R"(Debugging in the simulator. To step back, set "engine": "device".)"
                                              : "Debugging on " + m_settings->input.device.title() + "."));
    if (isSimulated)
        m_client.announce("capabilities", {{"capabilities", {{"supportsStepBack", false}}}});
    workflows::DebugStart start = m_settings->start;
    start.breakpoints = breakpoints();
    setInMotion([this, start] { return workflows::startDebugger(*m_debugger, start, supervision()); }, "entry");
}

void Debuggee::setInMotion(std::function<Result<DebugState>()> move, const char* reason)
{
    m_isRunning = true;
    m_mover = std::jthread([this, move = std::move(move), reason] {
        const Result<DebugState> state = guarded(move);
        const std::scoped_lock lock(m_mutex);
        m_isRunning = false;
        if (const auto shown = guarded([&] { return arrive(state, reason), Result<>(); }); !shown)
            arrive(fail(shown.error()), "");
        m_arrived.notify_all();
    });
}

Result<DebugState> Debuggee::runOnly(const LaunchSettings& settings)
{
    const workflows::RunReport report = workflows::runProject({settings.input}, supervision());
    for (const Check& check : report.result ? report.result->checks : std::vector<Check>())
        m_client.print(check.ok() ? "console" : "stderr", describeCheck(check));
    for (const Timing& timing : report.measured ? report.result->timings : std::vector<Timing>())
        m_client.print("console", joined(Message::verbatim(timing.kernel), ": ", formatDuration(timing.median)));
    for (const RunRemark& remark : report.remarks)
        m_client.print("console", joined(remark.title, " ", remark.advice));
    if (const auto failure = report.verdict.failure())
        return fail(*failure);
    return DebugState();
}

Result<Json> Debuggee::moveOn(const std::string& move, const Json& arguments)
{
    CLDECK_CHECK(arguments.contains("threadId") ? m_view->selectThread(arguments["threadId"])
                                                : m_view->selectFrame(arguments).map([](std::uint32_t) {}));
    CLDECK_TRY(const workflows::DebugMove make, workflows::parseMove(move));
    if (m_debugger->engine() == Engine::Simulator && workflows::needsDeviceEngine(move))
        return badInput(Message::tr("The simulator cannot do this. Debug on the device instead."));
    m_next = [this, make] {
        setInMotion([this, make, set = breakpoints()] { return make(*m_debugger, set, supervision()); }, "step");
    };
    return Json{{"allThreadsContinued", true}};
}

void Debuggee::arrive(const Result<DebugState>& state, const char* reason)
{
    if (!state && state.error().fault != Fault::Stopped)
        m_client.print("stderr", state.error().message);
    // A mistyped work-item leaves the halt as it was.
    if (!state && state.error().fault == Fault::Input && isHalted())
        return;
    const std::optional<sim::Halt> halt = state ? state->halt : std::nullopt;
    if (!halt) {
        m_client.print("console", state ? state->news : Message());
        finish(state || state.error().fault == Fault::Stopped ? static_cast<int>(m_hasFault)
                                                              : static_cast<int>(state.error().fault));
        return;
    }
    m_view->reset(*state);
    for (Breakpoint& breakpoint : m_breakpoints) {
        if (Json shown = describe(breakpoint); shown != breakpoint.shown)
            m_client.announce("breakpoint",
                              {{"reason", "changed"}, {"breakpoint", breakpoint.shown = std::move(shown)}});
    }
    if (std::exchange(m_caveats, state->caveats) != state->caveats)
        m_client.print("important", state->caveats);
    m_hasFault = m_hasFault || state->isFault;
    m_client.print(state->isFault ? "stderr" : "console", state->news, state->frames.front());
    const bool isAtBreakpoint = halt->cause == sim::Halt::Cause::Breakpoint;
    m_client.announce("stopped", {{"reason", state->isFault   ? "exception"
                                             : isAtBreakpoint ? "breakpoint"
                                                              : reason},
                                  {"text", state->news.render()},
                                  {"threadId", m_view->threadOf(halt->item)},
                                  {"allThreadsStopped", true}});
}

void Debuggee::finish(int status)
{
    m_view.reset();
    m_debugger.reset();
    if (std::exchange(m_hasEnded, true))
        return;
    m_client.announce("exited", {{"exitCode", status}});
    m_client.announce("terminated");
}

} // namespace cldeck::dap
