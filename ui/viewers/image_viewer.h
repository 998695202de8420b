// A buffer as a picture or a heat map, with the controls for its channels, range and slices.
#pragma once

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
    void display(const ViewedBuffer& buffer, bool heat);
    /// The automatic range comes from these statistics.
    void setStatistics(const Statistics& statistics);
    void focusOn(std::uint64_t element);

private:
    void applyColouring();

    ViewedBuffer m_buffer;
    Statistics m_statistics;
    bool m_heat = false;
    ImageCanvas* m_canvas;
    QComboBox* m_channel;
    QCheckBox* m_automatic;
    QSpinBox* m_slice;
    QLabel* m_range;
};

} // namespace cldeck
