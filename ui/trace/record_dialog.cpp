#include "ui/trace/record_dialog.h"

#include "core/base/strings.h"
#include "core/trace/format/notes.h"
#include "ui/trace/breakpoint_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace cldeck {
RecordDialog::RecordDialog(Preferences& preferences, std::function<Result<>(const RecordRequest&)> start,
                           QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_start(std::move(start)), m_error(new Banner("recordError")),
      m_form(new QFormLayout), m_application(*m_form), m_trace(new QLineEdit),
      m_inputs(new QCheckBox(tr("The inputs, so that it can be replayed"))),
      m_data(new QCheckBox(tr("Memory around each launch of"))), m_kernels(new QLineEdit), m_budget(new QSpinBox),
      m_stacks(new QCheckBox(tr("Call stacks of the host"))),
      m_checks(new QCheckBox(tr("Check every launch for faults, which slows the kernels"))),
      m_fromSource(new QCheckBox(tr("Hide its cache of binaries, so that it builds from source"))),
      m_argumentInfo(new QCheckBox(tr("Ask the driver for the parameters of kernels, and not libclang"))),
      m_layerOnly(new QCheckBox(tr("Load as an OpenCL layer only")))
{
    setWindowTitle(tr("Record an Application"));
    setAttribute(Qt::WA_DeleteOnClose);
    setModal(true);
    m_trace->setObjectName("trace");
    m_trace->setPlaceholderText(tr("A new file in the working folder"));
    m_trace->setAccessibleName(tr("Trace"));
    m_inputs->setObjectName("inputs");
    m_data->setObjectName("data");
    m_fromSource->setObjectName("fromSource");
    m_argumentInfo->setObjectName("argumentInfo");
    m_argumentInfo->setToolTip(tr("The driver then compiles the programs again."));
    m_stacks->setObjectName("stacks");
    m_checks->setObjectName("checks");
    m_layerOnly->setObjectName("layerOnly");
    m_layerOnly->setToolTip(tr("For a program that does not work with LD_AUDIT. Its loader must support layers."));
    const QVariantMap last = preferences.state("record").toMap();
    m_application.restore(last);
    for (QCheckBox* box : boxes())
        box->setChecked(last.value(box->objectName(), box == m_inputs).toBool());

    m_form->addRow(tr("Trace"), ApplicationForm::withBrowser(m_trace, [this] {
                       return QFileDialog::getSaveFileName(this, tr("Trace"), {}, "*.cltrace");
                   }));
    addContents(last);
    m_form->addRow(QString(), m_stacks);
    for (QCheckBox* box : {m_fromSource, m_argumentInfo, m_layerOnly})
        m_form->addRow(QString(), box);
    m_form->addRow(tr("Sanitizer"), m_checks);
    m_breakpoints = new BreakpointForm(*m_form, preferences);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Record"));
    connect(buttons, &QDialogButtonBox::accepted, this, &RecordDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_error);
    column->addLayout(m_form);
    column->addWidget(buttons);
    setMinimumWidth(characterWidth(*this) * 100);
    m_application.firstField()->setFocus();
}

void RecordDialog::addContents(const QVariantMap& last)
{
    m_kernels->setObjectName("dataKernels");
    m_kernels->setPlaceholderText(tr("All kernels"));
    m_kernels->setAccessibleName(m_data->text());
    m_kernels->setText(last.value("kernels").toString());
    m_budget->setRange(1, 1 << 24);
    m_budget->setSuffix(translated(Message::tr("%1 MiB").with("")));
    m_budget->setAccessibleName(tr("Contents, at most"));
    m_budget->setValue(last.value("budget", static_cast<int>(RecordOptions().dataBudget / mebibyte)).toInt());
    const auto refresh = [this] {
        m_kernels->setEnabled(m_data->isChecked());
        m_inputs->setEnabled(!m_data->isChecked());
        m_budget->setEnabled(m_data->isChecked() || m_inputs->isChecked());
    };
    for (const QCheckBox* box : {m_inputs, m_data})
        connect(box, &QCheckBox::toggled, this, refresh);
    refresh();
    auto* inputs = new QHBoxLayout;
    inputs->addWidget(m_inputs, 1);
    inputs->addWidget(new QLabel(m_budget->accessibleName()));
    inputs->addWidget(m_budget);
    auto* outputs = new QHBoxLayout;
    outputs->addWidget(m_data);
    outputs->addWidget(m_kernels, 1);
    m_form->addRow(tr("Also record"), inputs);
    m_form->addRow(QString(), outputs);
}

Result<RecordRequest> RecordDialog::request() const
{
    RecordRequest wanted{{ApplicationForm::pathIn(*m_trace), m_data->isChecked(),
                          static_cast<std::uint64_t>(m_budget->value()) * mebibyte, m_stacks->isChecked(),
                          m_layerOnly->isChecked()},
                         {}};
    wanted.options.inputs = m_inputs->isChecked();
    wanted.options.dataKernels =
        m_data->isChecked() ? words(replaced(m_kernels->text().toStdString(), ",", " ")) : std::vector<std::string>();
    wanted.options.checks = m_checks->isChecked();
    wanted.options.fromSource = m_fromSource->isChecked();
    if (m_argumentInfo->isChecked())
        wanted.options.argumentInfo = true;
    CLDECK_TRY(wanted.breakpoints, m_breakpoints->take());
    CLDECK_TRY(wanted.invocation, m_application.invocation());
    const Invocation& invocation = wanted.invocation;

    fs::path& file = wanted.options.trace;
    const bool named = !file.empty();
    if (named)
        file = invocation.folder / (trace::isTraceFile(file) ? file : fs::path(file.native() + ".cltrace"));
    for (int number = 1; !named && (file.empty() || isFile(file)); ++number)
        file = invocation.folder /
               (fs::path(invocation.command.front()).stem().native() + "-" + std::to_string(number) + ".cltrace");
    return wanted;
}

void RecordDialog::accept()
{
    QVariantMap answers = m_application.state();
    answers["budget"] = m_budget->value();
    answers["kernels"] = m_kernels->text();
    for (const QCheckBox* box : boxes())
        answers[box->objectName()] = box->isChecked();
    m_preferences.setState("record", answers);
    const auto wanted = request();
    if (wanted && !mayWrite(this, {wanted->options.trace, OutputPath::Kind::Trace}))
        return;
    if (const auto started = wanted.and_then(m_start))
        QDialog::accept();
    else
        m_error->say(Banner::Tone::Error, live(started.error().message));
}

} // namespace cldeck
