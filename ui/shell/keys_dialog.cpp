#include "ui/shell/keys_dialog.h"

#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

KeysDialog::KeysDialog(const ActionRegistry& actions, Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_actions(actions), m_preferences(preferences),
      m_table(new Table(
          "keys", [] { return tr("Commands"); }, [] { return QStringList{tr("Command"), tr("Keys"), tr("Menu")}; })),
      m_refusal(new Banner("keysRefusal"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setRootIsDecorated(false);
    QLineEdit* filter = filterEdit([] { return tr("Filter"); });
    auto* keys = new QKeySequenceEdit;
    keys->setObjectName("newKeys");
    setLiveName(keys, [] { return tr("New keys"); });
    setLiveName(keys->findChild<QLineEdit*>(), [] { return tr("New keys"); });
    QHBoxLayout* bar = controlBar();
    bar->addWidget(liveLabel([] { return tr("New keys"); }));
    bar->addWidget(keys, 1);
    bar->addWidget(iconButton("edit-clear", [] { return tr("No keys"); }, [this] { assign(QKeySequence()); }));
    bar->addWidget(iconButton("edit-reset", [] { return tr("The default keys"); }, [this] { assign({}); }));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(filter);
    column->addWidget(m_table, 1);
    column->addWidget(m_refusal);
    column->addLayout(bar);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(filter, &QLineEdit::textChanged, m_table, &Table::setFilter);
    connect(keys, &QKeySequenceEdit::editingFinished, this, [this, keys] {
        if (const QKeySequence typed = keys->keySequence(); !typed.isEmpty())
            assign(typed);
        keys->clear();
    });
    onLanguage(this, [this] {
        setWindowTitle(tr("Keyboard Shortcuts"));
        list();
    });
    resize(characterWidth(*this) * 100, fontMetrics().height() * 30);
}

const QAction* KeysDialog::selected() const
{
    return m_table->currentIndex().siblingAtColumn(0).data(Table::payloadRole).value<QAction*>();
}

void KeysDialog::list()
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    const int current = std::max(m_table->currentIndex().row(), 0);
    m_table->clearRows();
    for (const auto& [action, menu, section] : m_actions.entries()) {
        // The keys for copying and undoing belong to whichever field has the focus.
        if (action->shortcutContext() == Qt::WidgetShortcut)
            continue;
        const Table::Row row = {Table::cell(action->text()),
                                Table::cell(ActionRegistry::keysOf(*action).toString(QKeySequence::NativeText)),
                                Table::cell(ActionRegistry::title(menu).remove(mnemonic))};
        row[0]->setData(QVariant::fromValue(action), Table::payloadRole);
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    m_table->setCurrentIndex(m_table->model()->index(current, 0));
}

void KeysDialog::assign(const std::optional<QKeySequence>& keys)
{
    const QAction* action = selected();
    if (action == nullptr)
        return;
    m_refusal->clear();
    if (const QAction* rival =
            m_actions.rivalFor(*action, keys.value_or(action->property("ownKeys").value<QKeySequence>()))) {
        m_refusal->say(Banner::Tone::Warning,
                       [rival] { return tr("\"%1\" has these keys. Take them from it first.").arg(rival->text()); });
        return;
    }
    m_preferences.setKeysFor(action->objectName(), keys);
    m_actions.applyKeys(m_preferences);
    list();
}

} // namespace cldeck
