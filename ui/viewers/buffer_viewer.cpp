#include "ui/viewers/buffer_viewer.h"

#include "core/base/units.h"
#include "core/data/expression.h"
#include "ui/viewers/buffer_grid.h"
#include "ui/viewers/buffer_plot.h"
#include "ui/viewers/image_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

constexpr int widestRow = 65536;

QString statisticsText(const Statistics& statistics)
{
    const auto number = [&statistics](double value) {
        return statistics.finite > 0 ? QString::number(value, 'g', 7) : "—";
    };
    return BufferViewer::tr("Minimum %1, maximum %2, mean %3, NaN: %4, Inf: %5")
        .arg(number(statistics.minimum), number(statistics.maximum), number(statistics.mean),
             qs(formatCount(statistics.nans)), qs(formatCount(statistics.infinities)));
}

} // namespace

BufferViewer::BufferViewer(TypeResolver resolver)
    : m_resolver(std::move(resolver)), m_grid(new BufferGrid("bufferGrid")), m_besideGrid(new BufferGrid("besideGrid")),
      m_captions{mutedLabel(), mutedLabel()}, m_image(new ImageViewer), m_plot(new BufferPlot),
      m_views(new QStackedWidget), m_placeholder(new Placeholder(m_views)), m_tools(new QHBoxLayout),
      m_view(new QComboBox), m_type(new QComboBox), m_rowWidth(new QSpinBox),
      m_index(filterEdit([] { return tr("Go to index"); })),
      m_wanted(filterEdit([] { return tr("Find a value or nan"); })),
      m_nextMismatch(iconButton(
          "go-next", [] { return tr("Next mismatch"); }, [this] { findNextMismatch(); })),
      m_footer(mutedLabel())
{
    auto* grids = new QSplitter;
    for (const auto& [caption, grid] : {std::pair(m_captions[0], m_grid), std::pair(m_captions[1], m_besideGrid)}) {
        auto* side = new QWidget;
        caption->setObjectName(grid->objectName() + "Caption");
        caption->setIndent(characterWidth(*this));
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        tightColumn(side)->addWidget(caption);
        side->layout()->addWidget(grid);
        grids->addWidget(side);
    }
    grids->setSizes({1000, 1000});
    m_grid->pairWith(*m_besideGrid);
    m_besideGrid->pairWith(*m_grid);
    for (QWidget* page : std::initializer_list<QWidget*>{grids, m_image, m_plot})
        m_views->addWidget(page);
    connect(&m_grid->elements(), &BufferModel::failed, this,
            [this](const Message& why) { m_placeholder->explain(live(why)); });
    connect(&m_image->canvas(), &ImageCanvas::elementChosen, this, [this](std::uint64_t element) {
        m_view->setCurrentIndex(0);
        goTo(element);
    });
    addControls();

    QHBoxLayout* top = controlBar();
    top->addLayout(m_tools, 1);
    QHBoxLayout* bottom = controlBar();
    bottom->addWidget(m_footer, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_nextMismatch, m_view, m_type})
        top->addWidget(control);
    for (QWidget* control :
         std::initializer_list<QWidget*>{mutedLabel([] { return tr("Row width"); }), m_rowWidth, m_index, m_wanted})
        bottom->addWidget(control);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(top);
    column->addWidget(m_placeholder, 1);
    column->addLayout(bottom);
    setFocusProxy(m_grid);
}

