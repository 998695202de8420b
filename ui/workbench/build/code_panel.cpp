#include "ui/workbench/build/code_panel.h"

#include "core/base/strings.h"
#include "core/project/settings.h"
#include "core/project/trust.h"
#include "ui/viewers/listing_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

constexpr int resourceCount = static_cast<int>(Resource::VectorWidth) + 1;

QStringList resourceHeaders()
{
    QStringList headers = {CodePanel::tr("Kernel")};
    for (int resource = 0; resource < resourceCount; ++resource)
        headers << translated(nameOf(static_cast<Resource>(resource)).label);
    return headers;
}

std::string optionsInUse(const Project& project)
{
    return resolveSettings(project).value_or(ResolvedSettings()).options;
}

QStringList formLabels()
{
    QStringList labels;
    for (const CodeForm& form : codeForms())
        labels << translated(form.label);
    return labels;
}

Message describeDifference(const Listing& difference, const Message& other)
{
    using enum ListingLine::Mark;
    const auto count = [&difference](ListingLine::Mark mark) {
        return std::ranges::count(difference, mark, &ListingLine::mark);
    };
    return Message::tr("Against %1: %2 added, %3 removed, %4 renumbered")
        .with(other, count(Added), count(Removed), count(Renumbered));
}

Message whyNotShown()
{
    return Message::tr("This driver loads a program to give its code, which could run a part of this one.");
}

} // namespace

CodePanel::CodePanel(Shell& shell, ProjectState& state, Runner& runner, Documents& documents, DiagnosticList& issues)
    : m_shell(shell), m_state(state), m_documents(documents), m_diagnostics(issues), m_form(new QComboBox),
      m_architecture(new QComboBox), m_options(filterEdit([] { return tr("More options"); })), m_against(new QComboBox),
      m_nextChange(iconButton(
          "go-down", [] { return tr("Next Difference"); }, [this] { m_view->goToNextChange(); })),
      m_banner(new Banner("codeBanner")), m_summary(mutedLabel()), m_view(new ListingView),
      m_resources(new Table(
          "resources", [] { return tr("What each kernel takes"); }, resourceHeaders)),
      m_placeholder(new Placeholder(m_view))
{
    layOut();
    chooseForm();
    connect(m_form, &QComboBox::currentIndexChanged, this, &CodePanel::chooseForm);
    connect(m_architecture, &QComboBox::currentIndexChanged, this, &CodePanel::refresh);
    connect(m_options, &QLineEdit::editingFinished, this, &CodePanel::refresh);
    connect(m_against, &QComboBox::currentIndexChanged, this, &CodePanel::present);
    connect(&runner, &Runner::buildChanged, this, &CodePanel::refresh, Qt::QueuedConnection);
    connect(&runner, &Runner::stopped, this, [this] { m_jobs.stopAll(); });
    connect(&shell.devices(), &DeviceHub::currentChanged, this, &CodePanel::refresh);
    connect(&documents, &Documents::edited, this, &CodePanel::markStale);
    connect(&state, &ProjectState::changed, this, [this] {
        if (optionsInUse(m_state.project()) != m_projectOptions)
            markStale();
    });
    connect(&state, &ProjectState::opened, this, [this] {
        m_lastGood = m_previous = nullptr;
        m_mayRun = false;
    });
    connect(&runner, &Runner::timingsChanged, this, [this] { m_mayRun = true; });
    connect(m_view, &ListingView::sourceChosen, this,
            [this](const Location& source) { m_documents.lightLine(source); });
    connect(&documents, &Documents::cursorMoved, this, [this] {
        if (m_inFront && !m_view->hasFocus())
            m_view->light(m_documents.cursorPlace());
    });
    onLanguage(this, [this] { present(); });
}

