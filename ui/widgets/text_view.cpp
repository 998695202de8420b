#include "ui/widgets/text_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPlainTextEdit>

namespace cldeck {

QPlainTextEdit* makeTextView(const char* objectName, const LiveText& name)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(objectName);
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    setLiveName(view, name);
    onTheme(view, [view] { view->setFont(codeFont()); });
    return view;
}

} // namespace cldeck