void BufferViewer::addControls()
{
    m_view->setObjectName("bufferView");
    m_type->setObjectName("bufferType");
    m_index->setObjectName("bufferIndex");
    m_wanted->setObjectName("bufferFind");
    m_footer->setObjectName("bufferFooter");
    m_footer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_footer->setWordWrap(true);
    m_footer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_type->setEditable(true);
    m_type->setInsertPolicy(QComboBox::NoInsert);
    m_type->setCompleter(nullptr);
    for (const auto& name : builtinTypeNames())
        m_type->addItem(qs(name));
    for (QLineEdit* edit : {m_index, m_wanted})
        edit->setClearButtonEnabled(false);
    m_rowWidth->setRange(1, widestRow);
    m_rowWidth->setKeyboardTracking(false);
    m_index->setMaximumWidth(characterWidth(*this) * 23);
    m_wanted->setMaximumWidth(characterWidth(*this) * 27);
    setLiveChoices(
        m_view, [] { return tr("View"); },
        [] {
            return QStringList{tr("Decimal"),  tr("Hexadecimal"), tr("Bits"),     tr("Picture"),
                               tr("Heat map"), tr("Histogram"),   tr("Line plot")};
        });
    setLiveName(m_rowWidth, [] { return tr("Row width"); });
    onLanguage(this, [this] {
        m_type->setToolTip(tr("Read the bytes as another type: a built-in one, one of the source, or struct { … }"));
        m_type->setAccessibleName(m_type->toolTip());
        m_type->lineEdit()->setAccessibleName(m_type->toolTip());
        remark(m_statistics);
    });
    connect(m_view, &QComboBox::currentIndexChanged, this, &BufferViewer::refreshView);
    connect(m_rowWidth, &QSpinBox::valueChanged, this, &BufferViewer::refreshView);
    connect(m_type, &QComboBox::activated, this, &BufferViewer::reinterpret);
    connect(m_type->lineEdit(), &QLineEdit::returnPressed, this, &BufferViewer::reinterpret);
    connect(m_index, &QLineEdit::returnPressed, this, &BufferViewer::goToTyped);
    connect(m_wanted, &QLineEdit::returnPressed, this, &BufferViewer::findTyped);
}

BufferViewer::View BufferViewer::view() const
{
    return static_cast<View>(m_view->currentIndex());
}

ViewedBuffer BufferViewer::viewed() const
{
    ViewedBuffer buffer{m_content.source, m_layout, static_cast<std::uint64_t>(m_rowWidth->value())};
    // Slices and work-groups hold only for the grid as it was declared.
    const auto& shape = m_content.shape;
    if (m_layout.size == m_content.layout.size && !shape.empty() && shape.front() == buffer.rowWidth) {
        buffer.sliceRows = shape.size() > 2 ? shape[1] : 0;
        buffer.group = m_content.hasMismatches ? m_content.group : std::vector<std::uint64_t>();
    }
    return buffer;
}

void BufferViewer::display(const Content& content)
{
    if (content.source.size != m_content.source.size || content.layout != m_content.layout ||
        content.shape != m_content.shape) {
        const QSignalBlocker keepWidth(m_rowWidth);
        const QSignalBlocker keepView(m_view);
        m_layout = content.layout;
        m_type->setCurrentText(qs(m_layout.name));
        const auto fitting =
            std::bit_floor(120U / static_cast<unsigned>(BufferGrid::typicalLength(m_layout, Radix::Decimal)));
        m_rowWidth->setValue(static_cast<int>(
            content.shape.size() > 1 && content.shape.front() <= widestRow ? content.shape.front() : fitting));
        const bool drawsLine = content.shape.size() < 2 && (view() == View::Picture || view() == View::HeatMap);
        if (content.isPicture != m_content.isPicture || drawsLine)
            m_view->setCurrentIndex(static_cast<int>(content.isPicture ? View::Picture : View::Decimal));
    }
    m_content = content;
    m_nextMismatch->setVisible(content.hasMismatches);
    refreshAll();
}

void BufferViewer::rewind()
{
    m_grid->rewind();
    m_besideGrid->rewind();
}

void BufferViewer::refreshAll()
{
    m_queries.forget();
    m_statistics = {};
    remark({});
    refreshView();
    // Queued, so that the rows on screen are asked for first.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_queries.ask(m_content.source, {Query::Kind::Statistics, m_layout}, [this](const Result<Answer>& answer) {
                if (!answer)
                    return;
                m_statistics = [statistics = answer->statistics.front()] { return statisticsText(statistics); };
                m_image->setStatistics(answer->statistics.front());
                remark(m_statistics);
            });
        },
        Qt::QueuedConnection);
}

