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
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace cldeck {
RecordDialog::RecordDialog(Preferences& preferences, std::function<Result<>(const RecordRequest&)> start,
                           QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_start(std::move(start)), m_error(new Banner("recordError")),
      m_form(new QFormLayout), m_application(*m_form), m_trace(new QLineEdit),
      m_data(new QCheckBox(tr("Memory contents, up to"))), m_budget(new QSpinBox),
      m_stacks(new QCheckBox(tr("Call stacks of the host"))),
      m_layerOnly(new QCheckBox(tr("Load as an OpenCL layer only")))
{
    setWindowTitle(tr("Record an Application"));
    setAttribute(Qt::WA_DeleteOnClose);
    setModal(true);
    m_trace->setObjectName("trace");
    m_trace->setPlaceholderText(tr("A new file in the working folder"));
    m_trace->setAccessibleName(tr("Trace"));
    m_data->setObjectName("data");
    m_stacks->setObjectName("stacks");
    m_layerOnly->setObjectName("layerOnly");
    m_layerOnly->setToolTip(tr("For a program that does not work with LD_AUDIT. Its loader must support layers."));
    m_budget->setRange(1, 1 << 24);
    m_budget->setSuffix(translated(Message::tr("%1 MiB").with("")));
    m_budget->setAccessibleName(m_data->text());
    const QVariantMap last = preferences.state("record").toMap();
    m_application.restore(last);
    for (QCheckBox* box : {m_data, m_stacks, m_layerOnly})
        box->setChecked(last.value(box->objectName()).toBool());
    m_budget->setValue(last.value("budget", static_cast<int>(RecordOptions().dataBudget / mebibyte)).toInt());
    m_budget->setEnabled(m_data->isChecked());
    connect(m_data, &QCheckBox::toggled, m_budget, &QWidget::setEnabled);

    m_form->addRow(tr("Trace"), ApplicationForm::withBrowser(m_trace, [this] {
                       return QFileDialog::getSaveFileName(this, tr("Trace"), {}, "*.cltrace");
                   }));
    auto* contents = new QHBoxLayout;
    contents->addWidget(m_data);
    contents->addWidget(m_budget);
    contents->addStretch();
    m_form->addRow(tr("Also record"), contents);
    m_form->addRow(QString(), m_stacks);
    m_form->addRow(QString(), m_layerOnly);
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

Result<RecordRequest> RecordDialog::request() const
{
    RecordRequest wanted{{ApplicationForm::pathIn(*m_trace), m_data->isChecked(),
                          static_cast<std::uint64_t>(m_budget->value()) * mebibyte, m_stacks->isChecked(),
                          m_layerOnly->isChecked()},
                         {}};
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
    for (const QCheckBox* box : {m_data, m_stacks, m_layerOnly})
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
