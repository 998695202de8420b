// Follows one work-item through a kernel without a device. Integers are known from the launch, and memory is not.
//
// Whatever cannot be followed may have done anything to the variables and memory that it names. So what a dry run
// reports as certain can serve a verdict.
#pragma once

#include "core/compiler/function_index.h"
#include "core/model/plan.h"

#include <optional>

namespace cldeck {

struct DryLaunch {
    Sizes global;
    Sizes local = {}; // Empty if it is left to the driver.
    Sizes offset = {};
    std::vector<Bytes> values = {}; // By parameter. Only those of integers matter.

    auto operator<=>(const DryLaunch&) const = default;
};

/// What a work-item does to the memory of one argument. The members up to `atUnknownIndex` are certain. Indices count
/// its elements.
struct ArgumentAccess {
    bool reached = false; // Whether an element or a part of one is addressed.
    bool read = false;
    bool written = false;
    bool readFirst = false;        // Whether it is read before any write or barrier could have given it a value.
    std::int64_t highestRead = -1; // Of the reads that count for `readFirst`, or of all if the parameter is const.
    std::int64_t highestReached = -1;
    bool atUnknownIndex = false;
    bool mayBeWritten = false;
    bool isRetyped = false; // Whether it may be accessed as another type.
    bool isUsed = false;    // Whether what was read seems to reach memory, or to decide what does.
};

struct DryRun {
    std::vector<ArgumentAccess> accesses; // By parameter.
    /// Whether the work-item surely writes no result, and its last decision was on the range of its global ids.
    bool idle = true;
};

class DryProgram {
public:
    /// `functions` is OpenCL C as clang prints it: without macros, and with spaces around binary operators alone.
    explicit DryProgram(std::string functions);
    DryProgram(const DryProgram&) = delete;
    DryProgram& operator=(const DryProgram&) = delete;
    ~DryProgram() = default;

    /// `item` is the work-item's position in the launch, without the offset.
    [[nodiscard]] DryRun run(const Kernel& kernel, const DryLaunch& launch, const Sizes& item) const;

    /// The part of the global size beyond which all work-items are idle. All of it if that is not certain.
    [[nodiscard]] Sizes activeSize(const Kernel& kernel, const DryLaunch& launch) const;

    /// Whether the kernel, or a function that it calls, names work-groups, sub-groups or local memory.
    [[nodiscard]] bool dependsOnLocalSize(std::string_view kernel) const;
    /// Whether it asks for the index or the number of work-groups, as one does that leaves a result for each.
    [[nodiscard]] bool namesWorkGroups(std::string_view kernel) const;
    /// Whether it takes the result of an atomic count, which depends on the order of the work-items.
    [[nodiscard]] bool countsAtomically(std::string_view kernel) const;
    /// Whether it exchanges values atomically, as in claiming a slot.
    [[nodiscard]] bool exchangesAtomically(std::string_view kernel) const;
    /// Whether its statements name a floating-point type or constant.
    [[nodiscard]] bool computesWithReals(std::string_view kernel) const;
    [[nodiscard]] bool prints(std::string_view kernel) const;
    /// Whether it calls a native_ or half_ function, whose accuracy is the device's own.
    [[nodiscard]] bool usesNativeMath(std::string_view kernel) const;

private:
    [[nodiscard]] bool hasWord(std::string_view kernel, const std::function<bool(std::string_view)>& test) const;
    /// Whether the kernel, or a function that it calls, passes the test.
    [[nodiscard]] bool anyFunctionOf(std::string_view kernel,
                                     const std::function<bool(const FunctionIndex::Parts&)>& test) const;

    std::string m_text;
    std::multimap<std::string_view, FunctionIndex::Parts> m_functions;
};

} // namespace cldeck