void CodePanel::layOut()
{
    m_form->setObjectName("codeForm");
    m_architecture->setObjectName("architecture");
    m_options->setObjectName("codeOptions");
    m_against->setObjectName("against");
    m_summary->setObjectName("codeSummary");
    setLiveChoices(m_form, [] { return tr("Form of the code"); }, formLabels);
    setLiveChoices(
        m_against, [] { return tr("Difference"); },
        [] { return QStringList{tr("No comparison"), tr("Against the last build"), tr("Against the pinned code")}; });
    setLiveName(m_architecture, [] { return tr("Architecture"); });
    m_architecture->setEditable(true);
    setLiveName(m_architecture->lineEdit(), [] { return tr("Architecture"); });
    m_architecture->setMinimumContentsLength(11);
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(6, 2, 6, 2);
    m_summary->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    m_resources->setRootIsDecorated(false);
    m_resources->header()->setStretchLastSection(false);

    QHBoxLayout* first = controlBar();
    first->addWidget(m_form);
    first->addWidget(m_architecture);
    first->addWidget(m_options, 1);
    QHBoxLayout* second = controlBar();
    second->addWidget(m_against);
    second->addWidget(iconButton(
        "window-pin", [] { return tr("Pin This Code, to Compare Others with It"); },
        [this] {
            m_pinned = m_current;
            m_against->setCurrentIndex(static_cast<int>(Against::Pinned));
            present();
        }));
    second->addWidget(m_nextChange);
    second->addStretch();
    second->addWidget(iconButton("view-refresh", [] { return tr("Refresh"); }, [this] { refresh(); }));
    second->addWidget(iconButton("document-save-as", [] { return tr("Save the Code As…"); }, [this] { save(); }));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(m_banner);
    column->addWidget(m_placeholder, 1);
    column->addWidget(m_summary);
    column->addWidget(m_resources);
    setFocusProxy(m_form);
}

void CodePanel::chooseForm()
{
    const CodeForm& form = codeForms().at(static_cast<std::size_t>(m_form->currentIndex()));
    const QSignalBlocker quiet(m_architecture);
    m_architecture->clear();
    for (const std::string& name : form.architectures)
        m_architecture->addItem(qs(name));
    m_architecture->setVisible(!form.architectures.empty());
    refresh();
}

void CodePanel::setInFront(bool inFront)
{
    if (std::exchange(m_inFront, inFront) == inFront)
        return;
    if (inFront && m_stale)
        refresh();
    else
        m_diagnostics.setOutputDiagnostics(inFront && m_current ? m_current->output.diagnostics
                                                                : std::vector<Diagnostic>(),
                                           m_current ? m_current->output.compiler : "");
}

CodePanel::Request CodePanel::request() const
{
    const Device* device = m_shell.devices().current();
    return {&codeForms().at(static_cast<std::size_t>(m_form->currentIndex())),
            m_architecture->currentText().trimmed().toStdString(),
            m_options->text().trimmed().toStdString(),
            m_state.project(),
            m_documents.overlay(),
            device != nullptr ? std::optional(*device) : std::nullopt,
            m_shell.preferences().timeout(),
            m_mayRun};
}

Result<CodePanel::Shown> CodePanel::produce(const Request& wanted, Wanted as, const std::stop_token& stop)
{
    Project project = wanted.project;
    trustTyped(project, wanted.options);
    project.options += " " + wanted.options;
    CLDECK_TRY(const Bundle bundle, bundleProject(project, wanted.overlay));
    if (!wanted.mayRun && wanted.device && mayRunWhenShown(bundle, *wanted.form, *wanted.device))
        return badInput(whyNotShown());
    CLDECK_TRY(auto output, m_viewer.produce(bundle, *wanted.form, wanted.architecture,
                                             wanted.device ? &*wanted.device : nullptr, as, {stop, wanted.timeout}));
    const std::string details =
        join(words(wanted.architecture + " " + wanted.options + " (" + output.compiler + ")"), " ");
    Shown shown{joined(wanted.form->label, " ", Message::verbatim(details)), bundle.options.words, std::move(output)};
    for (const SourceFile& file : bundle.files)
        shown.texts.push_back(file.text);
    return shown;
}

void CodePanel::refresh()
{
    m_stale = !m_inFront || !m_state.isOpen();
    ++m_ticket;
    if (m_stale)
        return;
    m_projectOptions = optionsInUse(m_state.project());
    m_banner->clear();
    m_summary->setText(tr("Compiling…"));
    m_jobs.post([this, wanted = request(), ticket = m_ticket.load()](const std::stop_token& stop) {
        if (ticket != m_ticket)
            return;
        m_jobs.deliver([this, ticket, made = produce(wanted, Wanted::Lines, stop)] {
            if (ticket == m_ticket)
                onProduced(made);
        });
    });
}

void CodePanel::onProduced(const Result<Shown>& made)
{
    if (!made && made.error().message == whyNotShown())
        m_banner->say(Banner::Tone::Notice, [] { return tr("Showing this code is like running it."); },
                      {{[] { return tr("Show the Code"); },
                        [this] {
                            m_mayRun = true;
                            refresh();
                        }}});
    m_current = made && made->output.ok ? std::make_shared<Shown>(*made) : nullptr;
    if (m_current) {
        if (m_lastGood && m_lastGood->title != m_current->title)
            m_previous.reset();
        else if (m_lastGood && m_lastGood->texts != m_current->texts)
            m_previous = m_lastGood;
        m_lastGood = m_current;
    } else {
        // What was shown before must not pass for the code of this source.
        m_placeholder->explain(made ? LiveText([] { return tr("The source does not compile. See the issues."); })
                                    : live(made.error().message));
    }
    if (made && !m_stale && m_inFront)
        m_diagnostics.setOutputDiagnostics(made->output.diagnostics, made->output.compiler);
    else
        m_diagnostics.setOutputDiagnostics({}, {});
    present();
}

