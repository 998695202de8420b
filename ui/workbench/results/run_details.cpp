#include "ui/workbench/results/run_details.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cldeck {

RunDetails::RunDetails(const std::vector<Timing>& timings, const std::shared_ptr<const Build>& build,
                       Documents& documents, QWidget* parent)
    : QDialog(parent)
{
    constexpr std::size_t samplesShown = 2000;
    setAttribute(Qt::WA_DeleteOnClose);
    auto* samples =
        new Table("samples", [] { return tr("Samples"); }, [] { return QStringList{tr("Kernel"), tr("Time")}; });
    samples->setRootIsDecorated(false);
    for (const Timing& timing : timings) {
        for (const double time : std::span(timing.nanoseconds).first(std::min(samplesShown, timing.nanoseconds.size())))
            samples->items().appendRow(
                {Table::cell(qs(timing.kernel)), Table::numberCell(translated(formatDuration(time)), time)});
    }
    auto* sources = new QTabWidget;
    for (const SourceFile& file : build->bundle.files) {
        auto* text = new QPlainTextEdit(qs(file.text));
        text->setReadOnly(true);
        text->setFont(codeFont());
        text->setLineWrapMode(QPlainTextEdit::NoWrap);
        sources->addTab(text, plainMenuText(qs(file.path.filename())));
    }
    auto* splitter = new QSplitter;
    splitter->addWidget(samples);
    splitter->addWidget(sources);
    splitter->setSizes({240, 660});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* restore = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(restore, &QPushButton::clicked, this, [this, build, &documents] {
        for (const SourceFile& file : build->bundle.files)
            documents.revert(file.path, file.text);
        close();
    });
    onLanguage(this, [this, restore] {
        setWindowTitle(tr("Details of a Run"));
        restore->setText(tr("Restore This Source"));
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(liveLabel([options = qs(build->bundle.options.rest)] {
        return tr("Build options") + ": " + (options.isEmpty() ? "—" : options);
    }));
    column->addWidget(splitter, 1);
    column->addWidget(buttons);
    resize(characterWidth(*this) * 140, fontMetrics().height() * 32);
    show();
}

} // namespace cldeck
