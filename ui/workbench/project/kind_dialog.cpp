#include "ui/workbench/project/kind_dialog.h"

#include "core/model/variable_kinds.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace cldeck {

KindDialog::KindDialog(Variable variable, QWidget* parent)
    : QDialog(parent), m_variable(std::move(variable)), m_form(new QFormLayout)
{
    setWindowTitle(qs(m_variable.name));
    auto* kinds = new QComboBox;
    kinds->setObjectName("kind");
    for (const VariableKind& kind : variableKinds())
        kinds->addItem(translated(kind.label));
    kinds->setCurrentIndex(static_cast<int>(m_variable.kind));
    connect(kinds, &QComboBox::currentIndexChanged, this, [this](int index) {
        changeKind(m_variable, static_cast<MemoryKind>(index));
        showOptions();
    });
    m_form->addRow(tr("Kind"), kinds);
    showOptions();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(m_form);
    column->addWidget(buttons);
}

void KindDialog::showOptions()
{
    while (m_form->rowCount() > 1)
        m_form->removeRow(1);
    for (const KindOption& option : kindOf(m_variable).options) {
        const QString current = qs(optionText(m_variable, option.name));
        const auto store = [this, &option](const QString& text) {
            m_variable.options[option.name] = text.trimmed().toStdString();
        };
        QWidget* editor = nullptr;
        if (option.choices.empty()) {
            auto* edit = new QLineEdit(current);
            connect(edit, &QLineEdit::textChanged, this, store);
            editor = edit;
        } else {
            auto* box = new QComboBox;
            for (const NamedValue& choice : option.choices)
                box->addItem(qs(choice.name));
            box->setCurrentText(current);
            connect(box, &QComboBox::currentTextChanged, this, store);
            editor = box;
        }
        editor->setObjectName(qs(option.name));
        m_form->addRow(translated(option.label), editor);
    }
}

} // namespace cldeck
