#include "ui/trace/object_actions.h"

#include "core/trace/ledger/object_views.h"
#include "ui/widgets/output_dialog.h"

#include <QInputDialog>

namespace cldeck {
namespace {

Result<> askForName(Shell& shell, TraceDocument& document)
{
    const trace::ObjectIndex object = document.object();
    bool accepted = false;
    const QString name =
        QInputDialog::getText(&shell, qs(nameOfObject(document.trace(), object)), TraceDocument::tr("Name"),
                              QLineEdit::Normal, qs(document.trace().givenName(object)), &accepted);
    return accepted ? document.rename(object, name.simplified().left(60).toStdString()) : Result<>();
}

Result<> askAndSaveBinary(Shell& shell, const TraceDocument& document)
{
    CLDECK_TRY(const Bytes binary, binaryOf(document.ledger(), document.object()));
    const QString file = askForOutput(&shell, {TraceDocument::tr("Save the Program's Binary"), "program.clbin"});
    return file.isEmpty() ? Result<>() : writeFileAtomically(file.toStdString(), binary);
}

} // namespace

QList<QAction*> addObjectActions(Shell& shell, TraceDocument& document)
{
    ActionRegistry& actions = shell.commands();
    const auto tell = [&shell](const Result<>& outcome) {
        if (!outcome)
            shell.showError(outcome.error());
    };
    QList<QAction*> added = {
        actions.add({"trace.name", Menu::Trace, 5, [] { return TraceDocument::tr("Name the Object…"); }, "edit-rename"},
                    [&shell, &document, tell] { tell(askForName(shell, document)); }),
        actions.add({"trace.objectCalls", Menu::Trace, 5, [] { return TraceDocument::tr("Show the Object's Calls"); },
                     "view-filter"},
                    [&document] { document.follow(document.object()); }),
        actions.add({"trace.saveBinary", Menu::Trace, 5, [] { return TraceDocument::tr("Save the Program's Binary…"); },
                     "document-save-as"},
                    [&shell, &document, tell] { tell(askAndSaveBinary(shell, document)); })};
    const auto enable = [&document, added] {
        const bool any = document.object() != trace::none;
        for (QAction* action : added)
            action->setEnabled(any && (action != added.back() || document.trace().objects()[document.object()].kind ==
                                                                     trace::ObjectKind::Program));
    };
    QObject::connect(&document, &TraceDocument::objectChanged, &document, enable);
    enable();
    return added;
}

} // namespace cldeck
