#include "ui/workbench/results/samples_dialog.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace cldeck {

void showSamples(const Timing& timing, QWidget* parent)
{
    constexpr std::size_t samplesShown = 2000;
    const LiveText title = live(Message::tr("Samples"));
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    onLanguage(dialog, [dialog, title] { dialog->setWindowTitle(title()); });
    auto* samples = new Table("samples", title, [] {
        return QStringList{translated(Message::tr("Kernel")), translated(Message::tr("Time"))};
    });
    samples->setRootIsDecorated(false);
    for (const double time : std::span(timing.nanoseconds).first(std::min(samplesShown, timing.nanoseconds.size())))
        samples->items().appendRow(
            {Table::cell(qs(timing.kernel)), Table::numberCell(translated(formatDuration(time)), time)});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(samples, 1);
    column->addWidget(buttons);
    dialog->show();
}

} // namespace cldeck
