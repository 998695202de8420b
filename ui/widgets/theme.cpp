#include "ui/widgets/theme.h"
#include "core/base/platform.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStandardPaths>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace cldeck {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

// In the order of Role.
constexpr auto shades = std::to_array<Shades>({
    {0xF2F3F5, 0x262A30}, // Window
    {0xFFFFFF, 0x1B1E23}, // Base
    {0xF6F8FA, 0x22262C}, // Stripe
    {0xD0D4DA, 0x3D434C}, // Border
    {0x1E232A, 0xE2E5EA}, // Text
    {0x636B76, 0x98A1AD}, // Muted
    {0x9AA1AB, 0x666E7A}, // Inactive
    {0x1667C9, 0x5CA6F5}, // Accent
    {0xFFFFFF, 0x0F1720}, // OnAccent
    {0xCFE3FB, 0x2C4665}, // Selection
    {0xBE2230, 0xFF8A8A}, // Error
    {0xFDEBEC, 0x45262B}, // ErrorBackground
    {0x865800, 0xEBC062}, // Warning
    {0xFFF5DA, 0x3E3520}, // WarningBackground
    {0x19753A, 0x6BD08C}, // Success
    {0xE3F6E8, 0x1F3B2A}, // SuccessBackground
    {0xE6F0FC, 0x22344B}, // NoticeBackground
    {0x8B30B8, 0xD49BF2}, // Keyword
    {0x0A7080, 0x5ECAD4}, // Type
    {0x1559B5, 0x85B9F7}, // Builtin
    {0xAB4E00, 0xF0A868}, // Literal
    {0x237A33, 0x9BD48A}, // String
    {0x8A5A24, 0xD9B98A}, // Directive
});
static_assert(shades.size() == static_cast<std::size_t>(Role::Directive) + 1);

/// Fusion, which is the one style that draws from the palette alone, with more spacing and fewer gradients.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_ItemViewItem ? size.expandedTo({0, option->fontMetrics.height() + 7}) : size;
    }

    // A wheel that passes over a control must scroll the page, and not change a value unseen.
    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox")) {
            widget->setFocusPolicy(Qt::StrongFocus);
            widget->installEventFilter(this);
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool passes = event->type() == QEvent::Wheel &&
                            (watched->inherits("QComboBox") || !qobject_cast<QWidget*>(watched)->hasFocus());
        if (passes)
            event->ignore();
        return passes;
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element != CE_ToolBar) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        const QRect& area = option->rect;
        painter->setPen(colour(Role::Border));
        painter->drawLine(option->state.testFlag(State_Horizontal) ? area.bottomLeft() : area.topRight(),
                          area.bottomRight());
    }
};

QPalette makePalette()
{
    QPalette palette(colour(Role::Window), colour(Role::Window));
    const std::initializer_list<std::pair<QPalette::ColorRole, Role>> roles = {
        {QPalette::Base, Role::Base},
        {QPalette::AlternateBase, Role::Stripe},
        {QPalette::ToolTipBase, Role::Base},
        {QPalette::ToolTipText, Role::Text},
        {QPalette::PlaceholderText, Role::Muted},
        {QPalette::Link, Role::Accent},
        {QPalette::Highlight, Role::Accent},
        {QPalette::HighlightedText, Role::OnAccent},
        {QPalette::Mid, Role::Border}};
    for (const auto& [qtRole, role] : roles)
        palette.setColor(qtRole, colour(role));
    QColor disabled = colour(Role::Muted);
    disabled.setAlpha(170);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour(Role::Text));
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    return palette;
}

} // namespace

QColor colour(Role role)
{
    const Shades& pair = shades.at(static_cast<std::size_t>(role));
    return {Theme::instance().isDark() ? pair.dark : pair.light};
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows' own choice is the thin Courier New, and the editor takes one name that must exist.
    static const QStringList families = {"Cascadia Mono", "Consolas", "DejaVu Sans Mono"};
    if (const auto found = std::ranges::find_if(families, QFontDatabase::hasFamily);
        platform::isWindows && found != families.end())
        font.setFamily(*found);
    if (const QString& family = Theme::instance().codeFamily(); !family.isEmpty())
        font.setFamily(family);
    font.setStyleHint(QFont::Monospace);
    font.setFixedPitch(true);
    font.setPointSize(Theme::instance().codePointSize());
    return font;
}

QIcon themeIcon(const char* name)
{
    return QIcon::fromTheme(name);
}

void tint(QWidget* widget, Role role)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour(role));
    palette.setColor(QPalette::Text, colour(role));
    widget->setPalette(palette);
}

Theme::Theme() : m_systemIsDark(QApplication::palette().window().color().lightness() < 128)
{
    QApplication::setStyle(new Style);
    QIcon::setThemeSearchPaths(
        QIcon::themeSearchPaths() +
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "icons", QStandardPaths::LocateDirectory));
}

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

void Theme::apply(bool dark, int codePointSize, const QString& codeFamily)
{
    m_codeFamily = codeFamily;
    m_dark = dark;
    m_codePointSize = codePointSize;
    QIcon::setThemeName(dark ? "breeze-dark" : "breeze");
    QApplication::setPalette(makePalette());
    QToolTip::setPalette(makePalette());
    emit changed();
}

void onTheme(QObject* owner, const std::function<void()>& update)
{
    QObject::connect(&Theme::instance(), &Theme::changed, owner, update);
    update();
}

} // namespace cldeck
