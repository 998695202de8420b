// The worker's own copy of a run's buffers, before and after. Checks and views use it, and never the driver.
#pragma once

#include "core/model/plan.h"

namespace cldeck {

class HostData {
public:
    /// Generates the initial contents. Takes the given bytes out of the plan, which must outlive this.
    static Result<HostData> create(RunPlan& plan);

    [[nodiscard]] std::string_view initial(std::size_t buffer) const { return m_initial[buffer]; }
    [[nodiscard]] std::string_view final(std::size_t buffer) const;
    [[nodiscard]] bool changed(std::size_t buffer) const { return !m_final[buffer].empty(); }
    void setFinal(std::size_t buffer, std::string_view bytes);

    [[nodiscard]] Result<std::vector<Check>> check() const;

private:
    explicit HostData(const RunPlan& plan) : m_plan(&plan) {}
    [[nodiscard]] Result<Bytes> generateFor(const BufferPlan& buffer, const Origin& origin) const;

    const RunPlan* m_plan;
    std::vector<Bytes> m_initial;
    std::vector<Bytes> m_final; // Empty where it would equal the initial contents.
};

} // namespace cldeck
