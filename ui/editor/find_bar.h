// Find and replace, in a bar below the editor.
#pragma once

#include <QPointer>
#include <QRegularExpression>
#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace cldeck {

class CodeEditor;

class FindBar : public QWidget {
    Q_OBJECT
public:
    FindBar();

    /// `editor` is null if no file is open.
    void setEditor(CodeEditor* editor);
    /// A selection within one line becomes the search text.
    void open(bool replacing);
    void findNext(bool backwards = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        long start;
        long end;
        QRegularExpressionMatch found;
    };

    QToolButton* addSwitch(const char* name, const QString& face, const std::function<QString()>& meaning);
    void search();
    void select(long from, bool backwards);
    void replace(bool all);
    [[nodiscard]] std::string replacementFor(const Match& match) const;
    void dismiss();

    QPointer<CodeEditor> m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QWidget* m_replaceButtons;
    QToolButton* m_case;
    QToolButton* m_words;
    QToolButton* m_pattern;
    QLabel* m_count;
    QTimer m_later;
    std::vector<Match> m_matches;
};

} // namespace cldeck
