// A recorded call as text: names for enumerations, flags, errors and objects, and kernel arguments in their own type.
#pragma once

#include "core/trace/format/call_values.h"

namespace cldeck {

/// Returns "buffer#3" or "kernel#1(saxpy)". The names use the API's terms, and are not translated.
std::string nameOfObject(const trace::Trace& trace, trace::ObjectIndex object);
/// Returns "2", or with the process if there are several: "2 (pid 4711)".
std::string threadName(const trace::Trace& trace, std::uint32_t thread);

struct ValueText {
    std::string text;
    std::vector<trace::ObjectIndex> objects = {};
    std::string whole = {}; // The full source or log, if `text` shows only its start.
};

class CallText {
public:
    CallText(const trace::Trace& trace, trace::CallIndex call, Radix radix = Radix::Decimal);

    [[nodiscard]] const trace::CallValues& values() const { return m_values; }
    [[nodiscard]] ValueText argument(std::size_t position) const;
    /// The status, or what the function returns instead. Empty if it has not returned.
    [[nodiscard]] ValueText result() const;
    /// The informative arguments on one line, without null pointers and without the lengths of the lists shown.
    [[nodiscard]] std::string arguments() const;

    /// For a call that sets a kernel's argument: its parameter, or null if the trace does not describe it.
    [[nodiscard]] const Parameter* parameter() const;

    /// For a call that sets a kernel's argument: its declaration, "float a"; or else "arg 2".
    [[nodiscard]] std::string kernelParameter() const;
    /// The object of a handle, as of this call. `none` if it is unknown.
    [[nodiscard]] trace::ObjectIndex objectOf(std::uint64_t handle, bool output = false) const;
    /// Whether the call takes or returns the object.
    [[nodiscard]] bool touches(trace::ObjectIndex object) const;

private:
    void addNumber(ValueText& into, Meaning meaning, std::uint64_t number, bool output) const;
    void addNumbers(ValueText& into, Meaning meaning, std::span<const std::uint64_t> numbers, bool output) const;
    void addProperties(ValueText& into, std::span<const std::uint64_t> list) const;
    [[nodiscard]] ValueText kernelArgument(const trace::Values& given) const;
    [[nodiscard]] ValueText answer(std::string_view bytes) const;

    const trace::Trace& m_trace;
    trace::CallIndex m_call;
    Radix m_radix;
    trace::CallValues m_values;
};

} // namespace cldeck
