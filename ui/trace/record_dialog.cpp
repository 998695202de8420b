#include "ui/trace/record_dialog.h"

#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/trace/notes.h"
#include "ui/trace/breakpoint_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace cldeck {
namespace {

QLineEdit* namedEdit(const char* name, const QString& hint = {})
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(hint);
    return edit;
}

QHBoxLayout* withBrowser(QLineEdit* edit, const QString& name, const std::function<QString()>& browse)
{
    auto* row = new QHBoxLayout;
    edit->setAccessibleName(name);
    row->addWidget(edit, 1);
    row->addWidget(iconButton(
        "document-open", [] { return RecordDialog::tr("Browse…"); },
        [edit, browse] {
            if (const QString path = browse(); !path.isEmpty())
                edit->setText(path);
        }));
    return row;
}

fs::path pathIn(const QLineEdit& edit)
{
    const QString text = edit.text().trimmed();
    return (text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text).toStdString();
}

} // namespace

RecordDialog::RecordDialog(Preferences& preferences, std::function<Result<>(const RecordRequest&)> start,
                           QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_start(std::move(start)), m_error(new Banner("recordError")),
      m_program(namedEdit("program")), m_arguments(namedEdit("arguments")),
      m_folder(namedEdit("folder", QDir::currentPath())),
      m_environment(namedEdit("environment", tr("NAME=value OTHER=\"two words\""))),
      m_trace(namedEdit("trace", tr("A new file in the working folder"))),
      m_data(new QCheckBox(tr("Memory contents, up to"))), m_budget(new QSpinBox),
      m_stacks(new QCheckBox(tr("Call stacks of the host"))),
      m_layerOnly(new QCheckBox(tr("Enter as an OpenCL layer only")))
{
    setWindowTitle(tr("Record an Application"));
    setAttribute(Qt::WA_DeleteOnClose);
    setModal(true);
    m_data->setObjectName("data");
    m_stacks->setObjectName("stacks");
    m_layerOnly->setObjectName("layerOnly");
    m_layerOnly->setToolTip(tr("For a program that does not work with LD_AUDIT. Its loader must support layers."));
    m_budget->setRange(1, 1 << 24);
    m_budget->setSuffix(translated(Message::tr("%1 MiB").with("")));
    m_budget->setAccessibleName(m_data->text());
    const QVariantMap last = preferences.state("record").toMap();
    for (QLineEdit* edit : {m_program, m_arguments, m_folder, m_environment})
        edit->setText(last.value(edit->objectName()).toString());
    for (QCheckBox* box : {m_data, m_stacks, m_layerOnly})
        box->setChecked(last.value(box->objectName()).toBool());
    m_budget->setValue(last.value("budget", static_cast<int>(RecordOptions().dataBudget / mebibyte)).toInt());
    m_budget->setEnabled(m_data->isChecked());
    connect(m_data, &QCheckBox::toggled, m_budget, &QWidget::setEnabled);

    auto* form = new QFormLayout;
    form->addRow(tr("Program"), withBrowser(m_program, tr("Program"),
                                            [this] { return QFileDialog::getOpenFileName(this, tr("Program")); }));
    form->addRow(tr("Arguments"), m_arguments);
    form->addRow(tr("Working folder"), withBrowser(m_folder, tr("Working folder"), [this] {
                     return QFileDialog::getExistingDirectory(this, tr("Working folder"));
                 }));
    form->addRow(tr("Environment"), m_environment);
    form->addRow(tr("Trace"), withBrowser(m_trace, tr("Trace"), [this] {
                     return QFileDialog::getSaveFileName(this, tr("Trace"), {}, "*.cltrace");
                 }));
    auto* contents = new QHBoxLayout;
    contents->addWidget(m_data);
    contents->addWidget(m_budget);
    contents->addStretch();
    form->addRow(tr("Also record"), contents);
    form->addRow(QString(), m_stacks);
    form->addRow(QString(), m_layerOnly);
    m_breakpoints = new BreakpointForm(*form, preferences);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Record"));
    connect(buttons, &QDialogButtonBox::accepted, this, &RecordDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_error);
    column->addLayout(form);
    column->addWidget(buttons);
    setMinimumWidth(characterWidth(*this) * 100);
    m_program->setFocus();
}

Result<RecordRequest> RecordDialog::request() const
{
    RecordRequest wanted{{pathIn(*m_trace), m_data->isChecked(),
                          static_cast<std::uint64_t>(m_budget->value()) * mebibyte, m_stacks->isChecked(),
                          m_layerOnly->isChecked()},
                         {}};
    CLDECK_TRY(wanted.breakpoints, m_breakpoints->take());
    Invocation& invocation = wanted.invocation;
    const fs::path program = pathIn(*m_program);
    if (program.empty())
        return badInput(Message::tr("Give the program to record."));
    invocation.folder = normalized(m_folder->text().trimmed().isEmpty() ? "." : pathIn(*m_folder));
    CLDECK_TRY(invocation.command, splitAsShell(m_arguments->text().toStdString()));
    invocation.command.insert(invocation.command.begin(), program);
    CLDECK_TRY(const auto variables, splitAsShell(m_environment->text().toStdString()));
    for (const std::string& variable : variables) {
        const std::size_t equals = variable.find('=');
        if (equals == std::string::npos || equals == 0)
            return badInput(Message::tr("\"%1\" is not of the form NAME=value.").with(abbreviated(variable)));
        invocation.environment[variable.substr(0, equals)] = variable.substr(equals + 1);
    }
    fs::path& file = wanted.options.trace;
    const bool named = !file.empty();
    if (named)
        file = invocation.folder / (trace::isTraceFile(file) ? file : fs::path(file.native() + ".cltrace"));
    for (int number = 1; !named && (file.empty() || isFile(file)); ++number)
        file = invocation.folder / (program.stem().native() + "-" + std::to_string(number) + ".cltrace");
    return wanted;
}

void RecordDialog::accept()
{
    QVariantMap answers = {{"budget", m_budget->value()}};
    for (const QLineEdit* edit : {m_program, m_arguments, m_folder, m_environment})
        answers[edit->objectName()] = edit->text();
    for (const QCheckBox* box : {m_data, m_stacks, m_layerOnly})
        answers[box->objectName()] = box->isChecked();
    m_preferences.setState("record", answers);
    if (const auto started = request().and_then(m_start))
        QDialog::accept();
    else
        m_error->say(Banner::Tone::Error, live(started.error().message));
}

} // namespace cldeck
