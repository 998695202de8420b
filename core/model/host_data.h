// A run's variables in the host's memory, before and after. Checks and views use this, and never the driver.
#pragma once

#include "core/base/mapped_file.h"
#include "core/data/query.h"
#include "core/model/plan.h"

#include <map>

namespace cldeck {

class HostData {
public:
    /// Generates the initial contents. Takes the given bytes out of the plan, which must outlive this.
    static Result<HostData> create(RunPlan& plan);

    /// A sub-buffer's contents are a range of its parent's.
    [[nodiscard]] std::string_view initial(std::size_t buffer) const;
    [[nodiscard]] std::string_view final(std::size_t buffer) const;
    [[nodiscard]] bool changed(std::size_t buffer) const;
    void setFinal(std::size_t buffer, std::string_view bytes);

    /// Generates what is expected, and compares.
    Result<std::vector<Check>> check();
    /// The buffer's contents at that moment, with the reference to compare them with, if any.
    [[nodiscard]] Subject subject(std::size_t buffer, Moment moment) const;

private:
    explicit HostData(RunPlan& plan) : m_plan(&plan) {}
    [[nodiscard]] Result<Bytes> generateFor(const BufferPlan& buffer, const Origin& origin) const;

    RunPlan* m_plan;
    std::vector<Bytes> m_initial;
    std::map<std::size_t, MappedFile> m_files; // In place of some of those.
    std::vector<Bytes> m_final;                // Empty where it would equal the initial contents.
};

} // namespace cldeck
