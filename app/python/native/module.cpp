// cldeck._native: the C++ library, for the Python package to build on. _native.pyi describes it.
#include "core/library/cldeck.h"
#include "core/library/ranges.h"

#include <pybind11/chrono.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <future>

namespace py = pybind11;

namespace cldeck {
namespace {

using Milliseconds = std::chrono::milliseconds;

/// Guarded by the GIL. It is never destroyed, since a forked child must not end its parent's helpers.
Cache*& currentCache()
{
    static auto* cache = new Cache();
    return cache;
}

/// Runs `work` on another thread, while this one lets go of the GIL and looks out for Ctrl+C.
template <typename Work>
auto interruptibly(Milliseconds timeout, const Work& work)
{
    std::stop_source stop;
    const CallOptions options{stop.get_token(), timeout, {}, *currentCache()};
    auto result = std::async(std::launch::async, work, std::cref(options));
    const auto isReady = [&result](Milliseconds time) {
        const py::gil_scoped_release released;
        return result.wait_for(time) == std::future_status::ready;
    };
    for (bool ready = false; !ready;) {
        ready = isReady(Milliseconds(50));
        if (PyErr_CheckSignals() == 0)
            continue;
        stop.request_stop();
        while (!isReady(Milliseconds(50))) {
        }
        throw py::error_already_set();
    }
    return result.get();
}

/// A message may quote a file's name, or a driver's text, in any encoding.
py::str textOf(std::string_view text)
{
    return py::bytes(text).attr("decode")("utf-8", "replace");
}

template <typename Owner>
auto text(std::string Owner::* member)
{
    return [member](const Owner& owner) { return textOf(owner.*member); };
}

template <typename Number>
py::memoryview viewOf(const std::vector<Number>& numbers)
{
    return py::memoryview::from_buffer(numbers.data(), {std::ssize(numbers)}, {py::ssize_t{sizeof(Number)}});
}

void bindArguments(py::module_& module)
{
    using Content = KernelArgument::Content;
    const auto of = [](auto content) { return KernelArgument(std::in_place, Content(std::move(content))); };
    const auto memory = [of](const py::buffer& bytes, std::size_t numberSize, bool isFloat, std::size_t rowLength,
                             std::size_t itemSize) {
        const py::buffer_info view = bytes.request();
        return of(KernelArgument::Memory{{static_cast<const std::byte*>(view.ptr), static_cast<std::size_t>(view.size)},
                                         nullptr,
                                         numberSize,
                                         isFloat,
                                         rowLength,
                                         itemSize});
    };
    py::class_<KernelArgument>(module, "Argument")
        .def_static("number", [of](KernelArgument::Numbers::value_type number) { return std::visit(of, number); })
        .def_static("numbers", [of](KernelArgument::Numbers numbers) { return of(std::move(numbers)); })
        .def_static("value",
                    [of](std::string_view given) {
                        const auto bytes = std::as_bytes(std::span(given));
                        return of(std::vector(bytes.begin(), bytes.end()));
                    })
        .def_static("local", &KernelArgument::local)
        .def_static("null", [] { return KernelArgument(nullptr); })
        .def_static("memory", memory, py::keep_alive<0, 1>());
    py::class_<KernelCall>(module, "Call")
        .def(py::init<std::string, std::vector<std::size_t>, std::vector<KernelArgument>, std::vector<std::size_t>>(),
             py::keep_alive<1, 4>());
    py::class_<Program>(module, "Program")
        .def(py::init<std::filesystem::path, std::string, std::string, std::map<std::string, std::string>,
                      std::optional<KernelCall>, bool, std::map<std::string, KernelArgument>, std::string>(),
             py::keep_alive<1, 6>(), py::keep_alive<1, 8>());
}

void bindResults(py::module_& module)
{
    const auto fields = [](const Array& array) {
        py::list all;
        for (const auto& [path, scalar, offset] : array.fields)
            all.append(py::make_tuple(path, scalar, offset));
        return all;
    };
    py::class_<Array>(module, "Array")
        .def_readonly("type", &Array::type)
        .def_readonly("element_size", &Array::elementSize)
        .def_readonly("shape", &Array::shape)
        .def_property_readonly("fields", fields)
        .def_property_readonly("bytes", [](const Array& array) {
            return py::memoryview::from_memory(array.bytes.data(), std::ssize(array.bytes));
        });
    py::class_<CallResult>(module, "Result")
        .def_readonly("ok", &CallResult::ok)
        .def_readonly("build_failed", &CallResult::buildFailed)
        .def_property_readonly("message", text(&CallResult::message))
        .def_property_readonly("json", text(&CallResult::json));
    py::class_<DeviceList, CallResult>(module, "_Devices").doc() = "Only its JSON is used.";
    py::class_<TraceInfo, CallResult>(module, "_Report").doc() = "Only its JSON is used.";
    py::class_<RunInfo, CallResult>(module, "Run")
        .def_readonly("parameters", &RunInfo::parameters)
        .def_readonly("outputs", &RunInfo::outputs);
    py::class_<FindingList, CallResult>(module, "Findings")
        .def_property_readonly("summary", text(&FindingList::summary));
    py::class_<TuningInfo, CallResult>(module, "Tuning").def_property_readonly("summary", text(&TuningInfo::summary));
    py::class_<ReplayInfo, CallResult>(module, "Replay").def_property_readonly("summary", text(&ReplayInfo::summary));
}

void bindKernels(py::module_& module)
{
    using Text = const std::string&;
    module.def("devices", [](Text target, Milliseconds timeout) {
        return interruptibly(timeout, [&](const CallOptions& options) { return listDevices(target, options); });
    });
    module.def("run",
               [](const Program& program, Text device, Milliseconds timeout, std::optional<std::size_t> repeats) {
                   return interruptibly(timeout, [&](const CallOptions& options) {
                       return run(program, device, options, {repeats, true});
                   });
               });
    for (const auto& [name, find] : {std::pair{"check", &check}, {"profile", &profile}})
        module.def(name, [function = find](const Program& program, Text device, Milliseconds timeout, Text engine) {
            return interruptibly(
                timeout, [&](const CallOptions& options) { return function(program, engine, device, options); });
        });
    module.def("tune", [](const Program& program, Text device, Milliseconds timeout,
                          const decltype(TuneSettings::defines)& defines, std::optional<std::chrono::seconds> budget,
                          Text tolerance) {
        return interruptibly(timeout, [&](const CallOptions& options) {
            return tune(program, {defines, budget, tolerance}, device, options);
        });
    });
}

void bindTraces(py::module_& module)
{
    using Text = const std::string&;
    using Path = const std::filesystem::path&;
    using Words = const std::vector<std::string>&;
    module.def("record", [](Words command, Path trace, bool data, bool stacks, bool inputs, bool checks,
                            bool fromSource, Path folder, const std::map<std::string, std::string>& environment) {
        const RecordingInfo recorded = interruptibly({}, [&](const CallOptions& options) {
            return record(command, trace, {data, stacks, inputs, checks, fromSource, folder, environment}, options);
        });
        return recorded.status;
    });
    module.def("report", [](Path trace) {
        return interruptibly({}, [&](const CallOptions& options) { return readTrace(trace, options); });
    });
    module.def("replay",
               [](Path trace, Words devices, Text tolerance, bool trust, bool findsNan, Milliseconds timeout) {
                   return interruptibly(timeout, [&](const CallOptions& options) {
                       return replay(trace, {devices, tolerance, trust, findsNan}, options);
                   });
               });
    py::class_<CallColumns>(module, "Columns")
        .def_readonly("function_names", &CallColumns::functionNames)
        .def("views", [](const CallColumns& all) {
            return py::make_tuple(viewOf(all.function), viewOf(all.thread), viewOf(all.status),
                                  viewOf(all.startNanoseconds), viewOf(all.nanoseconds),
                                  viewOf(all.deviceStartNanoseconds), viewOf(all.deviceNanoseconds));
        });
    const py::call_guard<py::gil_scoped_release> withoutGil;
    py::class_<TraceFile>(module, "TraceFile")
        .def(py::init([](Path trace, Text device, bool trust, Milliseconds timeout) {
            return interruptibly(timeout,
                                 [&](const CallOptions& options) { return TraceFile(trace, device, trust, options); });
        }))
        .def("calls", &TraceFile::calls)
        .def("launches", &TraceFile::launches)
        .def("call_json", &TraceFile::callJson)
        .def("columns", &TraceFile::columns, withoutGil)
        .def("memory_arguments", &TraceFile::memoryArguments, withoutGil)
        .def("contents", [](const TraceFile& file, std::uint64_t call, Text name, bool after, Milliseconds timeout) {
            return interruptibly(timeout,
                                 [&](const CallOptions& options) { return file.contents(call, name, after, options); });
        });
}

void translateFailure(std::exception_ptr thrown)
{
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Failure& failure) {
        const char* type = failure.cause() == Failure::Cause::Input ? "InputError" : "DriverError";
        PyErr_SetObject(py::module_::import("cldeck.errors").attr(type).ptr(), textOf(failure.what()).ptr());
    }
}

} // namespace
} // namespace cldeck

PYBIND11_MODULE(_native, module) // NOLINT: the macro's own code
{
    using namespace cldeck;
    py::register_local_exception_translator(translateFailure);
    module.attr("version") = CLDECK_VERSION;
    bindArguments(module);
    bindResults(module);
    bindKernels(module);
    bindTraces(module);
    module.def("release", [] { *currentCache() = Cache(); });
    module.def("disown", [] { currentCache() = new Cache(); });
    module.def("push_range", [](const std::string& name) { cldeck_range_push(name.c_str()); });
    module.def("pop_range", [] { cldeck_range_pop(); });
}
