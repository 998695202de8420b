// A message that stays in place, with the buttons that deal with it. It stands in for every modal error box.
#pragma once

#include "ui/widgets/text.h"

#include <QFrame>

class QHBoxLayout;
class QToolButton;

namespace cldeck {

class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Tone : std::uint8_t { Notice, Warning, Error };

    struct Choice {
        LiveText text;
        std::function<void()> act;
    };

    explicit Banner(const char* objectName, QWidget* parent = nullptr);

    /// Choosing one of the choices also clears the banner.
    void say(Tone tone, LiveText text, std::vector<Choice> choices = {});
    void clear();
    /// Clears a message that only reports how something ended. A warning or a question stays.
    void clearOutcome();
    void setClosable(bool closable);

    /// Empty while the banner is cleared.
    [[nodiscard]] QString text() const;

private:
    void refresh();

    Tone m_tone = Tone::Notice;
    LiveText m_text;
    std::vector<Choice> m_choices;
    QLabel* m_icon;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
    QToolButton* m_close;
};

} // namespace cldeck
