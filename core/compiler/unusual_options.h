// Tells the compiler options that are known to be harmless from those that could load a library or write a file.
#pragma once

#include <string>
#include <vector>

namespace cldeck {

struct JudgedOption {
    std::string typed;
    std::string meant; // Without its quotes. A -D is joined with its value.
    bool harmless = false;
};

/// The text may still have its ${PARAMETER}s. Text that cannot be split is a single option that is not harmless.
std::vector<JudgedOption> judgeOptions(std::string_view text);
std::string withoutUnusualOptions(std::string_view text);

/// Adds the options that are not known to be harmless, each once.
void addUnusualOptions(std::string_view text, std::vector<std::string>& found);

} // namespace cldeck
