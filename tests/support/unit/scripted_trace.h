// Writes a trace call by call, as the recorder would, so that its readers can be tested without a driver.
#pragma once

#include "core/trace/format/trace.h"
#include "core/trace/format/writer.h"

#include <variant>

namespace cldeck::test {

class ScriptedTrace {
public:
    using Handle = std::uint64_t;
    using Numbers = std::vector<std::uint64_t>;
    /// By the parameters' names. Any that is left out is 0 or a null pointer.
    using Arguments = std::map<std::string_view, std::variant<std::uint64_t, Numbers, Bytes>>;

    /// It starts with a context on one device.
    ScriptedTrace();

    /// Returns the call's number.
    trace::CallIndex call(FunctionId function, const Arguments& arguments, Handle result = 0, std::int32_t status = 0);
    /// The number of the last call.
    [[nodiscard]] trace::CallIndex last() const { return m_calls - 1; }
    [[nodiscard]] Handle newHandle() { return m_handles += 0x100; }

    Handle addQueue(bool outOfOrder = false);
    Handle addBuffer(std::uint64_t size);
    Handle addSubBuffer(Handle parent, std::uint64_t offset, std::uint64_t size);
    /// Builds the source. Each pointer among the parameters is global.
    Handle addKernel(const std::string& source, const std::string& name, const std::vector<Parameter>& parameters);
    void setBuffer(Handle kernel, std::uint64_t position, Handle buffer);
    void setValue(Handle kernel, std::uint64_t position, const Bytes& value);
    /// These two return the command's event.
    Handle launch(Handle queue, Handle kernel, std::uint64_t global, const Numbers& after = {});
    Handle write(Handle queue, Handle buffer, std::uint64_t size, bool blocking, const Numbers& after = {});
    /// What the memory held before or after the last call.
    void snapshot(Handle memory, const Bytes& bytes, bool after);

    /// Ends the process, and returns the file.
    fs::path finish(bool exits = true);
    [[nodiscard]] fs::path folder() const { return m_folder.path(); }

    const Handle device = 0x10;
    const Handle context = 0x20;

private:
    Handle enqueue(FunctionId function, Arguments arguments, const Numbers& after);

    TemporaryFolder m_folder = TemporaryFolder::create().value();
    std::unique_ptr<trace::Destination> m_file;
    trace::Stream m_stream;
    trace::Stream m_blocks;
    trace::CallIndex m_calls = 0;
    std::uint64_t m_lastOffset = 0;
    Handle m_handles = 0x1000;
};

template <typename T>
Bytes bytesOfNumbers(std::initializer_list<T> numbers)
{
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T)};
}

} // namespace cldeck::test
