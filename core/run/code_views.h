// Every form in which a program's code can be looked at, from a driver or from clang, behind one request.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/run/session.h"

namespace cldeck {

struct CodeForm {
    enum class Producer : std::uint8_t { Driver, Preprocessor, Offline };

    std::string name; // Unique among the forms of the same producer.
    Producer producer;
    Message label;
    std::string extension;
    std::vector<std::string> architectures = {};
};

const std::vector<CodeForm>& codeForms();
/// The form must be one of codeForms().
const CodeForm& codeForm(bool offline, std::string_view name);

/// The option that adds source lines to a driver's binary without changing its code. Empty if there is none.
std::string lineOptionFor(const Device& device);

/// PoCL loads a program as a library to give its binary. Returns false only if showing the form cannot run any code.
bool mayRunWhenShown(const Bundle& bundle, const CodeForm& form, const Device& device);

/// Every call blocks. For one thread at a time.
class CodeViewer {
public:
    /// `device` may be null, since only the driver's forms need one.
    Result<CompilerOutput> produce(const Bundle& bundle, const CodeForm& form, const std::string& architecture,
                                   const Device* device, Wanted wanted, const Supervision& supervision);

private:
    Result<CompilerOutput> fromDriver(const Bundle& bundle, const CodeForm& form, const Device& device, Wanted wanted,
                                      const Supervision& supervision);

    std::optional<Session> m_session; // A separate session, because the viewer builds with other options than a run.
};

} // namespace cldeck
