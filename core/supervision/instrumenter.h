// Has cldeck-lsp instrument kernels, and keeps the results in the user's cache.
#pragma once

#include "core/supervision/helper.h"

namespace cldeck {

class Instrumenter {
public:
    Result<Instrumented> instrument(protocol::Instrument wanted, const Supervision& supervision);

private:
    Helper m_language = Helper::languageServer();
    bool m_hasPruned = false;
};

} // namespace cldeck
