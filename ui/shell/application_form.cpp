#include "ui/shell/application_form.h"

#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace cldeck {

ApplicationForm::ApplicationForm(QFormLayout& form)
    : m_program(new QLineEdit), m_arguments(new QLineEdit), m_folder(new QLineEdit), m_environment(new QLineEdit)
{
    const auto add = [&form](QLineEdit* edit, const char* id, const LiveText& name,
                             const std::function<QString()>& browse = {}) {
        edit->setObjectName(id);
        setLiveName(edit, name);
        if (browse)
            form.addRow(liveLabel(name), withBrowser(edit, browse));
        else
            form.addRow(liveLabel(name), edit);
    };
    add(
        m_program, "program", [] { return tr("Program"); },
        [edit = m_program] { return QFileDialog::getOpenFileName(edit, tr("Program")); });
    add(m_arguments, "arguments", [] { return tr("Arguments"); });
    add(
        m_folder, "folder", [] { return tr("Working folder"); },
        [edit = m_folder] { return QFileDialog::getExistingDirectory(edit, tr("Working folder")); });
    add(m_environment, "environment", [] { return tr("Environment"); });
    m_folder->setPlaceholderText(QDir::currentPath());
    onLanguage(m_environment,
               [edit = m_environment] { edit->setPlaceholderText(tr("NAME=value OTHER=\"two words\"")); });
}

QHBoxLayout* ApplicationForm::withBrowser(QLineEdit* edit, const std::function<QString()>& browse)
{
    auto* row = new QHBoxLayout;
    row->addWidget(edit, 1);
    row->addWidget(iconButton(
        "document-open", [] { return tr("Browse…"); },
        [edit, browse] {
            if (const QString path = browse(); !path.isEmpty())
                edit->setText(path);
        }));
    return row;
}

fs::path ApplicationForm::pathIn(const QLineEdit& edit)
{
    const QString text = edit.text().trimmed();
    return (text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text).toStdString();
}

Result<Invocation> ApplicationForm::invocation(bool elsewhere) const
{
    Invocation invocation;
    // For another machine, paths are not resolved here, and an empty folder means the home folder.
    const fs::path program = elsewhere ? fs::path(m_program->text().trimmed().toStdString()) : pathIn(*m_program);
    if (program.empty())
        return badInput(Message::tr("Give the program to record."));
    invocation.folder = elsewhere ? fs::path(m_folder->text().trimmed().toStdString())
                                  : normalized(m_folder->text().trimmed().isEmpty() ? "." : pathIn(*m_folder));
    CLDECK_TRY(invocation.command, splitCommand(m_arguments->text().toStdString()));
    invocation.command.insert(invocation.command.begin(), program);
    CLDECK_TRY(const auto variables, splitCommand(m_environment->text().toStdString()));
    for (const std::string& variable : variables) {
        const std::size_t equals = variable.find('=');
        if (equals == std::string::npos || equals == 0)
            return badInput(Message::tr("\"%1\" is not of the form NAME=value.").with(abbreviated(variable)));
        invocation.environment[variable.substr(0, equals)] = variable.substr(equals + 1);
    }
    return invocation;
}

void ApplicationForm::show(const Invocation& invocation)
{
    QStringList words;
    for (const std::string& word : invocation.command)
        words << qs(words.isEmpty() ? word : quotedForCommand(word));
    QStringList variables;
    for (const auto& [name, value] : invocation.environment)
        variables << qs(name + "=" + quotedForCommand(value));
    restore({{"program", words.value(0)},
             {"arguments", words.mid(1).join(' ')},
             {"folder", qs(invocation.folder)},
             {"environment", variables.join(' ')}});
}

QVariantMap ApplicationForm::state() const
{
    QVariantMap state;
    for (const QLineEdit* edit : {m_program, m_arguments, m_folder, m_environment})
        state[edit->objectName()] = edit->text();
    return state;
}

void ApplicationForm::restore(const QVariantMap& state)
{
    for (QLineEdit* edit : {m_program, m_arguments, m_folder, m_environment})
        edit->setText(state.value(edit->objectName()).toString());
}

} // namespace cldeck
