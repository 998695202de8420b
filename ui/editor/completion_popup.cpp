#include "ui/editor/completion_popup.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/symbol_icon.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QScreen>

#include <span>

namespace cldeck {

CompletionPopup::CompletionPopup(QWidget* editor) : QTreeWidget(editor)
{
    setObjectName("completions");
    setLiveName(this, [] { return tr("Completions"); });
    setWindowFlags(Qt::ToolTip);
    setFocusPolicy(Qt::NoFocus);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onTheme(this, [this] { setFont(codeFont()); });
}

void CompletionPopup::offer(const std::vector<Completion>& completions, const QRect& word)
{
    constexpr std::size_t kept = 200;
    constexpr int rowsShown = 9;
    clear();
    if (completions.empty()) {
        hide();
        return;
    }
    for (const auto& [name, kind, detail] : std::span(completions).first(std::min(completions.size(), kept))) {
        auto* item = new QTreeWidgetItem(this, {qs(name), qs(detail)});
        item->setIcon(0, symbolIcon(kind));
        item->setForeground(1, colour(Role::Muted));
    }
    setCurrentItem(topLevelItem(0));
    const int character = fontMetrics().horizontalAdvance('m');
    setColumnWidth(0, std::min(sizeHintForColumn(0) + character, 40 * character));
    resize(columnWidth(0) + std::min(sizeHintForColumn(1), 50 * character) + (3 * character),
           (std::min(topLevelItemCount(), rowsShown) * sizeHintForRow(0)) + (2 * frameWidth()));
    placeBeside(*this, word.translated(-3 * character, 0), false);
    show();
}

void CompletionPopup::step(int rows)
{
    const int count = topLevelItemCount();
    const int wanted = indexOfTopLevelItem(currentItem()) + rows;
    setCurrentItem(topLevelItem(std::abs(rows) == 1 ? (wanted + count) % count : std::clamp(wanted, 0, count - 1)));
}

QString CompletionPopup::choice() const
{
    return currentItem() != nullptr ? currentItem()->text(0) : QString();
}

void placeBeside(QWidget& popup, const QRect& place, bool above)
{
    const QRect screen = popup.parentWidget()->screen()->availableGeometry();
    const int over = place.top() - popup.height() - 2;
    const bool goesAbove = over >= screen.top() && (above || place.bottom() + popup.height() > screen.bottom());
    popup.move(std::max(screen.left(), std::min(place.left(), screen.right() - popup.width())),
               goesAbove ? over : place.bottom() + 2);
}

} // namespace cldeck
