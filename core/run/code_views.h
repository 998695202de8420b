// Every form in which a program's code can be looked at, from a driver or from clang, behind one request.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/run/session.h"

namespace cldeck {

struct CodeForm {
    enum class Producer : std::uint8_t { Driver, Preprocessor, Offline };

    std::string name; // Unique among those of its producer.
    Producer producer;
    Message label;
    std::string extension;
    std::vector<std::string> architectures = {};
};

const std::vector<CodeForm>& codeForms();
/// It must be one of those.
const CodeForm& codeForm(bool offline, std::string_view name);

/// PoCL loads a program as a library to give its binary. This is false only if that is certain to run none of it.
bool mayRunWhenShown(const Bundle& bundle, const CodeForm& form, const Device& device);

/// Every call blocks. For one thread at a time.
class CodeViewer {
public:
    /// `device` is null if there is none, which only the driver's forms need.
    Result<CompilerOutput> produce(const Bundle& bundle, const CodeForm& form, const std::string& architecture,
                                   const Device* device, Wanted wanted, const Supervision& supervision);

private:
    Result<CompilerOutput> fromDriver(const Bundle& bundle, const CodeForm& form, const Device& device, Wanted wanted,
                                      const Supervision& supervision);

    std::optional<Session> m_session; // Its own, because it builds with other options than a run does.
};

} // namespace cldeck
