#include "ui/workbench/tuning/space_dialog.h"

#include "core/base/strings.h"
#include "core/project/field_text.h"
#include "core/run/cross_check.h"
#include "core/workflows/tune.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cldeck {
namespace {

constexpr const char* noOption = "\"\"";

QPlainTextEdit* linesEdit(const char* name, const QString& example)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(example);
    edit->setTabChangesFocus(true);
    edit->setFont(codeFont());
    edit->setMinimumHeight(edit->fontMetrics().height() * 3);
    return edit;
}

std::vector<std::string> filledParts(const QString& text, QChar separator)
{
    std::vector<std::string> parts;
    for (const QString& part : text.split(separator)) {
        if (!part.trimmed().isEmpty())
            parts.push_back(part.trimmed().toStdString());
    }
    return parts;
}

Result<TunedDefine> parseTunedDefine(const std::string& line)
{
    const auto equals = line.find('=');
    TunedDefine define{std::string(trimmed(line.substr(0, equals))), {}};
    if (equals != std::string::npos) {
        CLDECK_TRY(define.values, parseTerms(line.substr(equals + 1)));
    }
    if (!isIdentifier(define.name) || define.values.empty())
        return badInput(Message::tr("Write it as %1.").with("TILE = 8, 16, 32"));
    return define;
}

} // namespace

SpaceSize::SpaceSize(Bench bench) : m_bench(std::move(bench))
{
    setTextFormat(Qt::PlainText);
    onLanguage(this, [this] { setText(translated(m_said)); });
}

void SpaceSize::say(const Result<Message>& outcome)
{
    m_said = outcome ? *outcome : outcome.error().message;
    setText(translated(m_said));
    tint(this, outcome ? Role::Text : Role::Error);
}

void SpaceSize::count(const Result<Project>& project)
{
    m_task.cancel();
    const Device* device = m_bench.shell.devices().current();
    const std::shared_ptr<const Build>& build = m_bench.builder.lastBuild();
    if (!project || device == nullptr || !build || !build->ok) {
        say(project.map([](const Project&) { return Message(); }));
        return;
    }
    const workflows::TuneRequest request{
        .input = {.project = *project, .device = *device, .kernel = m_bench.state.currentKernel(), .build = build},
        .countOnly = true};
    m_task.start([request](const Task::Context& context) { return workflows::tuneProject(request, {context.stop}); },
                 [this](const workflows::TuneReport& report) {
                     if (const auto failure = report.verdict.failure())
                         say(fail(*failure));
                     else
                         say(Message::tr("%1 {candidate|candidates}", nullptr, report.candidates.value_or(0)));
                 });
}

SpaceDialog::SpaceDialog(const Bench& bench, QWidget* parent)
    : QDialog(parent), m_kernel(new QComboBox), m_locals(new QLineEdit),
      m_defines(linesEdit("tunedDefines", "TILE = 8, 16, 32")),
      m_options(linesEdit("tunedOptions", QString(noOption) + "\n-cl-mad-enable")),
      m_where(linesEdit("tunedWhere", "TILE * local_x <= 512")), m_tolerance(new QLineEdit), m_scratch(new QLineEdit),
      m_flops(new QLineEdit)
{
    setWindowTitle(tr("Tuning Space"));
    m_locals->setObjectName("tunedLocals");
    m_locals->setPlaceholderText(tr("auto for all that are legal, or a list such as 16, 16; 32, 8"));
    m_tolerance->setPlaceholderText(translated(Message::tr("Automatic")));
    m_scratch->setObjectName("tunedScratch");
    m_scratch->setPlaceholderText(tr("Intermediate results, which may differ between candidates"));
    m_flops->setPlaceholderText("2 * N * N * N");
    fill(bench.state.project());

    auto* form = new QFormLayout;
    form->addRow(tr("Kernel"), m_kernel);
    form->addRow(tr("Local sizes"), m_locals);
    form->addRow(tr("Defines, one per line"), m_defines);
    form->addRow(tr("Options, one choice per line"), m_options);
    form->addRow(tr("Constraints, one per line"), m_where);
    form->addRow(tr("Tolerance without expectations"), m_tolerance);
    form->addRow(tr("Scratch variables"), m_scratch);
    form->addRow(tr("Floating-point operations"), m_flops);
    auto* size = new SpaceSize(bench);
    size->setObjectName("spaceCount");
    size->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(size);
    column->addWidget(buttons);
    resize(characterWidth(*this) * 100, fontMetrics().height() * 30);

    const auto recount = [this, size, buttons, project = bench.state.project()] {
        const auto typed = space();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(typed.has_value());
        size->count(typed.map([&project](const TuningSpace& wanted) {
            Project changed = project;
            changed.tune = wanted;
            return changed;
        }));
    };
    connect(m_kernel, &QComboBox::currentIndexChanged, this, recount);
    for (const QLineEdit* edit : {m_locals, m_tolerance, m_scratch})
        connect(edit, &QLineEdit::textChanged, this, recount);
    for (const QPlainTextEdit* edit : {m_defines, m_options, m_where})
        connect(edit, &QPlainTextEdit::textChanged, this, recount);
    recount();
}

