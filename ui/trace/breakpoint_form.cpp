#include "ui/trace/breakpoint_form.h"

#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace cldeck {

BreakpointForm::BreakpointForm(QFormLayout& form, Preferences& preferences)
    : QObject(&form), m_preferences(preferences), m_errors(new QCheckBox(tr("Stop after any call that fails")))
{
    const QVariantMap last = preferences.state("breakpoints").toMap();
    const std::array<std::tuple<const char*, QString, const char*>, 3> rows = {
        {{"stopFunctions", tr("Stop at functions"), "clBuildProgram, clFinish"},
         {"stopKernels", tr("Stop at kernels"), "saxpy"},
         {"stopCall", tr("Stop at call number"), "120"}}};
    for (std::size_t index = 0; const auto& [name, label, example] : rows) {
        QLineEdit* edit = m_edits.at(index++) = new QLineEdit(last.value(name).toString());
        edit->setObjectName(name);
        edit->setPlaceholderText(tr("For example: %1").arg(example));
        form.addRow(label, edit);
    }
    m_errors->setObjectName("stopErrors");
    m_errors->setChecked(last.value("stopErrors").toBool());
    form.addRow(QString(), m_errors);
}

Result<Breakpoints> BreakpointForm::take()
{
    QVariantMap answers = {{"stopErrors", m_errors->isChecked()}};
    for (const QLineEdit* edit : m_edits)
        answers[edit->objectName()] = edit->text();
    m_preferences.setState("breakpoints", answers);
    return Breakpoints::parse(m_edits[0]->text().toStdString(), m_edits[1]->text().toStdString(),
                              m_edits[2]->text().toStdString(), m_errors->isChecked());
}

} // namespace cldeck
