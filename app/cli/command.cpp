#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/project/field_text.h"
#include "core/project/output_rule.h"

namespace cldeck::cli {

Command::Command(CLI::App& parent, const char* name, const char* description)
    : m_app(*parent.add_subcommand(name, description)),
      m_connections([this, last = std::string()](const std::string& target, const Message& news) mutable {
          if (const std::string line = target + ": " + news.render();
              !news.empty() && std::exchange(last, line) != line)
              m_console.note(line);
      })
{
}

Supervision Command::supervision()
{
    return {.timeout = m_timeout, .onProgress = std::bind_front(&Console::showProgress, &m_console)};
}

void Command::addJsonOption()
{
    m_app.add_flag("--json", m_console.json, "Print one JSON document, also on failure");
}

void Command::addTimeoutOption()
{
    const auto take = [this](double seconds) {
        if (!(seconds >= 0 && seconds <= 1e9)) // NOLINT(readability-simplify-boolean-expr): NaN is refused too
            throw CLI::ValidationError("--timeout", "give a number of seconds, or 0 for none");
        m_timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    };
    m_app.add_option_function<double>("--timeout", take, "For each request to the driver; 0 for none (default: 60)")
        ->type_name("SECONDS");
}

void Command::addStyleOption()
{
    m_app
        .add_option_function<std::string>(
            "--style", [this](const std::string& style) { m_console.msvc = style == "msvc"; },
            "Print diagnostics as this compiler does (default: gcc)")
        ->check(CLI::IsMember({"gcc", "msvc"}));
}

void Command::addForceOption()
{
    m_app.add_flag("--force", m_force, "Let an output replace a source, a project, a trace or an edited file");
}

void Command::addToleranceOption()
{
    m_app.add_option("--tolerance", m_tolerance, "For floats, such as \"ulp 4, rel 1e-5\"")->type_name("TEXT");
}

void Command::addEncodingOption(std::string& encoding)
{
    m_app.add_option("--encoding", encoding, "Of the sources, by its iconv name, such as CP932")->type_name("NAME");
}

void Command::addTrustOption(bool& trust)
{
    m_app.add_flag("--trust", trust,
                   "Accept the file's unusual compiler options or recorded command, and remember that");
}

Result<Tolerance> Command::tolerance() const
{
    return at("--tolerance", parseTolerance(m_tolerance));
}

void Command::addSarifOption()
{
    m_app.add_option("--sarif", m_ciFile, "Also write the findings as SARIF")->type_name("FILE");
}

void Command::addJunitOption()
{
    m_app.add_option("--junit", m_ciFile, "Also write the verdict as JUnit XML")->type_name("FILE");
}

void Command::writeCiFile(const std::function<std::string()>& format, workflows::Verdict& verdict)
{
    if (const Result<> written = m_ciFile.empty() ? Result<>() : writeFileAtomically(m_ciFile, format()); !written)
        verdict.add({written.error().fault, joined(verdict.error, " ", written.error().message)});
}

void Command::withdrawCiFile() const
{
    for (const auto& [name, mark] :
         {std::pair{"--sarif", "{\n  \"version\": \"2.1.0\",\n  \"runs\""}, {"--junit", "?>\n<testsuites>\n"}}) {
        const CLI::Option* option = m_app.get_option_no_throw(name);
        for (const std::string& file : option != nullptr ? option->results() : std::vector<std::string>()) {
            std::error_code ignored;
            if (fs::is_regular_file(file, ignored) &&
                contains(readFile(file, 256 * mebibyte).value_or("").substr(0, 256), mark))
                fs::remove(file, ignored);
        }
    }
}

Result<> Command::checkOutputs()
{
    const std::string file = std::exchange(m_ciFile, {}); // A file that is refused is not written.
    const auto isSame = [&file](const OutputPath& other) {
        return !other.path.empty() && identityOf(other.path) == identityOf(file);
    };
    if (!file.empty() && std::ranges::any_of(outputs().paths, isSame))
        return badInput(Message::verbatim(file + " is named for two outputs."));
    CLDECK_CHECK(cli::checkOutputs({{{file}}}, [this] { return inputs(); }, m_force));
    m_ciFile = file;
    withdrawCiFile(); // This run may be killed before it writes its own.
    return cli::checkOutputs(outputs(), [this] { return inputs(); }, m_force);
}

} // namespace cldeck::cli
