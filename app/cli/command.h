// A command of cldeck-cli. It declares its options, turns them into a workflow's request, and prints the report.
#pragma once

#include "app/cli/console.h"
#include "app/cli/outputs.h"
#include "core/remote/connections.h"
#include "core/workflows/ci_formats.h"

#include <CLI/CLI.hpp>

namespace cldeck::cli {

class Command {
public:
    Command(CLI::App& parent, const char* name, const char* description);
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    [[nodiscard]] bool wasChosen() const { return m_app.parsed(); }
    /// Returns the exit status.
    virtual int execute() = 0;
    /// Deletes an earlier report at the path of --sarif or --junit.
    void withdrawCiFile() const;

protected:
    [[nodiscard]] CLI::App& app() const { return m_app; }
    [[nodiscard]] Console& console() { return m_console; }
    [[nodiscard]] Connections& connections() { return m_connections; }
    [[nodiscard]] Supervision supervision();

    // The options that several commands share, and their values.
    void addJsonOption();
    void addTimeoutOption();
    void addStyleOption();
    void addForceOption();
    void addToleranceOption();
    void addEncodingOption(std::string& encoding);
    void addTrustOption(bool& trust);
    void addSarifOption();
    void addJunitOption();
    [[nodiscard]] bool isForced() const { return m_force; }
    /// Returns an empty tolerance if --tolerance was not given.
    [[nodiscard]] Result<Tolerance> tolerance() const;

    [[nodiscard]] virtual Outputs outputs() const { return {}; }
    /// Every file that the command reads, as far as that can be known beforehand.
    [[nodiscard]] virtual std::vector<fs::path> inputs() const { return {}; }
    [[nodiscard]] Result<> checkOutputs();

    /// Writes the file of --sarif or --junit, also for a failure, so that an earlier one is not taken for this run's.
    template <typename Report>
    void writeForCi(const Report& report, workflows::Verdict& verdict)
    {
        if constexpr (requires { formatSarif(report, fs::path()); })
            writeCiFile([&report] { return formatSarif(report, "."); }, verdict);
        else if constexpr (requires { formatJunit(report); })
            writeCiFile([&report] { return formatJunit(report); }, verdict);
    }

private:
    void writeCiFile(const std::function<std::string()>& format, workflows::Verdict& verdict);

    CLI::App& m_app;
    Console m_console;
    Connections m_connections;
    std::chrono::milliseconds m_timeout = Supervision().timeout;
    std::string m_tolerance;
    std::string m_ciFile;
    bool m_force = false;
};

/// A command that ends in a report. `Base` may add options of its own.
template <typename Report, typename Base = Command>
class Reporting : public Base {
public:
    template <typename... Arguments>
    explicit Reporting(CLI::App& parent, Arguments... arguments) : Base(parent, arguments...)
    {
        this->addJsonOption();
    }

    int execute() override
    {
        return report<Report>([this] { return perform(); }, [this](const Report& made) { print(made); });
    }

protected:
    /// For a command that has a second kind of report.
    template <typename Kind>
    int report(const std::function<Result<Kind>()>& make, const std::function<void(const Kind&)>& show)
    {
        std::string document;
        auto outcome = workflows::makeReport<Kind>([&](Kind& made) -> Result<> {
            CLDECK_CHECK(this->checkOutputs());
            const OutputWatch watch(this->outputs());
            CLDECK_TRY(made, make());
            this->console().showProgress({});
            show(made);
            document = this->console().json ? formatJson(made) : "";
            return {};
        });
        this->writeForCi(outcome, outcome.verdict);
        if (this->console().json && document.empty())
            document = formatJson(Kind{.verdict = outcome.verdict});
        return this->console().finish(outcome.verdict, document);
    }

    /// Runs the workflow. An error means that its request could not be made.
    virtual Result<Report> perform() = 0;
    /// Prints the report, except for the verdict's error and what was already printed during the work.
    virtual void print(const Report& /*report*/) {}
};

using Commands = std::vector<std::unique_ptr<Command>>;

} // namespace cldeck::cli
