// A buffer as a picture or a heat map, with the controls for its channels, range and slices.
#pragma once

#include "ui/viewers/colour_bar.h"
#include "ui/viewers/image_canvas.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace cldeck {

class ImageViewer : public QWidget {
    Q_OBJECT
public:
    ImageViewer();

    [[nodiscard]] ImageCanvas& canvas() const { return *m_canvas; }
    /// `beside` is shown to the right, with the same zoom and colours.
    void display(const ViewedBuffer& buffer, const std::optional<ViewedBuffer>& beside, bool heat);
    /// The automatic range comes from these statistics.
    void setStatistics(const Statistics& statistics);
    void focusOn(std::uint64_t element);

private:
    void applyColouring();

    ViewedBuffer m_buffer;
    Statistics m_statistics;
    bool m_heat = false;
    ImageCanvas* m_canvas;
    ImageCanvas* m_beside;
    QComboBox* m_channel;
    QCheckBox* m_automatic;
    QSpinBox* m_slice;
    ColourBar* m_range;
};

} // namespace cldeck
