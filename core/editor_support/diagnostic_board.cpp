#include "core/editor_support/diagnostic_board.h"

#include "core/base/strings.h"
#include "core/compiler/build_log.h"

namespace cldeck {
namespace {

const SourceFile* fileAt(const std::vector<SourceFile>& files, const fs::path& path)
{
    const auto found = std::ranges::find(files, path, &SourceFile::path);
    return found != files.end() ? &*found : nullptr;
}

bool hasTwin(const std::vector<Diagnostic>& others, const Diagnostic& diagnostic)
{
    return std::ranges::any_of(others, std::bind_front(isSameDiagnostic, std::cref(diagnostic)));
}

/// Moves the location to its line in the edited text. Returns false if that line is among those that have changed.
bool followEdit(Location& location, const std::vector<SourceFile>& then, const std::vector<SourceFile>& now)
{
    const SourceFile* before = fileAt(then, location.file);
    const SourceFile* after = fileAt(now, location.file);
    if (before == nullptr || after == nullptr || location.line == 0)
        return true;
    const auto old = split(before->text, '\n');
    const auto fresh = split(after->text, '\n');
    if (location.line <= std::ranges::mismatch(old, fresh).in1 - old.begin())
        return true;
    const auto sameAtEnd =
        std::ranges::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend()).in1 - old.rbegin();
    const bool kept = location.line > std::ssize(old) - sameAtEnd;
    location.line += static_cast<int>(std::ssize(fresh) - std::ssize(old));
    return kept;
}

} // namespace

void DiagnosticBoard::setBuild(const Bundle& bundle, std::vector<Diagnostic> diagnostics, bool ok)
{
    m_build = {bundle.files, bundle.options.words, std::move(diagnostics)};
    m_ok = ok;
    m_liveIsNewer = false;
    m_driversOwn = m_build.diagnostics;
    match();
}

void DiagnosticBoard::setLive(const Bundle& bundle, std::vector<Diagnostic> diagnostics)
{
    for (Diagnostic& diagnostic : diagnostics)
        diagnostic.origins = {"libclang"};
    m_live = {bundle.files, bundle.options.words, std::move(diagnostics)};
    m_liveIsNewer = true;
    match();
}

bool DiagnosticBoard::isAsBuilt() const
{
    const auto same = [](const SourceFile& a, const SourceFile& b) { return a.path == b.path && a.text == b.text; };
    return m_build.options == m_live.options && std::ranges::equal(m_build.files, m_live.files, same);
}

void DiagnosticBoard::match()
{
    if (isAsBuilt())
        std::erase_if(m_driversOwn, std::bind_front(hasTwin, std::cref(m_live.diagnostics)));
}

std::vector<Diagnostic> DiagnosticBoard::merged() const
{
    if (isAsBuilt() || !m_liveIsNewer) {
        std::vector<Diagnostic> all = m_build.diagnostics;
        for (const Diagnostic& live : isAsBuilt() ? m_live.diagnostics : std::vector<Diagnostic>()) {
            for (Diagnostic& known : all)
                known.hasFix = known.hasFix || (live.hasFix && isSameDiagnostic(known, live));
            if (!hasTwin(m_build.diagnostics, live) && !(m_ok && live.severity == Severity::Error))
                all.push_back(live);
        }
        return all;
    }
    std::vector<Diagnostic> all = m_live.diagnostics;
    for (Diagnostic own : m_driversOwn) {
        std::erase_if(own.notes,
                      [this](Diagnostic note) { return !followEdit(note.location, m_build.files, m_live.files); });
        for (Diagnostic& note : own.notes)
            followEdit(note.location, m_build.files, m_live.files);
        if (followEdit(own.location, m_build.files, m_live.files) && !hasTwin(m_live.diagnostics, own))
            all.push_back(std::move(own));
    }
    return all;
}

} // namespace cldeck
