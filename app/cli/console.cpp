#include "app/cli/console.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <iostream>

namespace cldeck::cli {

void Console::print(std::string_view text)
{
    if (!json)
        m_progress.interrupt(std::cout, text);
}

void Console::note(std::string_view line)
{
    m_progress.interrupt(std::cerr, std::string(line) + '\n');
}

void Console::noteAll(const std::vector<Message>& lines)
{
    for (const Message& line : lines)
        note(line.render());
}

void Console::noteDiagnostics(const std::vector<Diagnostic>& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto& [file, line, column] = diagnostic.location;
        std::string place = line > 0 ? std::to_string(line) : "";
        if (line > 0 && column > 0)
            place += fmt::format("{}{}", msvc ? ',' : ':', column);
        if (!place.empty())
            place = msvc ? fmt::format("({})", place) : fmt::format(":{}", place);
        const std::string origins = diagnostic.origins.empty() ? "" : " [" + join(diagnostic.origins, "; ") + "]";
        note(fmt::format("{}{}: {}: {}{}", file, place, severityName(diagnostic.severity), diagnostic.message.render(),
                         origins));
        noteDiagnostics(diagnostic.notes);
    }
}

int Console::finish(const workflows::Verdict& verdict, std::string_view document)
{
    showProgress({});
    if (!verdict.error.empty())
        note("cldeck-cli: " + verdict.error.render());
    if (json)
        std::cout << document << std::flush;
    return verdict.fault ? static_cast<int>(std::min(*verdict.fault, Fault::Driver)) : 0;
}

} // namespace cldeck::cli
