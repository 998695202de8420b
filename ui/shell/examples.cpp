#include "ui/shell/examples.h"

#include "core/base/files.h"
#include "core/formats/project_file.h"
#include "ui/widgets/text.h"

#include <QDir>

namespace cldeck {

namespace {

QDir exampleFolder()
{
    return {QString::fromStdString(userDataFolder() / "examples")};
}

/// Empty if no example has such a file.
std::string originalOf(const fs::path& file)
{
    for (const char* folder : {":/examples/", ":/faulty/"}) {
        if (QFile original(folder + qs(file.filename())); original.open(QIODevice::ReadOnly))
            return original.readAll().toStdString();
    }
    return {};
}

} // namespace

const std::vector<Example>& examples()
{
    static const std::vector<Example> all = {
        {"saxpy", Message::tr("SAXPY"), Message::tr("y = a·x + y on a million floats")},
        {"reduction", Message::tr("Reduction"), Message::tr("A sum in local memory, in two launches")},
        {"matmul_naive", Message::tr("Matrix product"), Message::tr("One work-item for each element")},
        {"matmul_tiled", Message::tr("Tiled matrix product"),
         Message::tr("Tiles in local memory, timed beside the naive kernel")},
        {"matmul_tunable", Message::tr("Tunable matrix product"), Message::tr("Five defines for the tuner to choose")},
        {"blur", Message::tr("Image blur"), Message::tr("A PNG through an image and a sampler")},
        {"nbody", Message::tr("N-body"), Message::tr("Structs, in a loop that swaps two buffers")},
        {"pipeline", Message::tr("Pipeline"), Message::tr("A histogram and its running total, in two kernels")},
        {"out_of_bounds", Message::tr("Faulty: out of bounds"), Message::tr("Check finds a write past the end")},
        {"data_race", Message::tr("Faulty: data race"), Message::tr("Check finds a missing barrier")},
        {"uninitialized", Message::tr("Faulty: uninitialized value"),
         Message::tr("Check finds a sum that is never initialized")},
        {"barrier_divergence", Message::tr("Faulty: divergent barrier"),
         Message::tr("Check finds work-items that leave too early")},
    };
    return all;
}

Result<fs::path> unpackExample(const Example& example)
{
    const QDir folder = exampleFolder();
    folder.mkpath(".");
    for (const QFileInfo& source :
         QDir(":/examples").entryInfoList(QDir::Files) + QDir(":/faulty").entryInfoList(QDir::Files)) {
        QFile file(source.filePath());
        if (!folder.exists(source.fileName()) && file.open(QIODevice::ReadOnly))
            CLDECK_CHECK(
                writeFileAtomically(folder.filePath(source.fileName()).toStdString(), file.readAll().toStdString()));
    }
    return folder.filePath(QString(example.name) + ".cldeck").toStdString();
}

bool isExample(const fs::path& project)
{
    return project.parent_path() == normalized(exampleFolder().path().toStdString()) && !originalOf(project).empty();
}

Result<std::map<fs::path, std::string>> restoreExample(const fs::path& project)
{
    CLDECK_CHECK(writeFileAtomically(project, originalOf(project)));
    CLDECK_TRY(const Project original, openProject(project));
    std::map<fs::path, std::string> sources;
    for (const std::string& source : original.sources)
        sources[original.resolve(source)] = originalOf(source);
    return sources;
}

} // namespace cldeck
