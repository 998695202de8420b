// What the debugger and the profiler put into the margins of the open files: breakpoints, an arrow, and heat.
#pragma once

#include "ui/shell/documents.h"

#include <QPointer>

namespace cldeck {

class CodeEditor;
class Document;

class DebugMarks : public QObject {
    Q_OBJECT
public:
    /// Keeps the document's marks up to date until the document is destroyed.
    void follow(Document& document);

    [[nodiscard]] std::vector<LineBreakpoint> breakpoints() const;
    void setBreakpoint(const Location& line, const std::optional<std::string>& condition);
    void setExecution(const Location& line);
    void setHeat(std::vector<LineHeat> lines);

signals:
    void breakpointsChanged();

private:
    struct Mark {
        LineBreakpoint breakpoint;
        int handle = -1; // The marker's handle in its file's editor, while the file is open.
    };

    void draw(const Document& document);
    void drawAll();
    void drawHeat(const Document& document) const;
    void followLines(const Document& document);

    QList<QPointer<Document>> m_documents;
    std::vector<Mark> m_marks;
    Location m_execution;
    std::vector<LineHeat> m_heat;
};

} // namespace cldeck
