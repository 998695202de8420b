// Real applications give the same output recorded as plain, and the calls that an independent layer counts.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

constexpr const char* pyOpenClScript = R"(
import numpy as np, pyopencl as cl, pyopencl.array
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
values = pyopencl.array.to_device(queue, np.arange(1000, dtype=np.int32))
print(pyopencl.array.sum(values * 3).get())
)";

constexpr const char* openCvScript = R"(
import cv2, numpy as np, time, zlib
picture = cv2.UMat((np.arange(128 * 128) % 251).astype(np.uint8).reshape(128, 128))
turned = cv2.transpose(picture)
change = cv2.absdiff(picture, turned)
flipped = cv2.flip(change, 1)
print(cv2.ocl.useOpenCL(), zlib.crc32(flipped.get()))
time.sleep(1)  # Its callbacks release kernels and buffers, and must race neither with us nor with the exit.
)";

/// Measurements differ from run to run.
QString withoutFigures(QString output)
{
    return output.replace(QRegularExpression("\\d+\\.\\d+ us"), "N us");
}

} // namespace

class CliRecordApplicationsTest : public QObject {
    Q_OBJECT
private slots:
    void theSameOutputAndTheSameCount_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("expected");
        QTest::newRow("clpeak") << QStringList{"clpeak", "--kernel-latency"} << "Kernel launch latency";
        QTest::newRow("pyopencl") << QStringList{"env", "PYOPENCL_NO_CACHE=1", "/usr/bin/python3", "-c", pyOpenClScript}
                                  << "1498500";
        QTest::newRow("ffmpeg") << ffmpegCommand() << "MD5=";
        QTest::newRow("opencv") << QStringList{"env",
                                               "OPENCV_OPENCL_DEVICE=:CPU:",
                                               "OPENCV_OPENCL_CACHE_ENABLE=0",
                                               "/usr/bin/python3",
                                               "-c",
                                               openCvScript}
                                << "True ";
    }

    void theSameOutputAndTheSameCount()
    {
        QFETCH(QStringList, command);
        QFETCH(QString, expected);
        const Sandbox box;
        qputenv("POCL_CACHE_DIR", box.path("cold").toUtf8());
        const Recorded cold(box, command);
        const Recorded warm(box, command);
        qputenv("OPENCL_LAYERS", Sandbox::program("libcounting_layer.so").toUtf8());
        const CliResult plain = box.run(command);
        VERIFY_STATUS(plain, 0);
        VERIFY_CONTAINS(plain.out, expected);
        QMap<QString, int> counted;
        for (const QByteArray& name : box.read("calls.txt").split('\n'))
            ++counted[name];
        counted.remove("");
        for (const Recorded* recorded : {&cold, &warm}) {
            VERIFY_STATUS(recorded->run, 0);
            QCOMPARE(withoutFigures(recorded->run.out), withoutFigures(plain.out));
            QVERIFY2(recorded->report["complete"].toBool(), qPrintable(recorded->remarks()));
            QCOMPARE(recorded->counts().keys(), counted.keys());
            QCOMPARE(recorded->counts().values(), counted.values());
            QVERIFY2(!recorded->report.out.contains("\"severity\": \"error\""),
                     recorded->report.out.right(2000).toUtf8());
            const QJsonValue kernel = recorded->report["kernels"][0];
            QVERIFY(kernel["total_ns"].toInteger() > 0 && kernel["timed"] == kernel["count"]);
        }
    }
};

CLDECK_SUITE(CliRecordApplicationsTest)

} // namespace cldeck::test

#include "test_cli_record_applications.moc"
