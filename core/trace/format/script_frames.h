// A frame of Python code in a recorded stack. Its module names the function and the file, and its address is the line.
#pragma once

#include "core/trace/format/notes.h"

namespace cldeck::trace {

constexpr std::string_view scriptPrefix = "python:";

inline std::string scriptModule(const std::string& function, const std::string& file)
{
    return std::string(scriptPrefix) + function + ":" + file;
}

/// Nothing for a frame of machine code.
inline std::optional<Symbol> symbolOfScript(const Frame& frame)
{
    const std::size_t colon = frame.module.find(':', scriptPrefix.size());
    if (!frame.module.starts_with(scriptPrefix) || colon == std::string::npos)
        return std::nullopt;
    return Symbol{frame.module.substr(scriptPrefix.size(), colon - scriptPrefix.size()), frame.module.substr(colon + 1),
                  frame.address};
}

} // namespace cldeck::trace
