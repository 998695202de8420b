// The light and dark themes, as named colour roles that feed the widgets, the editor and the charts alike.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

#include <functional>

namespace cldeck {

enum class Role : std::uint8_t {
    Window,
    Base,
    Stripe,
    Border,
    Text,
    Muted,
    Inactive,
    Accent,
    OnAccent,
    Selection,
    Error,
    ErrorBackground,
    Warning,
    WarningBackground,
    Success,
    SuccessBackground,
    NoticeBackground,
    Keyword,
    Type,
    Builtin,
    Literal,
    String,
    Directive,
};

QColor colour(Role role);
QFont codeFont();
/// Returns a Breeze icon, which follows the theme.
QIcon themeIcon(const char* name);
/// Sets a widget's text colour. Call it from onTheme().
void tint(QWidget* widget, Role role);

class Theme : public QObject {
    Q_OBJECT
public:
    static Theme& instance();

    void apply(bool dark, int codePointSize, const QString& codeFamily = {});
    [[nodiscard]] bool isDark() const { return m_dark; }
    [[nodiscard]] const QString& codeFamily() const { return m_codeFamily; }
    [[nodiscard]] int codePointSize() const { return m_codePointSize; }
    /// Whether the desktop's own palette was dark, before ours replaced it.
    [[nodiscard]] bool systemIsDark() const { return m_systemIsDark; }

signals:
    void changed();

private:
    Theme();

    bool m_systemIsDark;
    bool m_dark = false;
    int m_codePointSize = 10;
    QString m_codeFamily;
};

/// Calls `update` now, and after each change of theme for as long as `owner` lives.
void onTheme(QObject* owner, const std::function<void()>& update);

} // namespace cldeck
