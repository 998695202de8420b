#include "ui/analysis/new_analysis.h"

#include "core/base/tool.h"
#include "ui/shell/target_hub.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QToolButton>

namespace cldeck {

namespace {

QFrame* paneOf(const LiveText& title, QLayout* content)
{
    auto* pane = new QFrame;
    pane->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(pane);
    column->addWidget(headingLabel(title, 1.2));
    column->addLayout(content);
    column->addStretch();
    return pane;
}

QLabel* noteBelow(const LiveText& text)
{
    QLabel* note = mutedLabel(text);
    note->setWordWrap(true);
    note->setContentsMargins(22, 0, 0, 6);
    return note;
}

} // namespace

NewAnalysis::NewAnalysis(Preferences& preferences, const TargetHub& targets, QAction* example, Start start)
    : m_preferences(preferences), m_start(std::move(start)), m_error(new Banner("analysisError")),
      m_target(new QComboBox), m_form(new QFormLayout), m_application(*m_form), m_name(new QLineEdit),
      m_kinds(new QButtonGroup(this)), m_aocl(new QCheckBox)
{
    m_target->setObjectName("analysisTarget");
    setLiveName(m_target, [] { return tr("Target"); });
    const auto listTargets = [this, &targets] {
        const QVariant before = m_target->currentData();
        m_target->clear();
        m_target->addItem(tr("This computer"), QString());
        for (const Target& target : targets.targets())
            m_target->addItem(qs(target.name) + " — " + translated(describeTarget(target)), qs(target.name));
        m_target->setCurrentIndex(std::max(m_target->findData(before), 0));
    };
    connect(&targets, &TargetHub::inventoryChanged, this, listTargets);
    onLanguage(this, listTargets);
    auto* where = new QVBoxLayout;
    where->addWidget(m_target);

    m_name->setObjectName("analysisName");
    setLiveName(m_name, [] { return tr("Name of the result"); });
    m_form->addRow(liveLabel([] { return tr("Name of the result"); }), m_name);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(actionButton(example, true));
    buttons->addStretch();
    for (const bool paused : {true, false}) {
        auto* button = new QPushButton(themeIcon(paused ? "media-playback-pause" : "media-record"), {});
        button->setObjectName(paused ? "startPaused" : "startAnalysis");
        button->setDefault(!paused);
        onLanguage(button, [button, paused] { button->setText(paused ? tr("Start Paused") : tr("Start")); });
        connect(button, &QPushButton::clicked, this, [this, paused] { this->start(paused); });
        buttons->addWidget(button);
    }

    auto* scrolled = new QScrollArea;
    scrolled->setWidget(new QWidget);
    scrolled->setWidgetResizable(true);
    scrolled->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scrolled, 1);
    column->addLayout(buttons);
    auto* grid = new QGridLayout(scrolled->widget());
    grid->setContentsMargins({});
    grid->addWidget(m_error, 0, 0, 1, 2);
    grid->addWidget(paneOf([] { return tr("Where"); }, where), 1, 0);
    grid->addWidget(paneOf([] { return tr("What"); }, m_form), 2, 0);
    grid->addWidget(makeHow(), 1, 1, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (const QLineEdit* edit : findChildren<QLineEdit*>())
        connect(edit, &QLineEdit::returnPressed, this, [this] { this->start(false); });
    setFocusProxy(m_application.firstField());

    const QVariantMap last = preferences.state("analysis").toMap();
    m_application.restore(last);
    m_kinds->button(std::clamp(last.value("kind", static_cast<int>(AnalysisKind::Inputs)).toInt(), 0, 4))
        ->setChecked(true);
}

QWidget* NewAnalysis::makeHow()
{
    const std::array<std::pair<LiveText, LiveText>, 5> kinds = {
        {{[] { return tr("API and timeline"); },
          [] { return tr("Calls and device times. It slows the application least."); }},
         {[] { return tr("With data"); },
          [] {
              return tr(
                  "Also what memory held around each launch, for a device that the reader of the trace lacks. It takes much time.");
          }},
         {[] { return tr("Host and device interaction"); },
          [] { return tr("Also call stacks, to see which line of the host kept the device waiting."); }},
         {[] { return tr("With inputs"); },
          [] {
              return tr("Also what the host gave the device, so that the run can be replayed and any launch opened.");
          }},
         {[] { return tr("Sanitizer"); },
          [] {
              return tr("Also checks every launch for memory faults and undefined arithmetic. It slows the kernels.");
          }}}};
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    for (const AnalysisKind kind : {AnalysisKind::Timeline, AnalysisKind::Inputs, AnalysisKind::Data,
                                    AnalysisKind::Interaction, AnalysisKind::Sanitizer}) {
        const auto& [title, note] = kinds.at(static_cast<std::size_t>(kind));
        auto* button = new QRadioButton;
        onLanguage(button, [button, title] { button->setText(title()); });
        m_kinds->addButton(button, static_cast<int>(kind));
        column->addWidget(button);
        column->addWidget(noteBelow(note));
    }
    m_aocl->setObjectName("underAocl");
    onLanguage(m_aocl, [this] { m_aocl->setText(tr("Run under aocl profile")); });
    m_aoclNote = noteBelow([] {
        return tr("For stalls, occupancy and bandwidth by source line. The FPGA design must be built with -Xsprofile.");
    });
    column->addWidget(m_aocl);
    column->addWidget(m_aoclNote);
    return paneOf([] { return tr("How"); }, column);
}

void NewAnalysis::showEvent(QShowEvent* event)
{
    const bool installed = !findProgram("aocl").empty();
    m_aocl->setVisible(installed);
    m_aoclNote->setVisible(installed);
    QWidget::showEvent(event);
}

void NewAnalysis::fillIn(const AnalysisResult& result)
{
    m_application.show(result.invocation);
    m_target->setCurrentIndex(std::max(m_target->findData(qs(result.target)), 0));
    m_kinds->button(static_cast<int>(result.kind))->setChecked(true);
}

void NewAnalysis::start(bool paused)
{
    QVariantMap answers = m_application.state();
    answers["kind"] = m_kinds->checkedId();
    m_preferences.setState("analysis", answers);
    const std::string target = m_target->currentData().toString().toStdString();
    const auto started = m_application.invocation(!target.empty()).and_then([&](const Invocation& invocation) {
        const std::string name = m_name->text().simplified().toStdString();
        return m_start({.name = name.empty() ? fs::path(invocation.command.front()).filename().string() : name,
                        .invocation = invocation,
                        .kind = static_cast<AnalysisKind>(m_kinds->checkedId()),
                        .paused = paused,
                        .underAocl = m_aocl->isChecked() && !m_aocl->isHidden() && target.empty(),
                        .target = target});
    });
    m_error->say(Banner::Tone::Error, started ? LiveText() : live(started.error().message));
}

} // namespace cldeck
