// Every image format that a driver offers has the pixel that we take it to have.
#include "core/api/memory_names.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/run/session.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

constexpr const char* copyingKernels = R"(
#define COPY(suffix) kernel void copy_##suffix(read_only image2d_t from, write_only image2d_t to) { \
    int2 at = (int2)(get_global_id(0), get_global_id(1)); write_image##suffix(to, at, read_image##suffix(from, at)); }
COPY(f) COPY(i) COPY(ui))";

/// A kernel copies it pixel by pixel, so the bytes match only if all of them belong to a pixel.
Project copyOfImage(Project project, const std::string& order, const std::string& channel)
{
    Variable image{.name = "from",
                   .type = {},
                   .shape = {"5", "3"},
                   .contents = {.text = "i % 30 + 1"},
                   .kind = MemoryKind::Image,
                   .options = {{"order", order}, {"channel", channel}}};
    project.variables = {image, image};
    project.variables[1].name = "to";
    project.variables[1].contents = {};
    project.variables[1].expect = Expectation{Contents{Contents::Kind::Variable, "from"}};
    const char* suffix = channel.starts_with("CL_UNSIGNED") ? "ui" : "f";
    project.steps = {Launch{.kernel = std::string("copy_") + (channel.starts_with("CL_SIGNED") ? "i" : suffix),
                            .global = {"5", "3"},
                            .arguments = {{.kind = Argument::Kind::Variable, .text = "from"},
                                          {.kind = Argument::Kind::Variable, .text = "to"}}}};
    return project;
}

} // namespace

class ImageFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void everyOfferedFormatSurvivesAKernel_data()
    {
        addRealDriverRows();
        QTest::newRow("intel") << "intel";
    }

    void everyOfferedFormatSurvivesAKernel()
    {
        QFETCH(QString, driver);
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        const Project project = Project::forSource(box.write("k.cl", copyingKernels).toStdString());
        Session session(selectDevice(scanDevices({}).value(), "").value());
        const auto build = session.build(bundleProject(project, {}).value(), {}).value();
        QStringList wrong;
        int offered = 0;
        for (const NamedValue& order : names::channelOrders) {
            for (const NamedValue& channel : names::channelTypes) {
                const auto run =
                    session.run(copyOfImage(project, std::string(order.name), std::string(channel.name)), *build, {});
                offered += run ? 1 : 0;
                if (run ? !run->ok() : !errorOf(run).contains("does not offer the image"))
                    wrong << textOf(std::string(order.name) + " " + std::string(channel.name)) + " " +
                                 errorOf(run).left(80);
            }
        }
        if (driver == "pocl") // Version 3.1 offers these, but its kernels read a constant from them and write nothing.
            wrong.removeIf([](const QString& format) {
                return format == "CL_R CL_HALF_FLOAT " || format == "CL_A CL_HALF_FLOAT ";
            });
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(", ")));
        QVERIFY(offered >= 11); // The least that OpenCL 1.2 demands.
    }
};

CLDECK_SUITE(ImageFormatsTest)

} // namespace cldeck::test

#include "test_image_formats.moc"