void SpaceDialog::fill(const Project& project)
{
    const TuningSpace space = project.tune.value_or(TuningSpace());
    m_variables = namesOf(project.variables);
    m_kernel->addItem(tr("The first, with the time of all launches"), QString());
    for (const Launch& launch : project.launches()) {
        if (m_kernel->findData(qs(launch.kernel)) < 0)
            m_kernel->addItem(qs(launch.kernel), qs(launch.kernel));
    }
    m_kernel->setCurrentIndex(std::max(0, m_kernel->findData(qs(space.kernel))));
    QStringList locals;
    for (const Extent& extent : space.locals.value_or(std::vector<Extent>()))
        locals << qs(formatExtent(extent));
    m_locals->setText((space.locals || !project.tune) && locals.isEmpty() ? "auto" : locals.join("; "));
    for (const TunedDefine& define : space.defines)
        m_defines->appendPlainText(qs(define.name + " = " + join(define.values, ", ")));
    for (const std::string& options : space.options)
        m_options->appendPlainText(options.empty() ? noOption : qs(options));
    m_where->setPlainText(qs(join(space.where, "\n")));
    m_tolerance->setText(qs(formatTolerance(space.tolerance)));
    m_scratch->setText(qs(join(space.scratch, ", ")));
    m_flops->setText(qs(space.flops));
}

void SpaceDialog::addDefine(const TunedDefine& define)
{
    if (const TuningSpace present = space().value_or(TuningSpace()); findNamed(present.defines, define.name) == nullptr)
        m_defines->appendPlainText(qs(define.name + " = " + join(define.values, ", ")));
    m_defines->setFocus();
}

Result<TuningSpace> SpaceDialog::space() const
{
    TuningSpace space;
    space.kernel = m_kernel->currentData().toString().toStdString();
    for (const std::string& text : filledParts(m_locals->text(), ';')) {
        CLDECK_TRY(Extent extent, at(text, parseExtent(text)));
        std::vector<Extent>& locals = space.locals ? *space.locals : space.locals.emplace();
        if (!extent.empty())
            locals.push_back(std::move(extent));
    }
    for (const std::string& line : filledParts(m_defines->toPlainText(), '\n')) {
        CLDECK_TRY(space.defines.emplace_back(), at(line, parseTunedDefine(line)));
    }
    space.options = filledParts(m_options->toPlainText(), '\n');
    std::ranges::replace(space.options, std::string(noOption), std::string());
    space.where = filledParts(m_where->toPlainText(), '\n');
    CLDECK_TRY(space.tolerance, parseTolerance(m_tolerance->text().toStdString()));
    space.scratch = filledParts(m_scratch->text(), ',');
    for (const std::string& name : space.scratch) {
        if (!holds(m_variables, name))
            return badInput(
                withSuggestion(Message::tr("The project has no variable \"%1\".").with(name), name, m_variables));
    }
    space.flops = m_flops->text().trimmed().toStdString();
    return space;
}

} // namespace cldeck