void BufferViewer::refreshView()
{
    if (!m_content.source.ask)
        return;
    m_placeholder->showContent();
    const View chosen = view();
    const ViewedBuffer buffer = viewed();
    const Radix radix = chosen <= View::Bits ? static_cast<Radix>(chosen) : Radix::Decimal;
    ViewedBuffer beside = buffer;
    beside.source = m_content.beside.value_or(ByteSource());
    m_grid->display(buffer, radix);
    m_besideGrid->display(beside, radix);
    m_besideGrid->parentWidget()->setVisible(m_content.beside.has_value());
    for (std::size_t side = 0; QLabel * caption : m_captions) {
        caption->setText(m_content.captions.at(side++));
        caption->setVisible(m_content.beside && !caption->text().isEmpty());
    }
    if (chosen <= View::Bits) {
        m_views->setCurrentIndex(0);
    } else if (chosen <= View::HeatMap) {
        m_views->setCurrentWidget(m_image);
        m_image->display(buffer, m_content.beside ? std::optional(beside) : std::nullopt, chosen == View::HeatMap);
    } else {
        m_views->setCurrentWidget(m_plot);
        m_plot->display(buffer, chosen == View::Histogram ? Query::Kind::Histogram : Query::Kind::Envelope);
    }
}

void BufferViewer::showEvent(QShowEvent*)
{
    // A picture fetches nothing while it is hidden.
    if (m_views->currentWidget() == m_image)
        refreshView();
}

void BufferViewer::reinterpret()
{
    const QString name = m_type->currentText().trimmed();
    const auto use = [self = QPointer(this), name](const Result<Layout>& layout) {
        if (!self || self->m_type->currentText().trimmed() != name)
            return;
        if (!layout) {
            self->remark(live(layout.error().message));
        } else if (layout->size > self->m_content.source.size) {
            self->remark([] { return tr("The type is larger than the buffer."); });
        } else {
            self->m_layout = *layout;
            self->refreshAll();
        }
    };
    if (const auto layout = name == qs(m_content.layout.name) ? m_content.layout : builtinLayout(name.toStdString()))
        use(*layout);
    else
        m_resolver(name.toStdString(), use);
}

void BufferViewer::select(std::uint64_t element)
{
    m_grid->goTo(element * m_content.layout.size / m_layout.size);
}

std::optional<std::uint64_t> BufferViewer::currentOffset() const
{
    const auto element = m_grid->currentElement();
    return element ? std::optional(*element * m_layout.size) : std::nullopt;
}

void BufferViewer::addElementAction(QAction* action)
{
    m_grid->addAction(action);
}

void BufferViewer::goTo(std::uint64_t element)
{
    if (view() > View::HeatMap)
        m_view->setCurrentIndex(0);
    m_grid->goTo(element);
    if (view() > View::Bits)
        m_image->focusOn(element);
    remark(m_statistics);
}

void BufferViewer::goToTyped()
{
    const auto index = evaluateInteger(m_index->text().toStdString(), {});
    const std::uint64_t count = viewed().count();
    if (index && *index >= 0 && std::cmp_less(*index, count))
        goTo(static_cast<std::uint64_t>(*index));
    else
        remark([count] { return tr("Give an index from 0 to %1.").arg(count - 1); });
}

void BufferViewer::findTyped()
{
    const std::string text = m_wanted->text().trimmed().toStdString();
    if (const auto value = parseNumber(text))
        find({.kind = Query::Kind::FindValue, .layout = m_layout, .value = *value});
    else
        remark(live(Message::tr("\"%1\" is not a number.").with(text)));
}

void BufferViewer::find(Query query)
{
    const auto current = m_grid->currentElement();
    query.first = current ? *current + 1 : 0;
    m_queries.ask(m_content.source, query, [this](const Result<Answer>& answer) {
        if (answer && answer->found)
            goTo(*answer->found);
        else
            remark(answer ? LiveText([] { return tr("Nothing was found."); }) : live(answer.error().message));
    });
}

void BufferViewer::remark(const LiveText& text)
{
    m_footer->setText(text ? text() : QString());
    m_footer->setToolTip(plainTip(m_footer->text()));
}

void builtinTypesOnly(const std::string& type, const std::function<void(const Result<Layout>&)>& receive)
{
    receive(badInput(Message::tr("Only built-in types can be used here, and \"%1\" is none.").with(type)));
}

} // namespace cldeck
