#include "ui/viewers/buffer_grid.h"

#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace cldeck {

BufferGrid::BufferGrid(const char* objectName)
{
    setObjectName(objectName);
    setLiveName(this, [] { return tr("Contents of the buffer"); });
    setModel(&m_model);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ContiguousSelection);
    setCornerButtonEnabled(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(&m_model, &BufferModel::windowMoved, this, [this] {
        selectionModel()->clear();
        updateGeometries();
        verticalHeader()->viewport()->update();
        viewport()->update();
    });
    auto* copy = new QAction(this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    onLanguage(copy, [copy] { copy->setText(tr("Copy")); });
    connect(copy, &QAction::triggered, this, &BufferGrid::copySelection);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    onTheme(this, [this] {
        setFont(codeFont());
        verticalHeader()->setMinimumSectionSize(1);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    });
}

int BufferGrid::typicalLength(const Layout& layout, Radix radix)
{
    int length = 2;
    for (const Component& component : layout.components) {
        const auto bytes = static_cast<int>(scalarSize(component.scalar));
        const int decimal =
            std::array{4, 3, 6, 5, 11, 10, 20, 20, 8, 12, 22}.at(static_cast<std::size_t>(component.scalar));
        length += std::array{decimal, 2 * bytes, 8 * bytes}.at(static_cast<std::size_t>(radix)) + 2;
    }
    for (const Component& component : builtinLayout(layout.name) ? std::vector<Component>() : layout.components)
        length += static_cast<int>(component.path.size()) + 1;
    return std::min(length, 120);
}

void BufferGrid::display(const ViewedBuffer& buffer, Radix radix)
{
    const ViewedBuffer& before = m_model.buffer();
    const bool sameForm = buffer.count() == before.count() && buffer.rowWidth == before.rowWidth;
    const std::uint64_t first = m_model.firstElement();
    const auto current = currentElement();
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance('0') *
                                              typicalLength(buffer.layout, radix));
    m_model.display(buffer, radix);
    if (!sameForm)
        return;
    m_model.reveal(first);
    if (current)
        goTo(*current);
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void BufferGrid::rewind()
{
    ViewedBuffer empty = m_model.buffer();
    empty.source = {};
    m_model.display(empty, m_model.radix());
}

void BufferGrid::goTo(std::uint64_t element)
{
    const QModelIndex index = m_model.reveal(element);
    setCurrentIndex(index);
    scrollTo(index, PositionAtCenter);
}

std::optional<std::uint64_t> BufferGrid::currentElement() const
{
    return currentIndex().isValid() ? std::optional(m_model.elementAt(currentIndex())) : std::nullopt;
}

void BufferGrid::pairWith(BufferGrid& other)
{
    connect(verticalScrollBar(), &QScrollBar::valueChanged, other.verticalScrollBar(), &QScrollBar::setValue);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, other.horizontalScrollBar(), &QScrollBar::setValue);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, &other, [this, &other] {
        if (const auto element = currentElement(); element && element != other.currentElement())
            other.setCurrentIndex(other.m_model.reveal(*element));
    });
}

void BufferGrid::wheelEvent(QWheelEvent* event)
{
    // At an edge of the model's window, go on in the next one.
    const int position = verticalScrollBar()->value();
    if (event->angleDelta().y() < 0 && position == verticalScrollBar()->maximum() &&
        m_model.endElement() < m_model.buffer().count())
        goTo(m_model.endElement());
    else if (event->angleDelta().y() > 0 && position == 0 && m_model.firstElement() > 0)
        goTo(m_model.firstElement() - 1);
    else
        QTableView::wheelEvent(event);
}

void BufferGrid::copySelection()
{
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return;
    // Read from the ByteSource, because most of a large selection has never been on the screen.
    const QItemSelectionRange& range = selection.front();
    const ViewedBuffer& buffer = m_model.buffer();
    const Tile tile{m_model.elementAt(range.topLeft()), buffer.rowWidth, static_cast<std::uint64_t>(range.width()),
                    static_cast<std::uint64_t>(range.height())};
    constexpr std::uint64_t copyLimit = std::uint64_t{4} << 20U;
    if (tile.width * tile.height * buffer.layout.size > copyLimit) {
        QToolTip::showText(mapToGlobal(QPoint()), tr("This is too much to copy. Save the variable to a file instead."),
                           this);
        return;
    }
    buffer.source.ask(
        {Query::Kind::Tile, buffer.layout, tile},
        [layout = buffer.layout, count = buffer.count(), tile, radix = m_model.radix()](const Result<Answer>& answer) {
            std::string text;
            for (std::uint64_t cell = 0; answer && cell < answer->flags.size(); ++cell) {
                if (tile.first + (cell / tile.width * tile.pitch) + (cell % tile.width) < count)
                    text += formatElement(layout, &answer->bytes[cell * layout.size], radix) +
                            ((cell + 1) % tile.width == 0 ? "\n" : "\t");
            }
            QApplication::clipboard()->setText(qs(trimmed(text)));
        });
}

} // namespace cldeck
