// cldeck-lsp: the only program of ours that loads libclang.
#include "core/helpers/clang/service.h"
#include "core/protocol/server.h"

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace cldeck;
    const std::vector<std::string> arguments = beginProgram(argc, argv);
    if (arguments.size() != 2 || arguments[0] != "--serve" || !isEmptyFolder(arguments[1])) {
        (void)std::fputs("usage: cldeck-lsp --serve EMPTY_FOLDER\n"
                         "cldeck and cldeck-cli start this program. It removes the folder when it ends.\n",
                         stderr);
        return 2;
    }
    const fs::path scratch = normalized(arguments[1]);
    // libclang keeps precompiled headers in the temporary folder, and would leave them behind in a crash.
    for (const char* variable : {"TMPDIR", "TMP"})
        setEnvironmentVariable(variable, scratch);
    LanguageService service;
    protocol::Server(scratch).serve([&service](const protocol::Request& request) { return service.answer(request); });
}
