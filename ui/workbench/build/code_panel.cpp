#include "ui/workbench/build/code_panel.h"

#include "core/base/strings.h"
#include "core/base/units.h"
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
    return headers << CodePanel::tr("Best occupancy");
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

} // namespace

CodePanel::CodePanel(const Bench& bench, DiagnosticList& diagnostics)
    : m_shell(bench.shell), m_state(bench.state), m_documents(bench.documents), m_diagnostics(diagnostics),
      m_form(new QComboBox), m_architecture(new QComboBox), m_options(filterEdit([] { return tr("More options"); })),
      m_against(new QComboBox),
      m_nextChange(iconButton(
          "go-down", [] { return tr("Next Difference"); }, [this] { m_view->goToNextChange(); })),
      m_banner(new Banner("codeBanner")), m_summary(mutedLabel()), m_view(new ListingView),
      m_resources(new Table(
          "resources", [] { return tr("Kernel resources"); }, resourceHeaders)),
      m_placeholder(new Placeholder(m_view))
{
    layOut();
    chooseForm();
    connect(m_form, &QComboBox::currentIndexChanged, this, &CodePanel::chooseForm);
    connect(m_architecture, &QComboBox::currentIndexChanged, this, &CodePanel::refresh);
    connect(m_options, &QLineEdit::editingFinished, this, &CodePanel::refresh);
    connect(m_against, &QComboBox::currentIndexChanged, this, &CodePanel::present);
    connect(&bench.builder, &ProjectBuilder::buildChanged, this, &CodePanel::refresh, Qt::QueuedConnection);
    connect(&bench.foreground, &ForegroundTask::stopped, this, [this] {
        m_compiling.stop();
        m_saving.stop();
    });
    connect(&m_shell.devices(), &DeviceHub::currentChanged, this, &CodePanel::refresh);
    connect(&m_documents, &Documents::edited, this, &CodePanel::markStale);
    connect(&m_state, &ProjectState::settled, this, [this] {
        if (optionsInUse(m_state.project()) != m_projectOptions)
            markStale();
    });
    connect(&m_state, &ProjectState::opened, this, [this] {
        m_lastGood = m_previous = nullptr;
        m_mayRun = false;
    });
    connect(&bench.lastRun, &LastRun::timingsChanged, this, [this] { m_mayRun = true; });
    connect(m_view, &ListingView::sourceChosen, this,
            [this](const Location& source) { m_documents.highlightLine(source); });
    connect(&m_documents, &Documents::cursorMoved, this, [this] {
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
    setLiveChoices(m_form, [] { return tr("Output format"); }, formLabels);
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
        "window-pin", [] { return tr("Pin This Code for Comparison"); },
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

workflows::CompileRequest CodePanel::request() const
{
    const Device* device = m_shell.devices().current();
    const std::string options = m_options->text().trimmed().toStdString();
    Project project = m_state.project();
    trustTyped(project, options);
    project.options += " " + options;
    return {std::move(project),
            m_documents.overlay(),
            {.form = &codeForms().at(static_cast<std::size_t>(m_form->currentIndex())),
             .architecture = m_architecture->currentText().trimmed().toStdString(),
             .mayRun = m_mayRun},
            device != nullptr ? std::optional(*device) : std::nullopt,
            m_viewer};
}

auto CodePanel::compiling(workflows::CompileRequest wanted) const
{
    return [wanted = std::move(wanted), timeout = m_shell.preferences().timeout()](const Task::Context& context) {
        return workflows::compileProject(wanted, {context.stop, timeout});
    };
}

void CodePanel::refresh()
{
    m_stale = !m_inFront || !m_state.isOpen();
    m_compiling.cancel();
    if (m_stale)
        return;
    m_projectOptions = optionsInUse(m_state.project());
    m_banner->clear();
    m_summary->setText(tr("Compiling…"));
    const workflows::CompileRequest wanted = request();
    const std::string details = wanted.code.architecture + " " + m_options->text().toStdString();
    m_compiling.start(compiling(wanted), std::bind_front(&CodePanel::take, this, wanted.code.form->label, details));
}

void CodePanel::take(const Message& form, const std::string& details, const workflows::CodeReport& report)
{
    m_shell.lastReport().keep(report);
    if (report.wouldRun)
        m_banner->say(Banner::Tone::Notice, [] { return tr("Showing this code may run a part of it."); },
                      {{[] { return tr("Show the Code"); },
                        [this] {
                            m_mayRun = true;
                            refresh();
                        }}});
    const std::optional<CompilerOutput>& output = report.output;
    m_current.reset();
    if (output && output->ok) {
        Shown shown{joined(form, " ", Message::verbatim(join(words(details + " (" + output->compiler + ")"), " "))),
                    report.bundle.options.words, *output, report.occupancies};
        for (const SourceFile& file : report.bundle.files)
            shown.texts.push_back(file.text);
        m_current = std::make_shared<Shown>(std::move(shown));
    }
    if (m_current) {
        if (m_lastGood && m_lastGood->title != m_current->title)
            m_previous.reset();
        else if (m_lastGood && m_lastGood->texts != m_current->texts)
            m_previous = m_lastGood;
        m_lastGood = m_current;
    } else {
        // Hide the earlier listing, which must not pass for the code of this source.
        m_placeholder->explain(output ? LiveText([] { return tr("The source does not compile. See the diagnostics."); })
                                      : live(report.verdict.error));
    }
    if (output && !m_stale && m_inFront)
        m_diagnostics.setOutputDiagnostics(output->diagnostics, output->compiler);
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
    m_comparing.cancel();
    const auto display = [this](const Listing& listing, const Message& summary) {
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
    const Message name = against == Against::Pinned ? other->title : Message::tr("the last build");
    m_comparing.start(
        [other, current = m_current](const Task::Context&) {
            return Result<Listing>(differenceOf(other->output.listing, current->output.listing));
        },
        [display, name](const Result<Listing>& difference) {
            display(difference.value_or(Listing()),
                    difference ? describeDifference(*difference, name) : difference.error().message);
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
        if (const auto found = m_current->occupancies.find(name); found != m_current->occupancies.end()) {
            const double share = found->second.shareOf(found->second.chosen);
            row << Table::numberCell(qs(formatShare(share, 1)), share);
            row.back()->setToolTip(plainTip(translated(describeOccupancy(found->second))));
            known.insert(resourceCount + 1);
        }
        m_resources->items().appendRow(row);
    }
    for (int column = 0; column <= resourceCount + 1; ++column) {
        m_resources->setColumnHidden(column, !known.contains(column));
        m_resources->resizeColumnToContents(column);
    }
    m_resources->setVisible(!kernels.empty());
    // Leave one row to spare, for a scroll bar.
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
    workflows::CompileRequest wanted = request();
    const Project& project = m_state.project();
    const fs::path suggestion = project.resolve(project.sources.front()).replace_extension(wanted.code.form->extension);
    const fs::path file =
        askForOutput(this, {tr("Save the Code"), qs(suggestion), {}, workflows::protectedFiles(project)}).toStdString();
    if (file.empty())
        return;
    wanted.code.file = file;
    m_saving.append(compiling(wanted), [this, file](const workflows::CodeReport& report) {
        m_shell.lastReport().keep(report);
        if (report.verdict.ok())
            m_banner->say(Banner::Tone::Notice, live(Message::tr("Saved as %1.").with(file.string())));
        else
            m_banner->say(Banner::Tone::Error,
                          live(report.verdict.error.empty()
                                   ? Message::tr("The source does not compile, so nothing was saved.")
                                   : report.verdict.error));
    });
}

} // namespace cldeck
