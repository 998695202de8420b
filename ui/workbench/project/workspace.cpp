#include "ui/workbench/project/workspace.h"

namespace cldeck {
namespace {

QVariantList variantOf(const Location& place, const std::string& note = {})
{
    return {qs(place.file), place.line, place.column, qs(note)};
}

Location placeIn(const QVariantList& stored)
{
    return {stored.value(0).toString().toStdString(), stored.value(1).toInt(), stored.value(2).toInt()};
}

QVariantMap workspaceOf(const Bench& bench)
{
    QVariantList tabs;
    for (const Location& cursor : bench.documents.cursors())
        tabs << QVariant(variantOf(cursor));
    QVariantList breakpoints;
    for (const auto& [place, condition] : bench.documents.breakpoints())
        breakpoints << QVariant(variantOf(place, condition));
    return {{"project", qs(bench.state.project().mainFile())},
            {"kernel", qs(bench.state.currentKernel())},
            {"tabs", tabs},
            {"current", variantOf(bench.documents.cursorPlace())},
            {"breakpoints", breakpoints}};
}

/// Files that have gone since are left out.
void reopenWorkspace(const Bench& bench, const QVariantMap& stored)
{
    for (const QVariant& tab : stored["tabs"].toList())
        (void)bench.documents.reveal(placeIn(tab.toList()));
    if (const fs::path project = stored["project"].toString().toStdString(); isFile(project)) {
        emit bench.shell.openRequested(project);
        bench.state.chooseKernel(stored["kernel"].toString().toStdString());
    }
    for (const QVariant& breakpoint : stored["breakpoints"].toList())
        bench.documents.setBreakpoint(placeIn(breakpoint.toList()),
                                      breakpoint.toList().value(3).toString().toStdString());
    if (const Location current = placeIn(stored["current"].toList()); isFile(current.file))
        (void)bench.documents.reveal(current);
}

} // namespace

void keepWorkspace(const Bench& bench)
{
    Preferences& preferences = bench.shell.preferences();
    QObject::connect(&bench.shell, &Shell::closing, &bench.state,
                     [bench, &preferences] { preferences.setState("workspace", workspaceOf(bench)); });
    QObject::connect(&bench.shell, &Shell::reopening, &bench.state,
                     [bench, &preferences] { reopenWorkspace(bench, preferences.state("workspace").toMap()); });
}

} // namespace cldeck
