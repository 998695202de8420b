// The real window, driven as a user drives it.
#pragma once

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/desktop.h"
#include "ui/editor/code_editor.h"

namespace cldeck::test {

constexpr int patience = 120'000; // Milliseconds. It bounds a wait, and measures nothing.

class Window {
public:
    Window();

    [[nodiscard]] Shell& shell() { return m_desktop.window(); }
    void open(const QString& file);
    /// Sends a shortcut such as "Ctrl+R" to whatever has the focus.
    void press(const char* keys);
    void trigger(const char* action);
    /// Presses the keys, and waits until the work that they started has ended.
    [[nodiscard]] bool finish(const char* keys);
    [[nodiscard]] bool isIdle() { return !shell().commands().get("run.stop")->isEnabled(); }
    [[nodiscard]] bool waitUntilIdle();

    template <typename T = QWidget>
    [[nodiscard]] T& child(const QString& name = {})
    {
        const QList<T*> all = name.isEmpty() ? shell().findChildren<T*>() : shell().findChildren<T*>(name);
        if (all.isEmpty())
            qFatal("The window has no %s", qPrintable(name));
        // Modes have viewers of the same names.
        const auto shown =
            std::ranges::find_if(all, [](const QObject* one) { return one->property("visible").toBool(); });
        return shown != all.end() ? **shown : *all.front();
    }

    /// The one on screen.
    [[nodiscard]] CodeEditor& editor();
    /// Selects the first `from` in the editor, and types `to` over it.
    [[nodiscard]] bool replaceInEditor(const QString& from, const QString& to);
    void choose(const QString& box, const QString& text);
    void typeInto(const QString& field, const QString& text);
    [[nodiscard]] QString fieldText(const QString& field);
    [[nodiscard]] QString bannerText(const QString& name);
    [[nodiscard]] QString status();
    /// A cell of a table or grid.
    [[nodiscard]] QString cell(const QString& view, int row, int column);
    /// The first row that has this text in the column. False if there is none.
    [[nodiscard]] bool selectRow(const QString& view, int column, const QString& text);
    [[nodiscard]] bool clickButton(const QString& text);

    /// Deals with the next modal dialog as soon as it opens.
    static void answerNextDialog(const std::function<void(QWidget*)>& answer);
    static void chooseFileNext(const QString& path);

private:
    Desktop m_desktop;
};

/// Whether the window's place on screen is taken by this panel, rather than by another tab.
bool isInFront(const QWidget& panel);

} // namespace cldeck::test
