// PNG files, against Qt's reader and writer.
#include "core/data/fill.h"
#include "core/formats/png.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>

namespace cldeck::test {

class PicturesTest : public QObject {
    Q_OBJECT
private slots:
    void pngAgreesWithQt()
    {
        QImage image(2, 1, QImage::Format_RGB888);
        image.setPixel(0, 0, qRgb(255, 0, 51));
        image.setPixel(1, 0, qRgb(1, 2, 3));
        QBuffer buffer;
        QVERIFY(image.save(&buffer, "PNG"));
        const std::string file = buffer.data().toStdString();
        QCOMPARE(parsePng(file, {vectorLayout(Scalar::UChar, 4), 100}).value().bytes,
                 Bytes("\xFF\0\x33\xFF\1\2\3\xFF", 8));
        const Layout colour = vectorLayout(Scalar::Float, 3);
        QCOMPARE(formatElement(colour, parsePng(file, {colour, 100}).value().bytes.data()), "(1, 0, 0.2)");
        VERIFY_ERROR(parsePng(file, {vectorLayout(Scalar::UChar, 1), 100, 2}), "do not fit the type uchar");

        const Layout grey = vectorLayout(Scalar::UShort, 1);
        const auto written = formatPng(grey, {packNumbers(grey, std::vector<Number>{258.0, 65535.0}).value(), {1, 2}});
        const QImage back = QImage::fromData(QByteArray::fromStdString(written.value()));
        QCOMPARE(back.size(), QSize(1, 2));
        QCOMPARE(back.pixelColor(0, 0).rgba64().red(), 258);
    }
};

CLDECK_SUITE(PicturesTest)

} // namespace cldeck::test

#include "test_pictures.moc"
