// The report of the last job that has ended, so that the user can copy its JSON.
#pragma once

#include <functional>
#include <string>

namespace cldeck {

class LastReport {
public:
    /// Takes the report of any workflow.
    template <typename Report>
    void keep(Report report)
    {
        m_format = [report = std::move(report)] { return formatJson(report); };
    }

    void forget() { m_format = nullptr; }
    /// Returns the report as `cldeck-cli --json` prints it, or "" if there is none.
    [[nodiscard]] std::string json() const { return m_format ? m_format() : ""; }

private:
    std::function<std::string()> m_format;
};

} // namespace cldeck
