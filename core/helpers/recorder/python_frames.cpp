#include "core/helpers/recorder/python_frames.h"

#include "core/base/own_process.h"
#include "core/trace/format/script_frames.h"

#include <utility>

namespace cldeck::recorder {
namespace {

template <typename Function>
Function* exported(const char* name)
{
    return reinterpret_cast<Function*>(findLoadedSymbol(name));
}

using Object = void*;

/// No header of Python's is needed, since every object is opaque.
struct Interpreter {
    int (*isInitialized)() = exported<int()>("Py_IsInitialized");
    void* (*ownThread)() = exported<void*()>("PyGILState_GetThisThreadState");
    int (*hasLock)() = exported<int()>("PyGILState_Check");
    int (*lock)() = exported<int()>("PyGILState_Ensure");
    void (*unlock)(int) = exported<void(int)>("PyGILState_Release");
    void (*fetchError)(Object*, Object*, Object*) = exported<void(Object*, Object*, Object*)>("PyErr_Fetch");
    void (*restoreError)(Object, Object, Object) = exported<void(Object, Object, Object)>("PyErr_Restore");
    int (*disableCollector)() = exported<int()>("PyGC_Disable"); // These two came with 3.10.
    int (*enableCollector)() = exported<int()>("PyGC_Enable");
    Object (*innermost)(void*) = exported<Object(void*)>("PyThreadState_GetFrame"); // This came with 3.9.
    Object (*callerOf)(Object) = exported<Object(Object)>("PyFrame_GetBack");
    Object (*codeOf)(Object) = exported<Object(Object)>("PyFrame_GetCode");
    int (*lineOf)(Object) = exported<int(Object)>("PyFrame_GetLineNumber");
    Object (*attribute)(Object, const char*) = exported<Object(Object, const char*)>("PyObject_GetAttrString");
    const char* (*utf8)(Object) = exported<const char*(Object)>("PyUnicode_AsUTF8");
    void (*release)(Object) = exported<void(Object)>("Py_DecRef");

    [[nodiscard]] std::string textOf(Object object, const char* name) const
    {
        Object value = attribute(object, name);
        const char* text = value != nullptr ? utf8(value) : nullptr;
        std::string copy = text != nullptr ? text : "?";
        release(value);
        return copy;
    }
};

const Interpreter& interpreter()
{
    static const Interpreter found;
    return found;
}

} // namespace

const void* pythonInterpreter()
{
    const Interpreter& python = interpreter();
    return python.innermost != nullptr && python.hasLock != nullptr ? reinterpret_cast<const void*>(python.innermost)
                                                                    : nullptr;
}

std::vector<PythonFrame> pythonFrames(bool mayWait)
{
    constexpr std::size_t deepest = 32;
    const Interpreter& python = interpreter();
    void* thread = pythonInterpreter() != nullptr && python.isInitialized() != 0 ? python.ownThread() : nullptr;
    if (thread == nullptr || (!mayWait && python.hasLock() == 0))
        return {};
    const int state = python.lock();
    // The call may come from a destructor, while an exception is under way or an object is half gone.
    Object type = nullptr;
    Object value = nullptr;
    Object traceback = nullptr;
    python.fetchError(&type, &value, &traceback);
    const bool collected = python.disableCollector != nullptr && python.disableCollector() != 0;
    std::vector<PythonFrame> frames;
    Object frame = python.innermost(thread);
    while (frame != nullptr && frames.size() < deepest) {
        Object code = python.codeOf(frame);
        frames.push_back({trace::scriptModule(python.textOf(code, "co_name"), python.textOf(code, "co_filename")),
                          static_cast<std::uint64_t>(std::max(python.lineOf(frame), 0))});
        python.release(code);
        python.release(std::exchange(frame, python.callerOf(frame)));
    }
    python.release(frame);
    if (collected)
        python.enableCollector();
    python.restoreError(type, value, traceback);
    python.unlock(state);
    return frames;
}

} // namespace cldeck::recorder