void CodePanel::present()
{
    const auto against = static_cast<Against>(m_against->currentIndex());
    const auto other = against == Against::Nothing ? nullptr : against == Against::Pinned ? m_pinned : m_previous;
    m_nextChange->setVisible(other && m_current);
    showResources();
    const auto display = [this, turn = ++m_presented](const Listing& listing, const Message& summary) {
        if (turn != m_presented)
            return;
        m_view->setListing(listing);
        m_view->light(m_documents.cursorPlace());
        m_summary->setText(translated(summary));
    };
    if (!m_current) {
        display({}, {});
        return;
    }
    m_placeholder->showContent();
    if (!other) {
        const Message lack = against == Against::Pinned ? Message::tr("Nothing is pinned yet.")
                                                        : Message::tr("There is no earlier build of this form yet.");
        display(m_current->output.listing, against == Against::Nothing ? m_current->title : lack);
        return;
    }
    m_jobs.post([this, display, other, against, current = m_current](const std::stop_token& stop) {
        const auto difference = differenceOf(other->output.listing, current->output.listing, {stop});
        m_jobs.deliver([=] {
            const Message name = against == Against::Pinned ? other->title : Message::tr("the last build");
            display(difference.value_or(current->output.listing),
                    difference ? describeDifference(*difference, name) : difference.error().message);
        });
    });
}

void CodePanel::showResources()
{
    m_resources->clearRows();
    const std::vector<KernelResources> kernels = m_current ? m_current->output.kernels : std::vector<KernelResources>();
    std::set<int> known = {0};
    for (const auto& [name, amounts] : kernels) {
        Table::Row row = {Table::cell(qs(name))};
        for (int column = 1; column <= resourceCount; ++column) {
            const auto found = amounts.find(static_cast<Resource>(column - 1));
            row << (found == amounts.end()
                        ? Table::cell({})
                        : Table::numberCell(QString::number(found->second), static_cast<double>(found->second)));
            known.insert(found == amounts.end() ? 0 : column);
        }
        m_resources->items().appendRow(row);
    }
    for (int column = 0; column <= resourceCount; ++column) {
        m_resources->setColumnHidden(column, !known.contains(column));
        m_resources->resizeColumnToContents(column);
    }
    m_resources->setVisible(!kernels.empty());
    // With a row to spare, for a scroll bar.
    m_resources->setFixedHeight(
        m_resources->header()->sizeHint().height() +
        (std::max(0, m_resources->sizeHintForRow(0)) * (std::min(static_cast<int>(kernels.size()), 3) + 1)));
}

void CodePanel::markStale()
{
    if (std::exchange(m_stale, true))
        return;
    m_diagnostics.setOutputDiagnostics({}, {});
    m_banner->say(Banner::Tone::Warning, [] { return tr("Stale: the source or its options have changed."); },
                  {{[] { return tr("Refresh"); }, [this] { refresh(); }}});
}

void CodePanel::save()
{
    const Request wanted = request();
    const Project& project = m_state.project();
    const std::vector<fs::path> inputs = inputsOf(project);
    const fs::path suggestion = project.resolve(project.sources.front()).replace_extension(wanted.form->extension);
    const fs::path file = askForOutput(this, {tr("Save the Code"), qs(suggestion), {}, inputs}).toStdString();
    if (file.empty())
        return;
    m_jobs.post([this, wanted, file, inputs](const std::stop_token& stop) {
        const auto output = produce(wanted, Wanted::File, stop).map([](Shown made) { return std::move(made.output); });
        Result<> stored = storeOutput(file, output, inputs);
        if (stored && !(output && output->ok))
            stored = output ? badInput(Message::tr("The source does not compile, so nothing was saved."))
                            : fail(output.error());
        m_jobs.deliver([this, file, stored] {
            m_banner->say(stored ? Banner::Tone::Notice : Banner::Tone::Error,
                          live(stored ? Message::tr("Saved as %1.").with(file.string()) : stored.error().message));
        });
    });
}

} // namespace cldeck
