// cldeck: the window.
#include "core/base/leftovers.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/remote/link.h"
#include "ui/desktop.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QInputDialog>

#include <iostream>

namespace {

/// ssh starts us again to ask for a password, a one-time code, or whether a new host's key is right.
int askForSsh(const QString& prompt)
{
    const cldeck::Preferences languageAndTheme;
    QInputDialog dialog;
    dialog.setWindowTitle("cldeck — ssh");
    dialog.setLabelText(cldeck::plainTip(prompt));
    dialog.setTextEchoMode(prompt.contains("(yes/no") ? QLineEdit::Normal : QLineEdit::Password);
    if (dialog.exec() != QDialog::Accepted)
        return 1;
    std::cout << dialog.textValue().toStdString() << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    using cldeck::environmentVariable;
    // Without a display, Qt would abort before it gets to --help.
    const bool display = cldeck::platform::isWindows || environmentVariable("DISPLAY") ||
                         environmentVariable("WAYLAND_DISPLAY") || environmentVariable("QT_QPA_PLATFORM");
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QApplication::setApplicationName("cldeck");
    QApplication::setApplicationVersion(CLDECK_VERSION);
    QApplication::setDesktopFileName("cldeck");
    if (argc == 2 && environmentVariable(cldeck::Link::askpassVariable))
        return display ? askForSsh(argv[1]) : 1;
    QCommandLineParser parser;
    parser.setApplicationDescription("An OpenCL device explorer and kernel workbench.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"kernel", "The kernel to choose in the opened file.", "NAME"});
    parser.addPositionalArgument("FILE", "Kernels (.cl), a project (.cldeck) or a trace (.cltrace) to open.",
                                 "[FILE...]");
    parser.process(application);
    if (!display) {
        std::cerr << "cldeck: there is no display to open a window on. cldeck-cli works without one.\n";
        return 3;
    }

    cldeck::Leftovers::removeAtSignals();
    cldeck::Desktop desktop;
    desktop.window().show();
    if (parser.positionalArguments().isEmpty())
        desktop.window().reopen();
    for (const QString& file : parser.positionalArguments())
        emit desktop.window().openRequested(file.toStdString());
    if (parser.isSet("kernel"))
        emit desktop.window().kernelRequested(parser.value("kernel").toStdString());
    return QApplication::exec();
}
