// Evaluates a project's counts and sizes, and says which key is at fault.
#pragma once

#include "core/model/plan.h"
#include "core/model/project.h"

namespace cldeck {

Result<std::uint64_t> evaluateSize(const std::string& expression, std::span<const Constant> constants,
                                   std::int64_t least = 1);
Result<Sizes> evaluateSizes(const Extent& extent, std::span<const Constant> constants, std::int64_t least = 1);
std::uint64_t saturatingProduct(const Sizes& factors);

tl::unexpected<Error> failAt(const std::string& place, const Message& message);
/// The index of a variable among the plan's buffers.
Result<std::uint64_t> findBuffer(const RunPlan& plan, const std::string& name);

} // namespace cldeck
