#include "ui/workbench/session/kernel_picker.h"

#include "core/base/lookup.h"
#include "core/project/launch_selection.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace cldeck {
namespace {

constexpr int stringRole = Qt::UserRole + 1;

} // namespace

KernelPicker::KernelPicker(ProjectState& state, Documents& documents) : m_state(state), m_documents(documents)
{
    setObjectName("kernelPicker");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(17);
    setMaxVisibleItems(24);
    setLiveName(this, [] { return tr("Current kernel"); });
    m_rest.setSingleShot(true);
    m_rest.setInterval(200);
    connect(&m_rest, &QTimer::timeout, this, &KernelPicker::catchUp);
    connect(&documents, &Documents::cursorMoved, &m_rest, qOverload<>(&QTimer::start));
    connect(&documents, &Documents::edited, this, [this] {
        m_outdated = true;
        m_rest.start();
    });
    connect(&state, &ProjectState::opened, this, [this] {
        m_outdated = true;
        m_definitions.clear();
        followCursor();
        // A file with several strings builds only once one is chosen.
        const auto first = std::ranges::find_if(
            m_definitions, [](const Definition& one) { return one.function.string > 0 && one.function.span.isKernel; });
        if (first != m_definitions.end() && m_state.project().strings.empty() && !m_state.hasPipeline())
            m_state.chooseKernel(first->function.span.name, first->file, first->function.string);
    });
    connect(&state, &ProjectState::restructured, this, &KernelPicker::refill);
    connect(&state, &ProjectState::kernelChosen, this, [this] { m_followed = m_documents.cursorPlace(); });
    connect(
        this, &QComboBox::activated, this,
        [this] { choose(currentData().toString().toStdString(), currentData(stringRole).toULongLong()); },
        Qt::QueuedConnection);
    onLanguage(this, [this] { refill(); });
}

void KernelPicker::readSources()
{
    if (!std::exchange(m_outdated, false))
        return;
    const std::vector<Definition> before = std::exchange(m_definitions, {});
    for (const std::string& source : m_state.project().sources) {
        const fs::path file = m_state.project().resolve(source);
        for (PlacedFunction& function :
             functionsOfFile(file, programFormOf(file) == ProgramForm::Source ? m_documents.textOf(file) : ""))
            m_definitions.push_back({file, std::move(function)});
    }
    followChosenString(before);
}

/// A string's number changes when another comes or goes above it.
void KernelPicker::followChosenString(const std::vector<Definition>& before)
{
    for (const auto& [source, number] : std::map(m_state.project().strings)) {
        const fs::path file = m_state.project().resolve(source);
        const auto isChosen = [&, wanted = number](const Definition& one) {
            return one.file == file && std::max<std::size_t>(one.function.string, 1) == wanted;
        };
        const auto old = std::ranges::find_if(before, isChosen);
        const auto hasItsText = [&](const Definition& one) {
            return old != before.end() && one.file == file && one.function.hashOfString == old->function.hashOfString;
        };
        const auto moved = std::ranges::find_if(m_definitions, hasItsText);
        if (moved != m_definitions.end() && std::ranges::none_of(m_definitions, [&](const Definition& one) {
                return isChosen(one) && hasItsText(one);
            }))
            m_state.chooseKernel(m_state.currentKernel(), file, std::max<std::size_t>(moved->function.string, 1));
    }
}

void KernelPicker::catchUp()
{
    readSources();
    if (m_documents.cursorPlace() != m_followed)
        followCursor();
}

void KernelPicker::followCursor()
{
    m_rest.stop();
    m_followed = m_documents.cursorPlace();
    readSources();
    // Looking at one of a pipeline's kernels must not change what Run does.
    if (m_state.currentKernel().empty() && m_state.hasPipeline())
        return;
    const Location cursor = m_followed;
    for (const auto& [file, function] : m_definitions) {
        const FunctionSpan& span = function.span;
        const bool isKernel = span.isKernel || m_state.guesses().empty() || m_state.kernel(span.name) != nullptr;
        if (file == cursor.file && cursor.line >= span.firstLine && cursor.line <= span.lastLine && isKernel)
            m_state.chooseKernel(span.name, file, function.string);
    }
}

void KernelPicker::choose(const std::string& name, std::size_t string)
{
    m_outdated = true;
    readSources();
    const auto found = std::ranges::find_if(m_definitions, [&](const Definition& one) {
        const auto chosen = m_state.project().strings.find(m_state.project().relative(one.file));
        const std::size_t wanted = string > 0 || chosen == m_state.project().strings.end() ? string : chosen->second;
        return one.function.span.name == name &&
               (wanted == 0 || one.function.string == 0 || one.function.string == wanted);
    });
    if (found == m_definitions.end()) {
        m_state.chooseKernel(name);
    } else {
        const auto [file, function] = *found;
        m_state.chooseKernel(name, file, function.string);
        emit locationWanted({file, function.span.firstLine, 1});
    }
    m_followed = m_documents.cursorPlace();
}

void KernelPicker::refill()
{
    clear();
    setPlaceholderText(tr("No kernel"));
    const Project& project = m_state.project();
    std::vector<std::string> listed;
    if (m_state.hasPipeline()) {
        const auto steps = stepsThatRun(project, {});
        const Launch* only = steps.size() == 1 ? std::get_if<Launch>(&project.steps[steps.front()]) : nullptr;
        // A pipeline of one launch is that kernel, and goes by its name.
        if (only != nullptr)
            addItem(themeIcon("code-function"), qs(listed.emplace_back(only->kernel)), "");
        else
            addItem(themeIcon("view-list-tree"),
                    translated(Message::tr("Pipeline of %1 {step|steps}", nullptr, std::ssize(steps))), "");
    }
    int current = count() > 0 && (m_state.currentKernel().empty() || holds(listed, m_state.currentKernel())) ? 0 : -1;
    const auto add = [&](const std::string& name, const QString& text, std::size_t string, bool isBuilt) {
        addItem(themeIcon("code-function"), text, qs(name));
        setItemData(count() - 1, static_cast<qulonglong>(string), stringRole);
        current = name == m_state.currentKernel() && isBuilt ? count() - 1 : current;
        listed.push_back(name);
    };
    for (const auto& [file, function] : m_definitions) {
        const auto chosen = project.strings.find(project.relative(file));
        if (function.span.isKernel && function.string > 0)
            add(function.span.name, tr("%1, line %2").arg(qs(function.span.name)).arg(function.span.firstLine),
                function.string, chosen == project.strings.end() || chosen->second == function.string);
        else if (function.span.isKernel && m_state.guesses().empty() && !holds(listed, function.span.name))
            add(function.span.name, qs(function.span.name), 0, true);
    }
    for (const Guess& guess : m_state.guesses()) {
        if (!holds(listed, guess.launch.kernel))
            add(guess.launch.kernel, qs(guess.launch.kernel), 0, true);
    }
    setCurrentIndex(current);
    setEnabled(count() > 0);
}

} // namespace cldeck
