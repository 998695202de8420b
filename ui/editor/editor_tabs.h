// The open documents, a tab each, with the actions that work on them.
#pragma once

#include "ui/editor/assistance.h"
#include "ui/editor/debug_marks.h"

class QTabWidget;
class QToolButton;

class QSplitter;

namespace cldeck {

class CodeEditor;
class Document;
class FindBar;
class Placeholder;
class SearchPanel;

class EditorTabs : public Documents {
    Q_OBJECT
public:
    explicit EditorTabs(Shell& shell);
    ~EditorTabs() override;

    Result<> reveal(const Location& location) override;
    void restore(const UnsavedText& text) override;
    void revert(const fs::path& path, const std::string& text) override;
    [[nodiscard]] fs::path currentPath() const override;
    [[nodiscard]] Location cursorPlace() const override;
    [[nodiscard]] std::string textOf(const fs::path& path) const override;
    [[nodiscard]] std::vector<Location> cursors() const override;
    [[nodiscard]] bool isOpen(const fs::path& path) const override { return find(path) != nullptr; }
    [[nodiscard]] std::vector<UnsavedText> unsaved() const override;
    bool saveAll() override;
    void goBack() override;
    void setDiagnostics(const std::vector<Diagnostic>& diagnostics) override;
    void highlightLine(const Location& location) override;
    void setProject(const Project& project) override;
    [[nodiscard]] std::vector<LineBreakpoint> breakpoints() const override { return m_marks.breakpoints(); }
    void setBreakpoint(const Location& line, const std::optional<std::string>& condition) override
    {
        m_marks.setBreakpoint(line, condition);
    }
    void markExecution(const Location& line) override;
    void setHeat(std::vector<LineHeat> lines) override { m_marks.setHeat(std::move(lines)); }

private:
    void addActions();
    void addNavigationActions();
    void addViewActions();
    void goToLine();
    void rename();
    void offerFixes(const CodeAnswer& answer);
    void applyEdits(const std::vector<TextEdit>& edits);
    void toggleSplit();
    /// The current document, after the cursor of the second view has been brought into it if that has the focus.
    Document* active();
    void addStatus();
    [[nodiscard]] QList<Document*> documents() const;
    [[nodiscard]] Document* current() const;
    [[nodiscard]] Document* find(const fs::path& path) const;
    /// Returns the project's encoding if the file is part of the project, or else "".
    [[nodiscard]] std::string encodingFor(const fs::path& path) const;
    Document* add(std::unique_ptr<Document> owned);
    Result<> show(const Location& location, bool focus = true);
    void mark(const Document& document) const;
    bool save(Document& document, bool askForName);
    void closeTab(int index);
    void refresh();

    Shell& m_shell;
    QTabWidget* m_tabs;
    Placeholder* m_placeholder;
    QLabel* m_position;
    QToolButton* m_encoding;
    FindBar* m_findBar;
    SearchPanel* m_search;
    QSplitter* m_views;
    QPointer<CodeEditor> m_secondView; // It stays on its document while the tabs change.
    QPointer<Document> m_secondDocument;
    Assistance m_assistance;
    DebugMarks m_marks;
    QList<QAction*> m_documentActions;
    std::vector<Diagnostic> m_diagnostics;
    std::vector<Location> m_history;
};

} // namespace cldeck
