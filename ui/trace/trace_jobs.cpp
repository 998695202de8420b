#include "ui/trace/trace_jobs.h"

#include "core/base/files.h"
#include "core/workflows/trim.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace cldeck {

TraceJobs::TraceJobs(Shell& shell, TraceDocument& document, Banner& banner)
    : m_shell(shell), m_document(document), m_banner(banner)
{
    connect(&document, &TraceDocument::opened, this, [this] { m_task.cancel(); });
}

Supervision TraceJobs::supervise(const Task::Context& context)
{
    const auto show = [this, &context](const Message& text) {
        context.tell([this, text] {
            m_banner.say(Banner::Tone::Notice, live(text),
                         {{[] { return tr("Cancel"); }, [this] { m_task.cancel(); }}});
        });
    };
    return {.stop = context.stop, .timeout = m_shell.preferences().timeout(), .onProgress = show};
}

bool TraceJobs::hasFailed(const workflows::Verdict& verdict, bool needsConsent,
                          const std::function<void()>& withConsent)
{
    m_banner.clear();
    if (needsConsent)
        m_banner.say(Banner::Tone::Warning, live(verdict.error), {{[] { return tr("Trust and Run"); }, withConsent}});
    else if (!verdict.ok())
        m_banner.say(Banner::Tone::Error, live(verdict.error));
    return !verdict.ok();
}

void TraceJobs::blame(workflows::BlameRequest request)
{
    request.input.trace = m_document.trace().path();
    m_task.start(
        [this, request](const Task::Context& context) { return workflows::blameElement(request, supervise(context)); },
        [this, request](const workflows::BlameReport& report) mutable {
            m_shell.lastReport().keep(report);
            request.input.trust = true;
            if (hasFailed(report.verdict, report.needsConsent, [this, request] { blame(request); }) || !report.blame)
                return;
            m_document.jumpTo(report.blame->call);
            m_banner.say(Banner::Tone::Notice, live(report.blame->explanation));
        });
}

void TraceJobs::computeContents(bool trust)
{
    const QString folder = QString::fromStdString(userDataFolder());
    QDir().mkpath(folder);
    const workflows::ContentsRequest request{{.trace = m_document.trace().path(), .trust = trust},
                                             {{{0, trace::none}}},
                                             fs::path(folder.toStdString()) / "replayed.cltrace"};
    m_task.start([this, request](
                     const Task::Context& context) { return workflows::computeContents(request, supervise(context)); },
                 [this, request](const workflows::ContentsReport& report) {
                     if (hasFailed(report.verdict, report.needsConsent, [this] { computeContents(true); }))
                         return;
                     const Message obstacle = report.obstacle;
                     emit contentsComputed(request.copy);
                     m_banner.say(Banner::Tone::Warning, obstacle.empty() ? LiveText() : live(obstacle));
                 });
}

void TraceJobs::check(bool trust)
{
    const workflows::ReplayInput input{.trace = m_document.trace().path(), .trust = trust};
    m_task.start(
        [this, input](const Task::Context& context) { return workflows::checkTrace(input, supervise(context)); },
        [this](const workflows::TraceCheckReport& report) {
            m_shell.lastReport().keep(report);
            hasFailed(report.verdict, report.needsConsent, [this] { check(true); });
            if (!report.checks)
                return;
            emit m_document.checkedByReplay(report.checks->asProblems());
            m_banner.say(!report.verdict.ok()          ? Banner::Tone::Error
                         : report.checks->isComplete() ? Banner::Tone::Notice
                                                       : Banner::Tone::Warning,
                         live(joined(report.checks->verdict(), " ", report.verdict.error)));
        });
}

void TraceJobs::askAndTrim()
{
    const trace::Trace& trace = m_document.trace();
    const double length =
        trace.calls().empty() ? 0 : (static_cast<double>(trace.calls()[trace.calls().size() - 1].start) * 1e-9) + 0.001;
    QDialog dialog(&m_shell);
    dialog.setWindowTitle(tr("Trim the Trace"));
    auto* form = new QFormLayout(&dialog);
    auto* contents = new QComboBox;
    contents->setObjectName("trimContents");
    contents->addItems({tr("All that it has"), tr("Only what a replay needs"), tr("Nothing")});
    form->addRow(tr("Contents of memory"), contents);
    const std::array ends = {new QDoubleSpinBox, new QDoubleSpinBox};
    for (QDoubleSpinBox* end : ends) {
        end->setDecimals(3);
        end->setRange(0, length);
        end->setValue(end == ends[0] ? 0 : length);
        form->addRow(end == ends[0] ? tr("From second") : tr("To second"), end);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    const fs::path source = trace.path();
    const QString file =
        dialog.exec() == QDialog::Accepted
            ? askForOutput(
                  &m_shell,
                  {tr("Trim the Trace"), qs(source.stem().string() + "-trimmed.cltrace"), "*.cltrace", {source}})
            : "";
    if (file.isEmpty())
        return;
    const workflows::TrimRequest request{
        source,
        file.toStdString(),
        {static_cast<TrimOptions::Contents>(contents->currentIndex()),
         static_cast<std::uint64_t>(ends[0]->value() * 1e9),
         ends[1]->value() < ends[1]->maximum() ? static_cast<std::uint64_t>(ends[1]->value() * 1e9) : UINT64_MAX}};
    m_task.start(
        [this, request](const Task::Context& context) { return workflows::trimTrace(request, supervise(context)); },
        [this, request](const workflows::TrimReport& report) {
            m_shell.lastReport().keep(report);
            if (!hasFailed(report.verdict, false, {}) && report.trimmed)
                m_banner.say(Banner::Tone::Notice, live(workflows::describeTrimmed(*report.trimmed, request.output)));
        });
}

} // namespace cldeck
