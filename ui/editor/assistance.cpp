#include "ui/editor/assistance.h"

#include "core/compiler/dialect.h"
#include "core/editor_support/formatter.h"
#include "core/editor_support/rename.h"
#include "core/project/settings.h"

namespace cldeck {

Assistance::Assistance(Documents& documents, Shell& shell) : m_documents(documents), m_shell(shell)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Assistance::check);
    connect(&documents, &Documents::edited, this, &Assistance::checkSoon);
    // Edits that were worked out for another text would land in the wrong places.
    connect(&documents, &Documents::edited, this, [this] {
        m_renaming.cancel();
        if (const auto fixes = m_questions.find(Question::Fixes); fixes != m_questions.end())
            fixes->second.cancel();
    });
    connect(&shell.devices(), &DeviceHub::currentChanged, this, &Assistance::checkSoon);
}

void Assistance::setProject(const Project& project)
{
    // Keep only what a build reads. The variables can be large, and change with every key press in their form.
    const auto partsOf = [](auto& of) {
        return std::tie(of.file, of.folder, of.bareSource, of.sources, of.strings, of.link, of.options, of.settings,
                        of.tune, of.encoding, of.trusted);
    };
    if (partsOf(m_project) == partsOf(project))
        return;
    partsOf(m_project) = partsOf(project);
    // The first launch may choose among a file's strings.
    m_project.steps.clear();
    if (const Launch* first = tunedLaunch(project))
        m_project.steps.emplace_back(Launch{first->kernel});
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
    m_checking.cancel();
    m_pause.start();
}

void Assistance::check()
{
    const fs::path file = m_documents.currentPath();
    if (file.empty())
        return;
    using Checked = std::pair<Bundle, Analysis>;
    m_checking.start(
        [this, file, given = context()](const Task::Context& task) -> Result<Checked> {
            // If the file cannot be bundled, a build will say why.
            Bundle bundle = bundleAround(file, given.project, given.overlay).value_or(Bundle());
            auto analysis = bundle.files.empty()
                                ? Analysis()
                                : m_assistant.analyse(bundle, given.dialect, file, {task.stop, given.timeout});
            if (!analysis) {
                const Message why =
                    Message::tr("The source is not checked while you type: %1").with(analysis.error().message);
                analysis = Analysis{{{Severity::Warning, {file}, why}}, {}, {}};
            }
            return Checked(std::move(bundle), std::move(*analysis));
        },
        [this](const Result<Checked>& checked) {
            if (checked)
                emit m_documents.analysed(checked->first, checked->second);
        });
}

void Assistance::ask(Question question, const Location& place, const std::function<void(const CodeAnswer&)>& receive)
{
    m_questions.try_emplace(question, m_checking, Task::neverStop)
        .first->second.start(
            [=, this, given = context()](const Task::Context& task) {
                return bundleAround(place.file, given.project, given.overlay).and_then([&](const Bundle& bundle) {
                    return m_assistant.ask(question, bundle, given.dialect, place, {task.stop, given.timeout});
                });
            },
            [receive](const Result<CodeAnswer>& answer) {
                if (answer)
                    receive(*answer);
            });
}

void Assistance::rename(const Location& place, const std::string& name,
                        const std::function<void(const std::vector<TextEdit>&)>& receive)
{
    m_renaming.start(
        [=, this, given = context()](const Task::Context& task) {
            const auto bundleWith = [&](Overlay edited) {
                edited.insert(given.overlay.begin(), given.overlay.end());
                return bundleAround(place.file, given.project, edited);
            };
            return renameSymbol(m_assistant, {bundleWith, given.dialect, place, name}, {task.stop, given.timeout});
        },
        [this, receive](const Result<std::vector<TextEdit>>& edits) {
            edits ? receive(*edits) : m_shell.showError(edits.error());
        });
}

void Assistance::format(const fs::path& file, const std::string& text,
                        const std::function<void(const std::string&)>& receive)
{
    m_formatting.append([=](const Task::Context& task) { return formatSource(file, text, {task.stop}); },
                        [this, receive](const Result<std::string>& formatted) {
                            if (formatted)
                                receive(*formatted);
                            else
                                m_shell.showError(formatted.error());
                        });
}

} // namespace cldeck
