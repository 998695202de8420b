#include "ui/workbench/build/diagnostic_list.h"

#include "core/compiler/build_log.h"

namespace cldeck {

DiagnosticList::DiagnosticList(ProjectBuilder& builder, Documents& documents) : m_documents(documents)
{
    connect(&builder, &ProjectBuilder::buildChanged, this, [this, &builder] {
        const Build none;
        const Build& build = builder.lastBuild() != nullptr ? *builder.lastBuild() : none;
        std::vector<Diagnostic> diagnostics = build.diagnostics;
        for (Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.origins.empty())
                diagnostic.origins = {build.device};
        }
        m_board.setBuild(build.bundle, std::move(diagnostics), build.ok);
        merge();
        emit changed();
    });
    connect(&documents, &Documents::analysed, this, [this](const Bundle& bundle, const Analysis& analysis) {
        m_board.setLive(bundle, analysis.diagnostics);
        merge();
    });
}

void DiagnosticList::setOutputDiagnostics(std::vector<Diagnostic> diagnostics, const std::string& compiler)
{
    if (diagnostics.empty() && m_ofOutput.empty())
        return;
    m_ofOutput = std::move(diagnostics);
    for (Diagnostic& diagnostic : m_ofOutput)
        diagnostic.origins = {compiler};
    merge();
}

void DiagnosticList::setFindings(std::vector<Diagnostic> diagnostics)
{
    if (diagnostics.empty() && m_findings.empty())
        return;
    m_findings = std::move(diagnostics);
    merge();
}

void DiagnosticList::merge()
{
    const std::vector<Diagnostic> known = m_board.merged();
    std::vector<Diagnostic> all = known;
    std::ranges::copy_if(m_ofOutput, std::back_inserter(all), [&known](const Diagnostic& diagnostic) {
        return std::ranges::none_of(known, std::bind_front(isSameDiagnostic, std::cref(diagnostic)));
    });
    all.insert(all.begin(), m_findings.begin(), m_findings.end());
    // Set the marks even if the diagnostics are unchanged, since the marks have moved with the text.
    m_documents.setDiagnostics(all);
    if (std::exchange(m_all, all) != all)
        emit changed();
}

} // namespace cldeck
