// Preprocesses a unit as its driver would, but leaves the driver's own macros in the text, and keeps each token's line.
#pragma once

#include "core/model/instrumentation.h"
#include "core/preprocessor/lexer.h"

#include <map>

namespace cldeck::pp {

struct Preprocessed {
    Preprocessed() = default;
    Preprocessed(Preprocessed&&) noexcept = default;
    Preprocessed& operator=(Preprocessed&&) = default;
    ~Preprocessed() = default;

    TextPool pool;
    std::vector<std::string> files; // As in SourceLine. The first is the unit.
    std::vector<Token> tokens;
    /// The #pragma and #undef lines that are left for the driver, by the token that follows them.
    std::multimap<std::size_t, std::string_view> directives;
    std::string options;      // The unit's, but for those that preprocessing has used up.
    std::vector<Token> probe; // The probe's expression, as it expands on its line.
    /// What the driver has yet to be asked. If there is anything, the tokens rest on a guess.
    std::vector<std::string> questions;
};

/// `wanted` are names to ask the driver about in any case. `probe` may be null.
Result<Preprocessed> preprocess(const SourceUnit& unit, std::span<const std::string> folders,
                                std::span<const std::string> wanted, const ProbePoint* probe = nullptr);

} // namespace cldeck::pp
