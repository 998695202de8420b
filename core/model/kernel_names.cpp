#include "core/model/kernel_names.h"

#include "core/base/strings.h"

#include <cxxabi.h>

#include <memory>

namespace cldeck {

namespace {

/// Removes every parameter list from a demangled name, and the const after one.
std::string withoutParameters(std::string_view name)
{
    std::string rest;
    int depth = 0;
    for (const char c : name) {
        depth += c == '(' ? 1 : 0;
        if (depth == 0)
            rest += c;
        depth -= c == ')' && depth > 0 ? 1 : 0;
    }
    return replaced(rest, " const::", "::");
}

} // namespace

std::string readableKernelName(const std::string& symbol)
{
    // The demangler recurses as deeply as a name is long.
    if (!symbol.starts_with("_Z") || symbol.size() > 2048)
        return symbol;
    const std::unique_ptr<char, void (*)(void*)> spelled(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                         std::free);
    if (!spelled)
        return symbol;
    std::string name = withoutParameters(replaced(spelled.get(), "(anonymous namespace)::", ""));
    for (const char* noise : {"typeinfo name for ", "::operator::", "sycl::_V1::detail::", "sycl::_V1::"})
        name = replaced(std::move(name), noise, noise[0] == ':' ? "::" : "");
    // The SYCL runtime wraps a kernel in these templates when it rounds the kernel's range up.
    for (const std::string_view wrapper : {"__pf_kernel_wrapper<", "RoundedRangeKernel<"}) {
        if (name.starts_with(wrapper) && name.ends_with('>'))
            name = trimmed(name.substr(wrapper.size(), name.size() - wrapper.size() - 1));
    }
    if (name.starts_with("item<") && contains(name, ">, "))
        name.erase(0, name.find(", ", name.find(">, ") + 3) + 2);
    // A class that names a kernel says enough without the lambdas that it was declared in.
    if (const auto lambda = name.rfind("}::");
        lambda != std::string::npos && !name.ends_with('}') && name.find('<') > lambda)
        name.erase(0, lambda + 3);
    return name;
}

} // namespace cldeck
