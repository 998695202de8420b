// The list of completions under a word. The editor keeps the focus.
#pragma once

#include "core/model/code_answer.h"

#include <QTreeWidget>

namespace cldeck {

class CompletionPopup : public QTreeWidget {
    Q_OBJECT
public:
    explicit CompletionPopup(QWidget* editor);

    /// `word` is where the word is on the screen. With nothing to offer, it hides.
    void offer(const std::vector<Completion>& completions, const QRect& word);
    void step(int rows);
    [[nodiscard]] QString choice() const;
};

/// Puts a window below a place on the screen, or above it if that is wished or there is no room.
void placeBeside(QWidget& popup, const QRect& place, bool above);

} // namespace cldeck
