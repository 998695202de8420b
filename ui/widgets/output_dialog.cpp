#include "ui/widgets/output_dialog.h"

#include "ui/widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>

namespace cldeck {
namespace {

bool confirmReplacing(QWidget* parent, const Message& reason)
{
    QMessageBox box(QMessageBox::Warning, translated(Message::tr("Replace File")),
                    translated(joined(reason, "\n", Message::tr("Replace it?"))), QMessageBox::Yes | QMessageBox::No,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askForOutput(QWidget* parent, const OutputQuestion& question, QString* chosenFilter)
{
    for (QString name = question.suggestion;;) {
        // The dialog's own question would not say what is about to be lost.
        name = QFileDialog::getSaveFileName(parent, question.title, name, question.filter, chosenFilter,
                                            QFileDialog::DontConfirmOverwrite);
        if (!name.isEmpty() && !name.endsWith(question.suffix, Qt::CaseInsensitive))
            name += question.suffix;
        const fs::path file = name.toStdString();
        const Result<> allowed = checkOutput({file}, question.inputs);
        if (!isFile(file) || confirmReplacing(parent, allowed ? Message::tr("%1 exists already.").with(file.string())
                                                              : allowed.error().message)) {
            forgetExport(file);
            return name;
        }
    }
}

bool mayWrite(QWidget* parent, const OutputPath& output)
{
    const Result<> allowed = checkOutput(output);
    return allowed || confirmReplacing(parent, allowed.error().message);
}

} // namespace cldeck
