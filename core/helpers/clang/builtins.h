// The built-in functions of a dialect, which libclang declares only once a source has named them.
#pragma once

#include "core/helpers/clang/clang_unit.h"

#include <future>
#include <map>

namespace cldeck {

using Overloads = std::map<std::string, std::vector<Signature>, std::less<>>;

class Builtins {
public:
    /// Starts reading the built-ins from clang's opencl-c.h in the background, unless known for these arguments.
    void prepare(std::vector<std::string> arguments);
    /// Waits for prepare() to finish.
    [[nodiscard]] const Overloads& all() const { return m_overloads.get(); }

private:
    std::vector<std::string> m_arguments;
    std::shared_future<Overloads> m_overloads;
};

Signature signatureOf(CXCursor function);

} // namespace cldeck
