// cldeck-worker: the only program of ours that loads an OpenCL driver.
#include "core/base/own_process.h"
#include "core/helpers/worker/worker.h"

#include <cstdio>

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments = cldeck::beginProgram(argc, argv);
    if (arguments.size() < 2 || arguments.size() > 3 || arguments[0] != "--serve" ||
        !cldeck::isEmptyFolder(arguments[1])) {
        (void)std::fputs("usage: cldeck-worker --serve EMPTY_FOLDER [DRIVER_LIBRARY]\n"
                         "cldeck and cldeck-cli start this program. It removes the folder when it ends.\n",
                         stderr);
        return 2;
    }
    const cldeck::Error error =
        cldeck::runWorker(arguments.size() > 2 ? arguments[2] : "", cldeck::normalized(arguments[1]));
    (void)std::fprintf(stderr, "%s\n", error.message.render().c_str());
    return static_cast<int>(error.fault);
}
