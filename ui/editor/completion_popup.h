// The list of completions under a word. The editor keeps the focus.
#pragma once

#include "core/model/code_answer.h"

#include <QTreeWidget>

namespace cldeck {

class CompletionPopup : public QTreeWidget {
    Q_OBJECT
public:
    explicit CompletionPopup(QWidget* editor);

    /// `word` is the word's rectangle on the screen. With no completions, the popup hides.
    void offer(const std::vector<Completion>& completions, const QRect& word);
    void step(int rows);
    [[nodiscard]] QString choice() const;
};

/// Puts a popup below a rectangle on the screen, or above it if `above` is set or there is no room below.
void placeBeside(QWidget& popup, const QRect& place, bool above);

} // namespace cldeck
