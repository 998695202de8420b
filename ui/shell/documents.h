// The open source files, as the other features see them. ui/editor implements this.
#pragma once

#include "core/base/encoding.h"
#include "core/compiler/bundle.h"
#include "core/kernel_debug/breakpoint.h"
#include "core/model/code_answer.h"
#include "core/model/project.h"

#include <QWidget>

namespace cldeck {

/// A document with changes that are not on disk.
struct UnsavedText {
    fs::path path;
    DecodedText content;
};

/// What a line costs, for its margin.
struct LineHeat {
    Location place;
    double share = 0; // The line's share of the total cost: 0 to 1.
};

/// For file dialogs: OpenCL's own extensions, and those of the files that may have kernels in strings.
inline QString sourcePatterns()
{
    QString patterns;
    for (const char* extension : sourceExtensions)
        patterns += QString("*%1 ").arg(extension);
    return patterns + "*.h *.hpp *.c *.cc *.cpp *.py";
}

class Documents : public QWidget {
    Q_OBJECT
public:
    /// Opens the file if need be, and makes it current. A line of 0 leaves the cursor where it is.
    virtual Result<> reveal(const Location& location) = 0;
    /// Returns to where the cursor was before the last reveal().
    virtual void goBack() = 0;
    /// Opens the text as unsaved changes to its file, which need not exist.
    virtual void restore(const UnsavedText& text) = 0;

    /// Puts an earlier text, with "\n" line ends, into a file's editor if it differs. This can be undone there.
    virtual void revert(const fs::path& path, const std::string& text) = 0;

    /// Empty if nothing is open.
    [[nodiscard]] virtual fs::path currentPath() const = 0;
    [[nodiscard]] virtual Location cursorPlace() const = 0;
    /// The editor's text if the file is open, and else the file's. Empty if that cannot be read.
    [[nodiscard]] virtual std::string textOf(const fs::path& path) const = 0;
    /// The cursor of each tab, in the order of the tabs.
    [[nodiscard]] virtual std::vector<Location> cursors() const = 0;
    [[nodiscard]] virtual bool isOpen(const fs::path& path) const = 0;
    [[nodiscard]] virtual std::vector<UnsavedText> unsaved() const = 0;
    /// Returns false if a document could not be saved. The editor then shows why.
    virtual bool saveAll() = 0;

    /// Marks the diagnostics in their files, also in files that are opened later.
    virtual void setDiagnostics(const std::vector<Diagnostic>& diagnostics) = 0;

    /// Shows and highlights a line, without moving the focus. A line of 0 only removes the highlight.
    virtual void highlightLine(const Location& location) = 0;
    /// The files of this project are read in its encoding, and analysed with its options.
    virtual void setProject(const Project& project) = 0;

    /// Breakpoints move with their lines, and outlast their tabs.
    [[nodiscard]] virtual std::vector<LineBreakpoint> breakpoints() const = 0;
    /// An empty condition sets an unconditional breakpoint, and std::nullopt removes the line's breakpoint.
    virtual void setBreakpoint(const Location& line, const std::optional<std::string>& condition) = 0;
    /// Shows the line that the debugger is at. A line of 0 only takes the arrow away.
    virtual void markExecution(const Location& line) = 0;
    virtual void setHeat(std::vector<LineHeat> lines) = 0;

    /// While set, this callback gives the value of the expression under the pointer. It may answer later, or never.
    std::function<void(const std::string& expression, std::function<void(const QString&)> show)> lookUpValue;

    [[nodiscard]] Overlay overlay() const
    {
        Overlay texts;
        for (UnsavedText& text : unsaved())
            texts[text.path] = std::move(text.content.text);
        return texts;
    }

signals:
    /// What a build would read for this file has changed.
    void edited(const fs::path& path);
    void renamed(const fs::path& from, const fs::path& to);
    /// The set of unsaved documents has changed, or the text of one.
    void unsavedChanged();
    /// An open file has been written, here or by another program, and its editor agrees with it.
    void saved(const fs::path& path);
    /// The user has said which encoding a file of the project is in.
    void encodingChosen(const std::string& name);
    void cursorMoved();
    void breakpointsChanged();
    /// libclang's analysis of the program that the current file is part of, with its unsaved edits.
    void analysed(const cldeck::Bundle& bundle, const cldeck::Analysis& analysis);
};

} // namespace cldeck
