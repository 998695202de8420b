// The current diagnostics: from the last build, from libclang, from a check, and from the compiler whose output is
// shown.
#pragma once

#include "core/editor_support/diagnostic_board.h"
#include "ui/workbench/session/project_builder.h"

namespace cldeck {

class DiagnosticList : public QObject {
    Q_OBJECT
public:
    /// The list keeps the documents' marks up to date.
    DiagnosticList(ProjectBuilder& builder, Documents& documents);

    [[nodiscard]] const std::vector<Diagnostic>& all() const { return m_all; }
    void setOutputDiagnostics(std::vector<Diagnostic> diagnostics, const std::string& compiler);

    void setFindings(std::vector<Diagnostic> diagnostics);

signals:
    void changed();

private:
    void merge();

    Documents& m_documents;
    DiagnosticBoard m_board;
    std::vector<Diagnostic> m_ofOutput;
    std::vector<Diagnostic> m_findings;
    std::vector<Diagnostic> m_all;
};

} // namespace cldeck
