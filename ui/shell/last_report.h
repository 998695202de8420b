// The report of the last job that has ended, so that the user can copy its JSON, or save it as CI services read it.
#pragma once

#include "core/workflows/ci_formats.h"

#include <functional>
#include <memory>

namespace cldeck {

class LastReport {
public:
    /// A report as SARIF or JUnit XML. `format` takes the folder that the file goes into.
    struct ForCi {
        const char* suffix = nullptr; // Null if the report has no such form.
        std::function<std::string(const fs::path&)> format = {};
    };

    /// Takes the report of any workflow.
    template <typename Report>
    void keep(Report given)
    {
        const auto report = std::make_shared<const Report>(std::move(given));
        m_format = [report] { return formatJson(*report); };
        m_forCi = {};
        if constexpr (requires { formatSarif(*report, ""); })
            m_forCi = {".sarif", [report](const auto& folder) { return formatSarif(*report, folder); }};
        else if constexpr (requires { formatJunit(*report); })
            m_forCi = {".xml", [report](const auto&) { return formatJunit(*report); }};
    }

    void forget() { *this = {}; }
    /// Returns the report as `cldeck-cli --json` prints it, or "" if there is none.
    [[nodiscard]] std::string json() const { return m_format ? m_format() : ""; }
    [[nodiscard]] const ForCi& forCi() const { return m_forCi; }

private:
    std::function<std::string()> m_format;
    ForCi m_forCi;
};

} // namespace cldeck
