// cldeck-lsp is built only where libclang is installed.
#include "core/base/files.h"
#include "core/supervision/libclang.h"

namespace cldeck {

Message libclangAdvice()
{
    return Message::tr(
        "This needs libclang. Install the package libclang-15-dev, and build cldeck again if it has no cldeck-lsp.");
}

Result<Environment> findLibclang()
{
    if (!isFile(helperProgram("cldeck-lsp")))
        return fail(Fault::Driver, libclangAdvice());
    return {};
}

} // namespace cldeck
