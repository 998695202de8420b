#include "ui/viewers/buffer_viewer.h"

#include "core/base/strings.h"
#include "core/data/expression.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace cldeck {
namespace {

constexpr int widestRow = 16384;

/// The characters that an element's text takes, as a rule.
int typicalLength(const Layout& layout)
{
    int length = 1;
    for (const Component& component : layout.components)
        length += std::array{5, 4, 7, 6, 11, 11, 20, 20, 8, 13, 22}.at(static_cast<std::size_t>(component.scalar)) + 1;
    return std::min(length, 120);
}

} // namespace

BufferViewer::BufferViewer()
    : m_grid(new QTableView), m_placeholder(new Placeholder(m_grid)), m_tools(new QHBoxLayout),
      m_rowWidth(new QSpinBox), m_index(filterEdit([] { return tr("Go to index"); })),
      m_earlier(iconButton(
          "go-up-skip", [] { return tr("Earlier rows"); }, [this] { goTo(m_model.firstElement() - 1); })),
      m_later(iconButton("go-down-skip", [] { return tr("Later rows"); }, [this] { goTo(m_model.endElement()); }))
{
    m_grid->setObjectName("bufferGrid");
    setLiveName(m_grid, [] { return tr("Contents of the buffer"); });
    m_grid->setModel(&m_model);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_grid->setCornerButtonEnabled(false);
    m_grid->setWordWrap(false);
    m_grid->setTabKeyNavigation(false);
    m_grid->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    auto* copy = new QAction(m_grid);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    onLanguage(copy, [copy] { copy->setText(tr("Copy")); });
    connect(copy, &QAction::triggered, this, &BufferViewer::copySelection);
    m_grid->addAction(copy);
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    onTheme(this, [this] {
        m_grid->setFont(codeFont());
        m_grid->verticalHeader()->setMinimumSectionSize(1);
        m_grid->verticalHeader()->setDefaultSectionSize(m_grid->fontMetrics().height() + 4);
    });

    m_rowWidth->setRange(1, widestRow);
    setLiveName(m_rowWidth, [] { return tr("Row width"); });
    m_index->setObjectName("bufferIndex");
    m_index->setMaximumWidth(fontMetrics().averageCharWidth() * 24);
    connect(m_rowWidth, &QSpinBox::valueChanged, &m_model, &BufferModel::setColumns);
    connect(m_index, &QLineEdit::returnPressed, this, &BufferViewer::goToTyped);
    connect(&m_model, &BufferModel::modelReset, this, &BufferViewer::refreshWindow);
    connect(&m_model, &BufferModel::failed, this, [this](const Message& why) { m_placeholder->explain(live(why)); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 6, 3);
    bar->setSpacing(6);
    bar->addLayout(m_tools, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{mutedLabel([] { return tr("Row width"); }), m_rowWidth,
                                                            m_index, m_earlier, m_later})
        bar->addWidget(control);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_grid);
}

void BufferViewer::display(const ByteSource& source, const Layout& layout, std::uint64_t rowWidth,
                           std::optional<std::uint64_t> marked)
{
    const bool sameForm = source.size == m_model.source().size && layout == m_model.layout();
    const std::uint64_t first = m_model.firstElement();
    const int scrolled = m_grid->verticalScrollBar()->value();
    if (!sameForm) {
        const int length = typicalLength(layout);
        const QSignalBlocker blocker(m_rowWidth);
        m_rowWidth->setValue(rowWidth > 0 && rowWidth <= widestRow
                                 ? static_cast<int>(rowWidth)
                                 : static_cast<int>(std::bit_floor(130U / static_cast<unsigned>(length))));
        m_grid->horizontalHeader()->setDefaultSectionSize(m_grid->fontMetrics().horizontalAdvance('0') * length);
    }
    m_model.display(source, layout, m_rowWidth->value());
    m_model.setMarked(marked);
    m_placeholder->showContent();
    if (marked) {
        goTo(*marked);
    } else if (sameForm) {
        m_model.reveal(first);
        m_grid->verticalScrollBar()->setValue(scrolled);
    }
}

void BufferViewer::goTo(std::uint64_t element)
{
    const QModelIndex index = m_model.reveal(element);
    m_grid->setCurrentIndex(index);
    m_grid->scrollTo(index, QAbstractItemView::PositionAtCenter);
}

void BufferViewer::goToTyped()
{
    const auto index = evaluateInteger(m_index->text().toStdString(), {});
    if (index && *index >= 0 && static_cast<std::uint64_t>(*index) < m_model.count())
        goTo(static_cast<std::uint64_t>(*index));
    else
        QToolTip::showText(m_index->mapToGlobal(m_index->rect().bottomLeft()),
                           tr("Give an index from 0 to %1.").arg(m_model.count() - 1), m_index);
}

void BufferViewer::refreshWindow()
{
    const bool earlier = m_model.firstElement() > 0;
    const bool later = m_model.endElement() < m_model.count();
    for (const auto& [button, enabled] : {std::pair{m_earlier, earlier}, {m_later, later}}) {
        button->setVisible(earlier || later);
        button->setEnabled(enabled);
    }
}

void BufferViewer::copySelection()
{
    const QItemSelection selection = m_grid->selectionModel()->selection();
    if (selection.isEmpty())
        return;
    // From the source, because most of a large selection has never been on the screen.
    const QItemSelectionRange& range = selection.front();
    const Layout layout = m_model.layout();
    const std::uint64_t first = m_model.elementAt(range.topLeft());
    const std::uint64_t end = std::min(m_model.count(), m_model.elementAt(range.bottomRight()) + 1);
    constexpr std::uint64_t copyLimit = std::uint64_t{4} << 20U;
    if (first >= end || (end - first) * layout.size > copyLimit) {
        QToolTip::showText(m_grid->mapToGlobal(QPoint()),
                           tr("This is too much to copy. Save the variable to a file instead."), m_grid);
        return;
    }
    const auto columns = static_cast<std::uint64_t>(m_model.columnCount());
    const auto width = static_cast<std::uint64_t>(range.width());
    m_model.source().read(first * layout.size, (end - first) * layout.size,
                          [layout, columns, width](const Result<Bytes>& bytes) {
                              std::string text;
                              for (std::uint64_t index = 0; bytes && index < bytes->size() / layout.size; ++index) {
                                  if (index % columns < width)
                                      text += formatElement(layout, &(*bytes)[index * layout.size]) +
                                              (index % columns + 1 == width ? "\n" : "\t");
                              }
                              QApplication::clipboard()->setText(qs(trimmed(text)));
                          });
}

} // namespace cldeck
