#include "ui/devices/targets_dialog.h"

#include "core/cluster/cluster.h"
#include "core/devices/doctor.h"
#include "core/remote/connection.h"
#include "core/workflows/doctor.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace cldeck {
namespace {

QString hintFor(const TargetField& field)
{
    const bool isDefault = field.member == &Target::idle || field.member == &Target::scratch || *field.example == 0;
    return isDefault ? QString(field.example) : TargetsDialog::tr("such as %1").arg(field.example);
}

QString textOfField(const QWidget* field)
{
    const auto* line = qobject_cast<const QLineEdit*>(field);
    return line != nullptr ? line->text() : qobject_cast<const QPlainTextEdit*>(field)->toPlainText();
}

void setTextOfField(QWidget* field, const QString& text)
{
    if (auto* line = qobject_cast<QLineEdit*>(field))
        line->setText(text);
    else
        qobject_cast<QPlainTextEdit*>(field)->setPlainText(text);
}

} // namespace

TargetsDialog::TargetsDialog(Shell& shell)
    : QDialog(&shell), m_shell(shell), m_hub(shell.devices().targets()), m_targets(m_hub.targets()),
      m_list(new QListWidget), m_form(new QFormLayout), m_name(new QLineEdit), m_kind(new QComboBox),
      m_test(new QPushButton(tr("Test"))), m_lookUp(new QPushButton), m_log(new QPlainTextEdit)
{
    setWindowTitle(tr("Targets"));
    m_test->setObjectName("testTarget");
    m_lookUp->setObjectName("lookUp");
    m_log->setObjectName("targetLog");
    m_log->setAccessibleName(tr("Output"));
    m_log->setReadOnly(true);
    m_log->setPlaceholderText(
        tr("Test connects, and runs a small kernel on each device. For Slurm, it asks for an allocation."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    for (QPushButton* button : {m_test, m_lookUp})
        buttons->addButton(button, QDialogButtonBox::ActionRole);

    auto* layout = new QGridLayout(this);
    layout->addLayout(makeList(), 0, 0);
    layout->addWidget(makeForm(), 0, 1, Qt::AlignTop);
    layout->addWidget(m_log, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(1, 1);
    resize(characterWidth(*this) * 125, fontMetrics().height() * 44);

    connect(buttons, &QDialogButtonBox::accepted, this, &TargetsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TargetsDialog::reject);
    connect(m_test, &QPushButton::clicked, this, &TargetsDialog::test);
    connect(m_lookUp, &QPushButton::clicked, this, &TargetsDialog::lookUp);
    connect(m_list, &QListWidget::currentRowChanged, this, &TargetsDialog::showTarget);
    if (m_targets.empty())
        m_targets.push_back({});
    for (const Target& target : m_targets)
        m_list->addItem(qs(target.name));
    m_list->setCurrentRow(0);
    m_name->setFocus();
}

QLayout* TargetsDialog::makeList()
{
    m_list->setAccessibleName(tr("Targets"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(iconButton(
        "list-add", [] { return tr("Add a target"); },
        [this] {
            m_targets.push_back({});
            m_list->addItem(QString());
            m_list->setCurrentRow(m_list->count() - 1);
            m_name->setFocus();
        }));
    bar->addWidget(iconButton(
        "list-remove", [] { return tr("Remove this target"); },
        [this] {
            if (const int row = m_list->currentRow(); row >= 0) {
                m_list->setCurrentRow(-1);
                m_targets.erase(m_targets.begin() + row);
                delete m_list->takeItem(row);
                m_list->setCurrentRow(std::min(row, m_list->count() - 1));
            }
        }));
    bar->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(m_list);
    column->addLayout(bar);
    return column;
}

QWidget* TargetsDialog::makeForm()
{
    m_name->setObjectName("targetName");
    m_kind->setObjectName("targetKind");
    m_kind->addItems({tr("A host, through ssh"), tr("A Slurm cluster"), tr("Android, through adb")});
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Kind"), m_kind);
    connect(m_name, &QLineEdit::textChanged, this, &TargetsDialog::takeTarget);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TargetsDialog::takeTarget);
    for (const TargetField& field : targetFields()) {
        if (field.member == &Target::setup) {
            auto* lines = new QPlainTextEdit;
            lines->setTabChangesFocus(true);
            lines->setFixedHeight(fontMetrics().height() * 7 / 2);
            connect(lines, &QPlainTextEdit::textChanged, this, &TargetsDialog::takeTarget);
            m_fields << lines;
        } else {
            auto* line = new QLineEdit;
            connect(line, &QLineEdit::textChanged, this, &TargetsDialog::takeTarget);
            m_fields << line;
        }
        m_fields.back()->setObjectName(field.key);
        m_fields.back()->setProperty("placeholderText", hintFor(field));
        m_form->addRow(translated(field.label), m_fields.back());
    }
    auto* form = new QWidget;
    m_form->setContentsMargins({});
    form->setLayout(m_form);
    return form;
}

void TargetsDialog::showTarget()
{
    const int row = m_list->currentRow();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form->parentWidget(), m_test, m_lookUp})
        widget->setEnabled(row >= 0);
    const Target target = row >= 0 ? m_targets.at(static_cast<std::size_t>(row)) : Target();
    m_showing = true;
    m_name->setText(qs(target.name));
    m_kind->setCurrentIndex(static_cast<int>(!target.serial.empty() ? Kind::Android
                                             : target.slurm         ? Kind::Slurm
                                                                    : Kind::Ssh));
    for (qsizetype field = 0; field < m_fields.size(); ++field)
        setTextOfField(m_fields[field], qs(target.*targetFields()[static_cast<std::size_t>(field)].member));
    m_showing = false;
    takeTarget();
}

void TargetsDialog::takeTarget()
{
    if (m_showing || m_list->currentRow() < 0)
        return;
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    Target& target = m_targets.at(static_cast<std::size_t>(m_list->currentRow()));
    target.name = m_name->text().toStdString();
    target.slurm = kind == Kind::Slurm;
    for (qsizetype row = 0; row < m_fields.size(); ++row) {
        const TargetField& field = targetFields()[static_cast<std::size_t>(row)];
        const bool applies = field.scope == TargetField::Scope::Any ||
                             (field.scope == TargetField::Scope::Android ? kind == Kind::Android
                              : field.scope == TargetField::Scope::Slurm ? kind == Kind::Slurm
                                                                         : kind != Kind::Android);
        m_form->setRowVisible(m_fields[row], applies);
        target.*field.member = applies ? textOfField(m_fields[row]).toStdString() : "";
        if (field.member == &Target::host)
            m_fields[row]->setProperty("placeholderText",
                                       target.slurm ? tr("The login node; empty for this machine") : hintFor(field));
    }
    m_lookUp->setVisible(kind != Kind::Ssh);
    m_lookUp->setText(target.slurm ? tr("List Partitions") : tr("List Phones"));
    m_list->currentItem()->setText(target.name.empty() ? tr("New target") : m_name->text());
}

template <typename Work, typename Done>
void TargetsDialog::ask(Work work, Done done)
{
    const Target& target = m_targets.at(static_cast<std::size_t>(m_list->currentRow()));
    m_log->setPlainText(tr("Connecting…"));
    const auto connection = m_hub.connections().temporary(target);
    m_logins.insert(connection->sharedLink());
    m_task.start(
        [work, connection, timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            return work(connection, Supervision{context.stop, timeout}, context);
        },
        [this, done](const auto& report) {
            m_shell.lastReport().keep(report);
            done(report);
            say(report.verdict.error.empty() ? Message::tr("Done.") : report.verdict.error);
        });
}

void TargetsDialog::say(const Message& line)
{
    m_log->appendPlainText(translated(line));
}

void TargetsDialog::test()
{
    if (const Result<> sound = checkTarget(m_targets.at(static_cast<std::size_t>(m_list->currentRow()))); !sound) {
        m_task.cancel();
        m_log->setPlainText(translated(sound.error().message));
        return;
    }
    const auto examine = [this](const auto& connection, const Supervision& supervision, const Task::Context& context) {
        const auto show = [&](const Finding& finding) {
            const Message mark = Message::verbatim(finding.ok ? "✓" : "✗");
            context.tell(
                [this, line = joined(joined(mark, " ", finding.message), "\n    ", finding.advice)] { say(line); });
        };
        return workflows::examineMachine({{connection, {}}, show}, supervision);
    };
    ask(examine, [](const workflows::DoctorReport&) {});
}

void TargetsDialog::lookUp()
{
    if (m_targets.at(static_cast<std::size_t>(m_list->currentRow())).slurm) {
        ask([](const auto& connection, const Supervision& supervision,
               const Task::Context&) { return workflows::describeCluster({connection}, supervision); },
            [this](const workflows::ClusterReport& report) {
                for (const NodeKind& kind : report.kinds)
                    say(Message::tr("%1. Nodes: %2. Time limit: %3.")
                            .with(kind.title(), kind.nodes.size(), kind.timeLimit));
            });
        return;
    }
    ask([](const auto&, const Supervision& supervision,
           const Task::Context&) { return workflows::findPhones(supervision); },
        [this](const workflows::PhonesReport& report) {
            for (const Phone& phone : report.phones)
                say(Message::verbatim(phone.serial + "  " + phone.model + "  " + phone.state));
            if (report.verdict.ok() && report.phones.empty())
                say(Message::tr("adb sees no device."));
        });
}

void TargetsDialog::accept()
{
    std::vector<Target> filled = m_targets;
    std::erase(filled, Target());
    if (const Result<> saved = m_hub.setTargets(filled); !saved) {
        m_task.cancel();
        m_log->setPlainText(translated(saved.error().message));
        return;
    }
    QDialog::accept();
}

} // namespace cldeck
