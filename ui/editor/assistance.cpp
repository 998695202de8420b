#include "ui/editor/assistance.h"

#include "core/compiler/dialect.h"
#include "core/editor_support/formatter.h"

namespace cldeck {

Assistance::Assistance(Documents& documents, Shell& shell) : m_documents(documents), m_shell(shell)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Assistance::check);
    connect(&documents, &Documents::edited, this, &Assistance::checkSoon);
    connect(&shell.devices(), &DeviceHub::currentChanged, this, &Assistance::checkSoon);
}

void Assistance::setProject(const Project& project)
{
    // Only what a build reads. The variables can be large, and change with every key in their form.
    Project relevant = project;
    relevant.variables.clear();
    relevant.steps.clear();
    if (std::exchange(m_project, relevant) != relevant)
        checkSoon();
}

Assistance::Context Assistance::context() const
{
    const Device* device = m_shell.devices().current();
    return {m_project, m_documents.overlay(), device != nullptr ? dialectOf(*device) : Dialect(),
            m_shell.preferences().timeout()};
}

void Assistance::checkSoon()
{
    ++m_check;
    m_pause.start();
}

void Assistance::check()
{
    const fs::path file = m_documents.currentPath();
    if (file.empty())
        return;
    m_jobs.post([this, file, given = context(), ticket = m_check.load()](const std::stop_token& stop) {
        if (ticket != m_check)
            return;
        // If it cannot be bundled, a build will say why.
        const auto bundle =
            std::make_shared<Bundle>(bundleAround(file, given.project, given.overlay).value_or(Bundle()));
        auto analysis = bundle->files.empty()
                            ? Analysis()
                            : m_assistant.analyse(*bundle, given.dialect, file, {stop, given.timeout});
        if (!analysis) {
            const Message why =
                Message::tr("The source is not checked while you type: %1").with(analysis.error().message);
            analysis = Analysis{{{Severity::Warning, {file}, why}}, {}, {}};
        }
        m_jobs.deliver([this, ticket, bundle, found = std::move(*analysis)] {
            if (ticket == m_check)
                emit m_documents.analysed(*bundle, found);
        });
    });
}

void Assistance::ask(Question question, const Location& place, const std::function<void(const Insight&)>& receive)
{
    std::atomic<std::uint64_t>* latest = &m_questions.at(static_cast<std::size_t>(question));
    m_jobs.post([=, this, given = context(), ticket = ++*latest](const std::stop_token& stop) {
        if (ticket != *latest)
            return;
        auto insight = bundleAround(place.file, given.project, given.overlay).and_then([&](const Bundle& bundle) {
            return m_assistant.ask(question, bundle, given.dialect, place, {stop, given.timeout});
        });
        m_jobs.deliver([=, answer = std::move(insight)] {
            if (answer && ticket == *latest)
                receive(*answer);
        });
    });
}

void Assistance::format(const fs::path& file, const std::string& text,
                        const std::function<void(const std::string&)>& receive)
{
    m_jobs.post([=, this](const std::stop_token& stop) {
        m_jobs.deliver([this, receive, formatted = formatSource(file, text, {stop})] {
            if (formatted)
                receive(*formatted);
            else
                m_shell.showError(formatted.error());
        });
    });
}

} // namespace cldeck
