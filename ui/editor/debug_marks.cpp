#include "ui/editor/debug_marks.h"

#include "core/base/units.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/document.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <Qsci/qscistyle.h>

namespace cldeck {
namespace {

constexpr int firstHeatStyle = 210;
constexpr int heatLevels = 6;

QColor blend(const QColor& from, const QColor& to, float part)
{
    const auto mix = [part](float one, float other) { return one + ((other - one) * part); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace

void DebugMarks::follow(Document& document)
{
    m_documents.removeAll(nullptr);
    m_documents << &document;
    CodeEditor& editor = document.editor();
    connect(&editor, &QsciScintilla::marginClicked, this, [this, &document](int, int line) {
        const Location place{document.path(), line + 1};
        const bool present =
            std::ranges::any_of(m_marks, [&](const Mark& mark) { return mark.breakpoint.place == place; });
        setBreakpoint(place, present ? std::nullopt : std::optional<std::string>(""));
    });
    connect(&editor, &QsciScintilla::linesChanged, this, [this, &document] { followLines(document); });
    onTheme(&document, [self = QPointer(this), &document] {
        if (self)
            self->draw(document);
    });
}

std::vector<LineBreakpoint> DebugMarks::breakpoints() const
{
    std::vector<LineBreakpoint> all(m_marks.size());
    std::ranges::transform(m_marks, all.begin(), &Mark::breakpoint);
    return all;
}

void DebugMarks::setBreakpoint(const Location& line, const std::optional<std::string>& condition)
{
    const Location place{line.file, line.line};
    std::erase_if(m_marks, [&place](const Mark& mark) { return mark.breakpoint.place == place; });
    if (condition)
        m_marks.push_back({{place, *condition}});
    drawAll();
    emit breakpointsChanged();
}

void DebugMarks::setExecution(const Location& line)
{
    m_execution = line;
    drawAll();
}

void DebugMarks::setHeat(std::vector<LineHeat> lines)
{
    m_heat = std::move(lines);
    drawAll();
}

void DebugMarks::followLines(const Document& document)
{
    for (auto& [breakpoint, handle] : m_marks) {
        if (breakpoint.place.file == document.path() && document.editor().markerLine(handle) >= 0)
            breakpoint.place.line = document.editor().markerLine(handle) + 1;
    }
}

void DebugMarks::drawAll()
{
    for (const Document* document : m_documents) {
        if (document != nullptr)
            draw(*document);
    }
}

void DebugMarks::draw(const Document& document)
{
    CodeEditor& editor = document.editor();
    for (const int mark :
         {CodeEditor::breakMark, CodeEditor::conditionMark, CodeEditor::arrowMark, CodeEditor::executionMark})
        editor.markerDeleteAll(mark);
    for (auto& [breakpoint, handle] : m_marks) {
        if (breakpoint.place.file == document.path())
            handle = editor.markerAdd(breakpoint.place.line - 1,
                                      breakpoint.condition.empty() ? CodeEditor::breakMark : CodeEditor::conditionMark);
    }
    if (m_execution.line > 0 && m_execution.file == document.path()) {
        editor.markerAdd(m_execution.line - 1, CodeEditor::arrowMark);
        editor.markerAdd(m_execution.line - 1, CodeEditor::executionMark);
    }
    drawHeat(document);
}

void DebugMarks::drawHeat(const Document& document) const
{
    CodeEditor& editor = document.editor();
    editor.clearMarginText();
    editor.setMarginWidth(CodeEditor::heatMargin, 0);
    double hottest = 0;
    for (const LineHeat& line : m_heat)
        hottest = std::max(hottest, line.share);
    for (const auto& [place, share] : m_heat) {
        if (place.file != document.path() || share <= 0)
            continue;
        const int level = static_cast<int>(share / hottest * (heatLevels - 1));
        const QColor paper =
            blend(colour(Role::Base), colour(Role::Error), 0.06F + (0.09F * static_cast<float>(level)));
        editor.setMarginText(place.line - 1, qs(formatShare(share, 1)),
                             QsciStyle(firstHeatStyle + level, {}, colour(Role::Text), paper, codeFont()));
        editor.setMarginWidth(CodeEditor::heatMargin, "100.0%");
    }
}

} // namespace cldeck
