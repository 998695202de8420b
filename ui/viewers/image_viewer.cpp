#include "ui/viewers/image_viewer.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

ImageViewer::ImageViewer()
    : m_canvas(new ImageCanvas), m_beside(new ImageCanvas), m_channel(new QComboBox), m_automatic(new QCheckBox),
      m_slice(new QSpinBox), m_range(new ColourBar)
{
    m_channel->setObjectName("imageChannel");
    m_slice->setObjectName("imageSlice");
    setLiveName(m_channel, [] { return tr("Channel"); });
    setLiveName(m_slice, [] { return tr("Slice"); });
    onLanguage(this, [this] {
        m_automatic->setText(tr("Automatic range"));
        m_slice->setPrefix(tr("Slice") + " ");
    });
    QLabel* pixel = plainLabel();
    pixel->setObjectName("imagePixel");
    QLabel* legend = mutedLabel([] { return tr("NaN is magenta, a mismatch red."); });
    for (QLabel* label : {pixel, legend})
        label->setWordWrap(true);
    m_beside->setObjectName("besideCanvas");
    for (const auto& [one, other] : {std::pair{m_canvas, m_beside}, {m_beside, m_canvas}}) {
        connect(one, &ImageCanvas::pointed, pixel, &QLabel::setText);
        connect(one, &ImageCanvas::moved, other, [leader = one, follower = other] { follower->follow(*leader); });
    }
    connect(m_channel, &QComboBox::activated, this, &ImageViewer::applyColouring);
    connect(m_automatic, &QCheckBox::clicked, this, &ImageViewer::applyColouring);
    connect(m_slice, &QSpinBox::valueChanged, this, &ImageViewer::applyColouring);

    auto* tools = new QWidget;
    tools->setFixedWidth(characterWidth(*this) * 32);
    auto* zooming = new QHBoxLayout;
    zooming->addWidget(m_channel, 1);
    const auto zoomBy = [this](double factor) {
        return [this, factor] { m_canvas->zoom(factor, QRectF(m_canvas->rect()).center()); };
    };
    zooming->addWidget(iconButton("zoom-in", [] { return tr("Zoom in"); }, zoomBy(2)));
    zooming->addWidget(iconButton("zoom-out", [] { return tr("Zoom out"); }, zoomBy(0.5)));
    zooming->addWidget(iconButton(
        "zoom-fit-best", [] { return tr("Show the whole picture"); },
        [this] {
            m_canvas->fit();
            m_beside->fit();
        }));
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(2);
    column->addLayout(zooming);
    for (QWidget* control : std::initializer_list<QWidget*>{m_slice, m_automatic, m_range, pixel})
        column->addWidget(control);
    column->addStretch();
    column->addWidget(legend);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_canvas, 1);
    row->addWidget(m_beside, 1);
    row->addWidget(tools);
    setFocusProxy(m_canvas);
}

void ImageViewer::display(const ViewedBuffer& buffer, const std::optional<ViewedBuffer>& beside, bool heat)
{
    if (buffer.layout != m_buffer.layout || heat != m_heat) {
        const auto& components = buffer.layout.components;
        m_channel->clear();
        if (components.size() > 1 && !heat)
            m_channel->addItem("RGB", -1);
        for (std::size_t channel = 0; channel < std::min<std::size_t>(components.size(), 256); ++channel)
            m_channel->addItem(qs(components.size() > 1 ? components[channel].path : buffer.layout.name),
                               static_cast<int>(channel));
        // Bytes are nearly always meant to range from 0 to 255.
        m_automatic->setChecked(heat || buffer.layout.commonScalar() != Scalar::UChar);
    }
    m_buffer = buffer;
    m_heat = heat;
    const std::uint64_t slices = buffer.sliceRows != 0 ? buffer.count() / (buffer.rowWidth * buffer.sliceRows) : 1;
    m_beside->setVisible(beside.has_value());
    m_canvas->display(buffer);
    m_beside->display(beside.value_or(buffer));
    m_slice->setRange(0, static_cast<int>(std::max<std::uint64_t>(slices, 1) - 1));
    m_slice->setVisible(slices > 1);
    applyColouring();
}

void ImageViewer::setStatistics(const Statistics& statistics)
{
    m_statistics = statistics;
    if (!m_buffer.layout.components.empty())
        applyColouring();
}

void ImageViewer::focusOn(std::uint64_t element)
{
    if (m_buffer.sliceRows != 0)
        m_slice->setValue(static_cast<int>(element / (m_buffer.rowWidth * m_buffer.sliceRows)));
    m_canvas->focusOn(element);
}

void ImageViewer::applyColouring()
{
    const int channel = m_channel->currentData().toInt();
    ImageCanvas::Colouring colouring{channel < 0 ? std::nullopt : std::optional<std::size_t>(channel), m_heat};
    colouring.slice = static_cast<std::uint64_t>(m_slice->value());
    if (m_automatic->isChecked() && m_statistics.maximum > m_statistics.minimum) {
        colouring.black = m_statistics.minimum;
        colouring.white = m_statistics.maximum;
    } else if (const Scalar scalar = m_buffer.layout.scalarAt(0); !isReal(scalar)) {
        colouring.white = scalarSize(scalar) == 2 ? 65535 : 255;
    }
    m_range->setColouring(colouring);
    m_beside->setColouring(colouring);
    m_canvas->setColouring(colouring);
}

} // namespace cldeck
