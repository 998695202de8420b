// The help that pops up in one document: completions, the signature of a call, and what a name is.
#pragma once

#include "ui/editor/assistance.h"

class QKeyEvent;

namespace cldeck {

class CodeEditor;
class CompletionPopup;
class Document;

class EditorHelp : public QObject {
    Q_OBJECT
public:
    /// The object becomes the document's child.
    EditorHelp(Document& document, Assistance& assistance, const Documents& documents);

    // These actions work at the cursor.
    void complete();
    void showSignature();
    void showInfo();
    void goToDefinition();

signals:
    void locationWanted(const cldeck::Location& location);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask(Question question, long position, const std::function<void(const CodeAnswer&)>& receive);
    void onTyped(int character);
    void followCursor();
    bool takeKey(const QKeyEvent& event);
    void accept();
    void showInfoAt(long position);
    void showHint(QLabel& hint, const QString& code, const Message& remark, long position);
    void dismiss();

    Document& m_document;
    CodeEditor& m_editor;
    Assistance& m_assistance;
    const Documents& m_documents;
    CompletionPopup* m_popup;
    QLabel* m_signature;
    QLabel* m_info;
    long m_word = -1; // The start of the word that completions were requested for.
    std::vector<Completion> m_completions;
    bool m_inCall = false;
    long m_subject = -1; // The start of the word that Quick Info was requested for.
};

} // namespace cldeck
