// What a client of the language server has said that it understands, and our answers cut down to that.
#pragma once

#include "core/formats/json_reader.h"

namespace cldeck::lsp {

class Client {
public:
    Client() = default;
    explicit Client(const Json& capabilities);

    /// A client without this cannot be given a fix, which is an edit and no command.
    [[nodiscard]] bool takesActions() const { return m_takesActions; }

    /// `result` answers a request of this method; or it is the list of diagnostics that the method publishes.
    [[nodiscard]] Json adapted(std::string_view method, Json result) const;

private:
    bool m_takesMarkdown = false;
    bool m_takesOffsets = false;
    bool m_takesRelated = false;
    bool m_takesActions = false;
    bool m_takesAllCompletionKinds = false;
    bool m_takesAllSymbolKinds = false;
};

} // namespace cldeck::lsp
