// cldeck: the window.
#include "core/base/own_process.h"
#include "ui/desktop.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv)
{
    using cldeck::environmentVariable;
    // Qt would abort, before it gets to --help.
    const bool display = environmentVariable("DISPLAY") || environmentVariable("WAYLAND_DISPLAY") ||
                         environmentVariable("QT_QPA_PLATFORM");
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QApplication::setApplicationName("cldeck");
    QApplication::setApplicationVersion(CLDECK_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("An OpenCL device explorer and kernel workbench.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "Kernels (.cl) or a project (.cldeck) to open.", "[FILE...]");
    parser.process(application);
    if (!display) {
        std::cerr << "cldeck: there is no display to open a window on. cldeck-cli works without one.\n";
        return 3;
    }

    cldeck::Desktop desktop;
    desktop.window().show();
    for (const QString& file : parser.positionalArguments())
        emit desktop.window().openRequested(file.toStdString());
    return QApplication::exec();
}
