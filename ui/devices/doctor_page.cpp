#include "ui/devices/doctor_page.h"

#include "core/workflows/doctor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace cldeck {

DoctorPage::DoctorPage(Shell& shell)
    : m_shell(shell), m_examine(shell.commands().add({"devices.doctor", Menu::Devices, 1,
                                                      [] { return tr("Check the Installation"); }, "checkmark"},
                                                     [this] { examine(); })),
      m_stop(iconButton(
          "media-playback-stop", [] { return tr("Stop"); }, [this] { m_task.stop(); })),
      m_verdict(plainLabel()), m_list(new QVBoxLayout)
{
    m_verdict->setObjectName("doctorVerdict");
    onLanguage(this, [this] { m_verdict->setText(m_verdictText ? m_verdictText() : QString()); });
    auto* content = new QWidget;
    content->setObjectName("findings");
    auto* page = new QVBoxLayout(content);
    page->addLayout(m_list);
    page->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    m_placeholder = new Placeholder(area);
    m_placeholder->explain(
        [] { return tr("Find out why a device is missing or does not work. A small kernel is run on each device."); },
        {m_examine});
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_examine, true));
    bar->addWidget(m_stop);
    bar->addWidget(m_verdict, 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    m_stop->hide();
}

void DoctorPage::examine()
{
    const auto setState = [this](bool running, const LiveText& verdict) {
        m_examine->setEnabled(!running);
        m_stop->setVisible(running);
        m_verdictText = verdict;
        m_verdict->setText(verdict());
    };
    emit wanted();
    clearLayout(m_list);
    m_failures = 0;
    m_placeholder->showContent();
    setState(true, [] { return tr("Checking…"); });
    m_task.start(
        [this, connection = m_shell.devices().targets().connections().to(m_target).value_or(nullptr),
         timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            const auto onFinding = [&](const Finding& finding) { context.tell([this, finding] { add(finding); }); };
            return workflows::examineMachine({{connection, {}}, onFinding}, {context.stop, timeout});
        },
        [this, setState](const workflows::DoctorReport& report) {
            m_shell.lastReport().keep(report);
            const LiveText verdict = [failures = m_failures] {
                return failures == 0
                           ? tr("Nothing is wrong.")
                           : translated(Message::tr("%1 {problem was|problems were} found.", nullptr, failures));
            };
            setState(false, report.verdict.error.empty() ? verdict : live(report.verdict.error));
        });
}

void DoctorPage::add(const Finding& finding)
{
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(4, 2, 4, 2);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    auto* icon = new QLabel;
    icon->setPixmap(themeIcon(finding.ok ? "data-success" : "data-error").pixmap(fontMetrics().height()));
    grid->addWidget(icon, 0, 0, Qt::AlignTop);
    QList<QLabel*> lines = {liveLabel(live(finding.message))};
    if (!finding.advice.empty())
        lines << (finding.ok ? mutedLabel(live(finding.advice)) : headingLabel(live(finding.advice)));
    for (int line = 0; line < lines.size(); ++line) {
        lines[line]->setWordWrap(true);
        lines[line]->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(lines[line], line, 1);
    }
    // Failures come first.
    m_list->insertWidget(finding.ok ? -1 : m_failures++, row);
}

} // namespace cldeck
