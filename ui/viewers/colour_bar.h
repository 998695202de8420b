// The scale from a picture's colours to its values.
#pragma once

#include "ui/viewers/image_canvas.h"

namespace cldeck {

class ColourBar : public QWidget {
public:
    ColourBar();
    void setColouring(const ImageCanvas::Colouring& colouring);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ImageCanvas::Colouring m_colouring;
};

} // namespace cldeck
